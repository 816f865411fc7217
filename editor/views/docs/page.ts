import Slugger from "github-slugger";
import { lexer, type MarkedToken, type Token } from "marked";

/** A heading and what follows it, up to the next. */
export interface Section {
  /** As on GitHub, so that one link serves both. */
  readonly slug: string;
  readonly title: string;
  readonly depth: number;
  readonly blocks: MarkedToken[];
}

export interface Page {
  /** From the root of the repository. */
  readonly path: string;
  /** What its address calls it. */
  readonly name: string;
  readonly title: string;
  /** The first is headed by the title. */
  readonly sections: readonly Section[];
}

/** Marked's types allow for extensions, and we use none. */
function known(tokens: readonly Token[]): MarkedToken[] {
  return tokens as MarkedToken[];
}

export function readPage(path: string, markdown: string): Page {
  const slugger = new Slugger();
  const sections: Section[] = [];
  for (const block of known(lexer(markdown))) {
    if (block.type === "heading") {
      const title = plainText(block.tokens);
      sections.push({ slug: slugger.slug(title), title, depth: block.depth, blocks: [] });
    }
    sections.at(-1)?.blocks.push(block);
  }
  const name = path.replace(/^docs\/|\.md$/g, "").toLowerCase();
  return { path, name, title: sections[0]?.title ?? name, sections };
}

/** The words, without their marks. */
export function plainText(tokens: readonly Token[]): string {
  return known(tokens)
    .map((token) => {
      if (token.type === "list") return token.items.map((item) => plainText(item.tokens)).join(" ");
      if (token.type === "table")
        return token.rows.flatMap((row) => row.map((cell) => plainText(cell.tokens))).join(" ");
      if ("tokens" in token && token.tokens) return plainText(token.tokens);
      return "text" in token && token.type !== "html" ? token.text : " ";
    })
    .join("");
}

/** Where a link on a page leads in the repository, or nothing if it leads elsewhere. */
export function resolveLink(from: Page, href: string): { readonly path: string; readonly slug: string } | undefined {
  const { protocol, pathname, hash } = new URL(href, `file:///${from.path}`);
  if (protocol !== "file:") return undefined;
  return { path: decodeURIComponent(pathname.slice(1)), slug: decodeURIComponent(hash.slice(1)) };
}
