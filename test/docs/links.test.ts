import { existsSync } from "node:fs";
import { walkTokens } from "marked";
import { expect, test } from "vitest";
import { resolveLink } from "../../editor/views/docs/page.ts";
import { imageAt, PAGES } from "../../editor/views/docs/pages.ts";
import { indexPages } from "../../editor/views/docs/search.ts";

test("every link and picture in the docs leads somewhere", () => {
  const broken: string[] = [];
  let count = 0;
  for (const page of PAGES) {
    void walkTokens(
      page.sections.flatMap(({ blocks }) => blocks),
      (token) => {
        const place = (token.type === "link" || token.type === "image") && resolveLink(page, token.href);
        if (!place) return;
        count++;
        const sections = PAGES.find(({ path }) => path === place.path)?.sections;
        const isThere = token.type === "image" ? imageAt(place.path) : existsSync(place.path);
        const hasSection = !sections || place.slug === "" || sections.some(({ slug }) => slug === place.slug);
        if (!isThere || !hasSection) broken.push(`${page.path}: ${token.href}`);
      },
    );
  }
  expect(count).toBeGreaterThan(50);
  expect(broken).toEqual([]);
});

test("search puts a function's own section first, and forgives a slip", () => {
  const search = indexPages(PAGES);
  expect(search("act.move_towards")[0]?.section.title).toMatch(/^act\.move_towards/);
  expect(search("determinsm").map(({ section }) => section.title)).toContain("Determinism");
  expect(search("zzyzx")).toEqual([]);
});
