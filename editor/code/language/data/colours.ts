import { parseColour, type Rgb } from "../../../../src/controls/colour.ts";
import { readCell } from "../../../../src/formats/edit-file/cell-value.ts";
import { isColour } from "../../../../src/formats/text/colour.ts";
import { checkSetting } from "../../../../src/formats/mod/settings.ts";
import { type Span, stringsAndComments } from "../../../../src/formats/lua/lua-tokens.ts";

const COLOUR = { type: "colour" } as const;

/** Reads any notation that some format has: `#rrggbb`, `#rgb`, `$BBGGRR` or `rrggbb`. */
export function readColour(text: string): Rgb | undefined {
  const checked = checkSetting(COLOUR, readCell(COLOUR, text));
  return "value" in checked ? parseColour(String(checked.value)) : undefined;
}

/** A colour in the notation and the letter case of the one that it replaces. */
export function writeColour(colour: Rgb, old: string): string {
  const pairs = colour.map((part) => part.toString(16).padStart(2, "0"));
  const isBlueFirst = old.startsWith("$");
  const isShort = old.length === 4 && pairs.every((pair) => pair[0] === pair[1]);
  const digits = (isBlueFirst ? pairs.toReversed() : pairs).map((pair) => (isShort ? pair[0] : pair)).join("");
  const text = (old.length === 4 ? "#" : old.slice(0, -6)) + digits;
  return /[A-F]/.test(old) || (isBlueFirst && !/[a-f]/.test(old)) ? text.toUpperCase() : text;
}

/** The strings that hold a colour and nothing else, without their quotes. */
export function coloursInLua(source: string): Span[] {
  return stringsAndComments(source).flatMap(({ type, text, start }) => {
    if (type !== "string" || !isColour(text)) return [];
    const at = source.indexOf(text, start);
    return { start: at, end: at + text.length };
  });
}

/** The colours among the pieces of a text, which may be in quotes. */
export function coloursAmong(pieces: readonly (Span & { readonly text: string })[]): Span[] {
  return pieces.flatMap(({ text, start }) => {
    const bare = text.replace(/^["'](.*)["']$/, "$1");
    const at = start + text.indexOf(bare);
    return isColour(bare) ? { start: at, end: at + bare.length } : [];
  });
}
