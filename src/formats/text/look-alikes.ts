import type { LineProblem } from "../../protocol/problem.ts";

/** A mistake in text that came from a web page, a word processor or an input method. */
export interface PastedMistake {
  readonly start: number;
  readonly end: number;
  readonly message: string;
  /** What to type in its place. */
  readonly fix?: string;
}

/** The characters, what they are called, and what they stand for. Full-width forms are worked out. */
const LOOK_ALIKES: readonly (readonly [characters: RegExp, name: string, meant: string])[] = [
  [/[“-‟″«»「」]/, "a curly quote", '"'],
  [/[‘-‛′´]/, "a curly quote", "'"],
  [/[\u2010-\u2015\u2212\u30FC\uFE58\uFE63]/, "a typographic dash", "-"],
  [/[\u00A0\u2007\u202F]/, "a no-break space", " "],
  [/[\u2028\u2029\u0085]/, "a Unicode line break", "\n"],
  [/(?! )\p{Zs}/u, "a special space", " "],
  [/[\u200B-\u200D\u2060\uFEFF]/, "a zero-width space", ""],
  [/\p{Cf}/u, "an invisible character", ""],
  [/…/, "an ellipsis", "..."],
  [/。/, "a full-width stop", "."],
  [/、/, "a full-width comma", ","],
  [/×/, "a multiplication sign", "*"],
  [/÷/, "a division sign", "/"],
  [/≠/, "a mathematical sign", "~="],
  [/≤/, "a mathematical sign", "<="],
  [/≥/, "a mathematical sign", ">="],
];

export const NOT_ASCII = /\P{ASCII}/gu;
const WEB_PAGE = /^\s*(<!--[^]*?-->\s*)?<(!doctype html|\?xml|html|head|meta|body|title|div|pre)\b/i;

/** Says so if a file is a saved web page or a word processor's document, whatever its name. */
export function wrongKindOfFile(text: string): string | undefined {
  const start = text.slice(0, 2000);
  if (WEB_PAGE.test(start)) {
    return 'this file is a web page (HTML). Download the file itself, as with a site\'s "Raw" button, or paste only its text.';
  }
  return start.startsWith("{\\rtf") ? "this file is rich text (RTF). Save it again as plain text." : undefined;
}

/** Names the look-alike in a problem that quotes a data file, where it may not even show. */
export function withLookAlikeNamed<Found extends LineProblem>(problem: Found): Found {
  // An apostrophe or a dash between words belongs to a name, and a long quotation ends in an ellipsis.
  const suspects = problem.message.replace(/(?<=\p{L} ?)[’–—](?= ?\p{L})|[…×]/gu, "");
  const [character] = (suspects.match(NOT_ASCII) ?? []).filter(lookAlike);
  if (character === undefined) return problem;
  return { ...problem, message: `${problem.message} ${mistakeAt(0, character).message}` };
}

export function lookAlike(character: string): { readonly name: string; readonly meant: string } | undefined {
  if (/[！-～]/.test(character)) return { name: "a full-width character", meant: character.normalize("NFKC") };
  const [, name, meant = ""] = LOOK_ALIKES.find(([characters]) => characters.test(character)) ?? [];
  return name === undefined ? undefined : { name, meant };
}

export function mistakeAt(start: number, character: string): PastedMistake {
  const span = { start, end: start + character.length };
  const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  const shown = /[\p{C}\p{Z}\p{M}]/u.test(character) ? code : `${character} (${code})`;
  const { name, meant } = lookAlike(character) ?? {};
  if (meant !== undefined) return { ...span, message: `${shown} is ${name}. ${remedy(meant)}`, fix: meant };
  if (!/[\p{L}\p{M}]/u.test(character)) return { ...span, message: `${shown} can only be in a string or a comment.` };
  const rule = `${shown} cannot be in a name, which has only A to Z, a to z, digits and _.`;
  const plain = character.normalize("NFKD").replace(/\p{M}/gu, "");
  if (/^\w*$/.test(plain)) return { ...span, message: `${rule} ${remedy(plain)}`, fix: plain };
  const script = /\p{sc=Cyrillic}/u.test(character) ? "Cyrillic" : /\p{sc=Greek}/u.test(character) && "Greek";
  return { ...span, message: `${rule} ${script ? `It is ${script}. ` : ""}Use those, or put text in quotes.` };
}

function remedy(meant: string): string {
  if (meant === "") return "Delete it.";
  return `Type ${meant === " " ? "a plain space" : meant === "\n" ? "a plain line break" : meant} in its place.`;
}
