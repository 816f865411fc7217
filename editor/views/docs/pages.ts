import { readPage, type Page } from "./page.ts";

const TEXTS = import.meta.glob<string>(["../../../README.md", "../../../CHANGELOG.md", "../../../docs/**/*.md"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const IMAGES = import.meta.glob<string>("../../../docs/**/*.{png,jpg,gif,svg,webp}", {
  query: "?url",
  import: "default",
  eager: true,
});

const TO_ROOT = "../../../";

const unordered = Object.entries(TEXTS).map(([path, text]) => readPage(path.slice(TO_ROOT.length), text));
const readme = TEXTS[`${TO_ROOT}README.md`] ?? "";
const placeOf = ({ path }: Page): number =>
  path === "README.md" ? 0 : readme.lastIndexOf(`(${path})`) + 1 || readme.length;

/** The README, then the pages in the order of its table, then the rest. */
export const PAGES: readonly Page[] = unordered.toSorted((a, b) => placeOf(a) - placeOf(b));

/** The address of a picture, by its path in the repository. */
export function imageAt(path: string): string | undefined {
  return IMAGES[TO_ROOT + path];
}
