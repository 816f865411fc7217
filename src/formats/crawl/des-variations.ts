import { Mistake } from "../../protocol/problem.ts";
import { quote } from "../text/wording.ts";
import type { Substitution, Variation } from "../vault/variation.ts";
import { plainGlyphs } from "./des-file.ts";
import { DEFAULT_WEIGHT, merged } from "./weights.ts";

/** The parts of `abc = value` or `abc : value`. The first glyph may itself be `=` or `:`. Throws a `Mistake`. */
export function splitKey(text: string): { glyphs: string[]; alike: boolean; value: string } {
  const trimmed = text.trim();
  const at = trimmed.slice(1).search(/[=:]/) + 1;
  if (at === 0) throw new Mistake(`${quote(trimmed)} has no = or : after its glyphs`);
  const glyphs = [...new Set(glyphsIn(trimmed.slice(0, at)))];
  return { glyphs, alike: trimmed[at] === ":", value: trimmed.slice(at + 1).trim() };
}

/** The directives that vary a drawing. `spare` gives a character that the vault does not use. Each throws a `Mistake`. */
export const VARYING = new Map<string, (text: string, spare: () => string) => Variation[]>([
  ["SUBST", (text) => listed(text).map(readSubst)],
  ["NSUBST", (text, spare) => listed(text).flatMap((one) => readNsubst(one, spare))],
  ["SHUFFLE", (text) => listed(text).flatMap(readShuffle)],
  ["CLEAR", (text) => [replacement([...new Set(glyphsIn(text))], " ")]],
]);

function glyphsIn(text: string): string[] {
  return plainGlyphs(text).replaceAll(" ", "").split("");
}

function listed(text: string): string[] {
  return text.split(",").filter((piece) => piece.trim() !== "");
}

function replacement(characters: readonly string[], character: string): Substitution {
  return { type: "substitute", characters, alike: false, choices: [{ character, weight: 1 }] };
}

function readSubst(text: string): Substitution {
  const { glyphs, alike, value } = splitKey(text);
  return substitution(glyphs, alike, value);
}

function substitution(characters: readonly string[], alike: boolean, text: string): Substitution {
  const given = plainGlyphs(text)
    .split(" ")
    .flatMap((word) => {
      const [, character, weight] = /^(.):(\d{1,9})/.exec(word) ?? [];
      if (character !== undefined) return { character, weight: Number(weight) };
      return word.split("").map((it) => ({ character: it, weight: DEFAULT_WEIGHT }));
    });
  const choices = merged(given, ({ character }) => character);
  if (choices.length === 0) throw new Mistake(`nothing is given for ${quote(characters.join(""))} to become`);
  return { type: "substitute", characters, alike: alike && choices.length > 1, choices };
}

function readNsubst(text: string, spare: () => string): Substitution[] {
  const { glyphs, value } = splitKey(text);
  const parts = value.split("/").filter((part) => part.trim() !== "");
  const steps = parts.map((part, index): Substitution => {
    const usual = index + 1 < parts.length ? "1" : "*";
    const [, number = usual, mode, rest = part] = /^(\*|\d{1,6}) *([=:])(.*)$/s.exec(part.trim()) ?? [];
    return { ...substitution(glyphs, mode === ":", rest), count: number === "*" ? undefined : Number(number) };
  });
  const last = steps.findIndex(({ count }) => count === undefined);
  const used = steps.slice(0, last < 0 ? undefined : last + 1).filter(({ count }) => count !== 0);
  // A cell has one turn only, so one that becomes one of the same glyphs waits as a spare until the end.
  const waiting = new Map<string, string>();
  const aside = (glyph: string): string => {
    if (glyphs.includes(glyph) && !waiting.has(glyph)) waiting.set(glyph, spare());
    return waiting.get(glyph) ?? glyph;
  };
  const early = used.slice(0, -1).map((step) => ({
    ...step,
    choices: step.choices.map(({ character, weight }) => ({ character: aside(character), weight })),
  }));
  return [...early, ...used.slice(-1), ...[...waiting].map(([glyph, character]) => replacement([character], glyph))];
}

function readShuffle(text: string): Variation[] {
  const blocks = text
    .split("/")
    .map(glyphsIn)
    .filter((block) => block.length > 0);
  const groups = blocks.length === 1 ? blocks.flat().map((glyph) => [glyph]) : blocks;
  if (groups.some(({ length }) => length !== groups[0]?.length))
    throw new Mistake(`the blocks of ${quote(text.trim())} differ in length`);
  return groups.length > 1 ? [{ type: "shuffle", groups }] : [];
}
