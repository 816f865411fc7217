import MiniSearch from "minisearch";
import { type Page, plainText, type Section } from "./page.ts";

export interface Hit {
  readonly page: Page;
  readonly section: Section;
  /** A few words around the first match. */
  readonly excerpt: string;
}

const MOST_HITS = 30;
const EXCERPT = { before: 30, length: 130 };

/** Indexes every section, and returns the search function. */
export function indexPages(pages: readonly Page[]): (query: string) => Hit[] {
  const entries = pages.flatMap((page) =>
    page.sections.map((section) => {
      const text = section.blocks.slice(1).map((block) => plainText([block]));
      return { page, section, text: text.join(" ").replace(/\s+/g, " ").trim() };
    }),
  );
  const index = new MiniSearch({
    fields: ["title", "page", "text"],
    searchOptions: { boost: { title: 4 }, prefix: true, combineWith: "AND", fuzzy: (term) => term.length > 5 && 1 },
  });
  index.addAll(entries.map(({ page, section, text }, id) => ({ id, title: section.title, page: page.title, text })));
  return (query) =>
    index
      .search(query)
      .slice(0, MOST_HITS)
      .flatMap(({ id, terms }) => {
        const entry = entries[id as number];
        if (!entry) return [];
        const { page, section, text } = entry;
        const beyondTitle = terms.filter((term) => !section.title.toLowerCase().includes(term));
        return [{ page, section, excerpt: excerptOf(text, beyondTitle) }];
      });
}

function excerptOf(text: string, terms: readonly string[]): string {
  const match = terms.map((term) => text.toLowerCase().indexOf(term)).find((at) => at >= 0) ?? 0;
  const start = match > EXCERPT.before ? text.lastIndexOf(" ", match - EXCERPT.before) + 1 : 0;
  const end = start + EXCERPT.length;
  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}
