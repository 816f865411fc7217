import { glyphsOf, isOneCell } from "../../protocol/glyphs.ts";
import { Mistake } from "../../protocol/problem.ts";
import { quoted, readNumber, writeNumber } from "../recipe/recipe-values.ts";

/** Gives cells other characters. */
export interface Substitution {
  readonly type: "substitute";
  readonly characters: readonly string[];
  /** How many of their cells, taken at random. Unset: all. */
  readonly count?: number | undefined;
  /** One choice is made for all the cells, and not one for each. */
  readonly alike: boolean;
  readonly choices: readonly { readonly character: string; readonly weight: number }[];
}

/** Lets groups of characters, all of one length, change places. */
interface Shuffle {
  readonly type: "shuffle";
  readonly groups: readonly (readonly string[])[];
}

/** One line that changes a drawing each time that it is placed. */
export type Variation = Substitution | Shuffle;

export const LONGEST_VARIATION = 1000;

/** The word that opens each kind of line, and what the line does. */
export const VARIATION_WORDS = {
  substitute:
    'Varies the drawing. "substitute ? with .:3 or #" chooses for each cell, by weight. "substitute ? alike with a or b" chooses once for all. "substitute 2 of ? with k" changes two cells.',
  shuffle: 'Varies the drawing. "shuffle a b c" lets these characters change places, and "shuffle ab cd" these groups.',
};

const SPACE = "space";

/** Each variation looks at each cell, so a large drawing may have fewer. */
export function mostVariations(cells: number): number {
  return Math.min(500, Math.floor(5_000_000 / cells));
}

export function isVariationLine(row: string): boolean {
  return /^\s*(substitute|shuffle)(:?\s|:?$)/i.test(row);
}

/** Throws a `Mistake`. */
export function readVariation(line: string): Variation {
  if (line.length > LONGEST_VARIATION) throw new Mistake(`the line is over ${LONGEST_VARIATION} characters long.`);
  if (!isVariationLine(line)) throw new Mistake('the line must start with "substitute" or "shuffle".');
  const [first = "", ...words] = line.trim().split(/\s+/);
  return /^shuffle/i.test(first) ? readShuffle(words) : readSubstitution(words);
}

export function writeVariation(variation: Variation): string {
  if (variation.type === "shuffle") return `shuffle ${variation.groups.map((group) => group.join("")).join(" ")}`;
  const { characters, count, alike, choices } = variation;
  const written = choices.map(
    ({ character, weight }) =>
      (character === " " ? SPACE : character) + (weight === 1 ? "" : `:${writeNumber(weight)}`),
  );
  const cells = `${count === undefined ? "" : `${count} of `}${characters.join(" ")}${alike ? " alike" : ""}`;
  return `substitute ${cells} with ${written.join(" or ")}`;
}

function readShuffle(words: readonly string[]): Shuffle {
  const groups = words.length === 1 ? words.flatMap(glyphsOf).map((it) => [it]) : words.map(glyphsOf);
  if (groups.length < 2) throw new Mistake('name at least two characters to shuffle, as in "shuffle a b".');
  if (groups.some(({ length }) => length !== groups[0]?.length))
    throw new Mistake('the groups to shuffle must be of one length, with only spaces between, as in "shuffle ab cd".');
  return { type: "shuffle", groups };
}

function readSubstitution(words: readonly string[]): Substitution {
  const lower = words.map((word) => word.toLowerCase());
  const end = lower.indexOf("with");
  const isCounted = lower[1] === "of";
  const alike = lower[end - 1] === "alike";
  const characters = words.slice(isCounted ? 2 : 0, Math.max(0, end - Number(alike)));
  const choices = words.slice(end + 1).filter((word) => word.toLowerCase() !== "or");
  if (characters.length === 0 || choices.length === 0)
    throw new Mistake('say what becomes what, as in "substitute ? with . or #".');
  const long = characters.find((character) => !isOneCell(character));
  if (long !== undefined)
    throw new Mistake(`${quoted(long)} is not one character. Write it like "substitute 2 of a b alike with c or d".`);
  if (isCounted && !/^[1-9]\d{0,6}$/.test(words[0] ?? ""))
    throw new Mistake(`the number of cells is ${quoted(words[0] ?? "")}, but must be a whole number from 1 up.`);
  const count = isCounted ? Number(words[0]) : undefined;
  return { type: "substitute", characters: [...new Set(characters)], count, alike, choices: choices.map(readChoice) };
}

function readChoice(word: string): Substitution["choices"][number] {
  const [, name = word, share = "1"] = /^(.+):([^:]+)$/.exec(word) ?? [];
  const character = name.toLowerCase() === SPACE ? " " : name;
  if (!isOneCell(character))
    throw new Mistake(`${quoted(name)} is not one character. Give it one in the legend, and write that here.`);
  const weight = Number(readNumber(share));
  if (!(weight > 0)) throw new Mistake(`the weight of ${quoted(name)} is ${quoted(share)}, but must be above 0.`);
  return { character, weight };
}
