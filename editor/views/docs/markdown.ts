import { Marked, Renderer, type RendererObject } from "marked";
import { tokenise } from "../../../src/formats/lua/lua-tokens.ts";
import { routeHref } from "../../ui/route.ts";
import { type Page, resolveLink } from "./page.ts";
import { imageAt, PAGES } from "./pages.ts";

export function hrefOf({ name, sections }: Page, slug = ""): string {
  return routeHref("docs", slug === "" || slug === sections[0]?.slug ? { page: name } : { page: name, section: slug });
}

export function sectionId(slug: string): string {
  return `docs-${slug}`;
}

/** Only for Tallow's own pages, which are built into the app. A mod's text must never become markup. */
export function htmlOf(page: Page): string {
  const renderer: RendererObject = {
    heading(heading) {
      const slug = page.sections.find(({ blocks }) => blocks[0] === heading)?.slug ?? "";
      const anchor = `<a class="docs-anchor" href="${escape(hrefOf(page, slug))}" aria-label="Link to this section"></a>`;
      const content = this.parser.parseInline(heading.tokens) + (heading.depth > 1 ? anchor : "");
      // The bar has the app's one h1.
      const tag = `h${Math.min(heading.depth + 1, 6)}`;
      return `<${tag} id="${sectionId(slug)}" tabindex="-1">${content}</${tag}>`;
    },
    link({ href, tokens }) {
      const [place, content] = [resolveLink(page, href), this.parser.parseInline(tokens)];
      if (!place) return `<a href="${escape(href)}" target="_blank" rel="noreferrer">${content}</a>`;
      const target = PAGES.find(({ path }) => path === place.path);
      // The rest of the repository is not in the app.
      if (!target) return `<span title="${escape(place.path)}">${content}</span>`;
      return `<a href="${escape(hrefOf(target, place.slug))}">${content}</a>`;
    },
    table(table) {
      return `<div class="docs-table" tabindex="0">${Renderer.prototype.table.call(this, table)}</div>`;
    },
    tablecell({ header, text, align, tokens }) {
      const tag = header && text !== "" ? "th" : "td";
      return `<${tag}${align ? ` style="text-align: ${align};"` : ""}>${this.parser.parseInline(tokens)}</${tag}>`;
    },
    image: ({ href, text }) =>
      `<img src="${escape(imageAt(resolveLink(page, href)?.path ?? "") ?? "")}" alt="${escape(text)}" loading="lazy">`,
    code: ({ lang, text }) => `<pre tabindex="0">${lang?.startsWith("lua") ? coloured(text) : escape(text)}</pre>`,
    html: ({ text }) => (text.startsWith("<!--") ? "" : escape(text)),
  };
  return new Marked({ renderer }).parser(page.sections.flatMap(({ blocks }) => blocks));
}

function coloured(lua: string): string {
  let [html, at] = ["", 0];
  for (const { type, start, end } of tokenise(lua)) {
    if (type === "name" || type === "symbol") continue;
    html += `${escape(lua.slice(at, start))}<span class="docs-${type}">${escape(lua.slice(start, end))}</span>`;
    at = end;
  }
  return html + escape(lua.slice(at));
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
