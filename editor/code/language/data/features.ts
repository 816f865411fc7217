import { snakeCase } from "../../../../src/formats/mod/id.ts";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import { isStagePath } from "../../../../src/formats/stage/stage-file.ts";
import type { Span } from "../../../../src/formats/lua/lua-tokens.ts";
import type { Knowledge } from "../cursor.ts";
import type { Finding } from "../findings.ts";
import { languageOf, pathInMod } from "../grammars.ts";
import type { Hover } from "../hover.ts";
import { coloursInLua } from "./colours.ts";
import { EDIT_FILE } from "./edit-file.ts";
import type { Format, Offer, Place } from "./format.ts";
import { linesOf, shifted } from "./lines.ts";
import { MANIFEST } from "./manifest.ts";
import { fixFor } from "./near-miss.ts";
import { RECIPE } from "./recipe.ts";
import { STAGE } from "./stage.ts";
import { VAULT } from "./vault.ts";

const BY_LANGUAGE: Readonly<Record<string, Format>> = { monsters: EDIT_FILE, recipe: RECIPE, vault: VAULT };

export function formatOf(path: string): Format | undefined {
  if (pathInMod(path) === MANIFEST_PATH) return MANIFEST;
  return isStagePath(pathInMod(path)) ? STAGE : BY_LANGUAGE[languageOf(path)];
}

export function coloursIn(path: string, source: string): Span[] {
  return languageOf(path) === "lua" ? coloursInLua(source) : (formatOf(path)?.colours(source) ?? []);
}

/** The offer that is written at a place already, in whatever spelling. */
export function chosenAt({ start, end, offers }: Place, source: string): Offer | undefined {
  const written = snakeCase(source.slice(start, end));
  if (written === "") return undefined;
  return (
    offers.find(({ label }) => snakeCase(label) === written) ??
    offers.findLast(({ aliases }) => aliases?.some((alias) => snakeCase(alias) === written))
  );
}

export async function dataHoverAt(
  format: Format,
  known: Knowledge,
  source: string,
  offset: number,
): Promise<Hover | undefined> {
  const place = await format.placeAt(known, source, offset);
  if (!place || place.start === place.end) return undefined;
  const description = chosenAt(place, source)?.description ?? place.about;
  return description && { span: place, description };
}

/** The mistakes that the parser finds, each on its near miss or else on its whole line. */
export function dataFindings(format: Format, source: string): Finding[] {
  const lines = linesOf(source);
  return format.problems(source).flatMap(({ line, severity, message }) => {
    const row = lines[Math.min(line, lines.length) - 1];
    if (!row) return [];
    const span = fixFor(row.text, message) ?? { start: Math.max(0, row.text.search(/\S/)), end: row.text.length };
    return { ...shifted(span, row.start), severity, message };
  });
}
