import { isGlyph } from "../../protocol/glyphs.ts";
import { type LineProblem, warningOn } from "../../protocol/problem.ts";
import { quote } from "../text/wording.ts";
import type { Dialect } from "./dialect.ts";
import { BadRecord, type SourceLine } from "./records.ts";

/** `d` is black in every game, which would not show on the map. */
const BASIC = `d 505058  w ffffff  s 808080  o ff8000  r c00000  g 008040  b 0040ff  u 804000
               D 606060  W c0c0c0  v ff00ff  y ffff00  R ff4040  G 00ff00  B 00ffff  U c08040`;
const MODERN = `v 9020ff  P ff00ff  p 900090  t 00a0a0  m 6c6c30  Y ffff90  i ff00a0
                T 20ffdc  V b8a8ff  I ff8080  M b4b400  z a0c0d0  Z 00b0ff`;
const FROG = `b 0000ff  D 404040  R ff0000
              L 40c000  P ff80c0  I 0080ff  C c000c0  t 00c080  S 40c0ff  m 808000  M c0c000
              T 00ffc0  O ffc000  V ffc0ff  c 800080  n 4080c0  K c0c0ff  p c04080  h c08080`;

const PALETTES = { basic: palette(BASIC), modern: palette(BASIC, MODERN), frog: palette(BASIC, FROG) };

function palette(...tables: string[]): ReadonlyMap<string, string> {
  return new Map(Array.from(tables.join(" ").matchAll(/(\w) (\w{6})/g), ([, letter = "", rgb]) => [letter, `#${rgb}`]));
}

/** A shade digit after the letter is dropped. */
export function readColour(code: string, dialect: Dialect, { line }: SourceLine, problems: LineProblem[]): string {
  const colours = PALETTES[dialect === "angband-4.2" ? "modern" : dialect === "frog" ? "frog" : "basic"];
  const colour = colours.get(code.replace(/\d$/, ""));
  if (colour === undefined) problems.push(warningOn(line, `unknown colour ${quote(code)}, so it is white.`));
  return colour ?? "#ffffff";
}

export function readGlyph(text: string, { line }: SourceLine): string {
  // A monster drawn as a space loses it when its line is trimmed.
  if (text === "" || isGlyph(text)) return text || " ";
  throw new BadRecord(line, `its glyph must be one character, not ${quote(text)}.`);
}

const MARKS: Readonly<Record<string, string>> = {
  "'": "\u0301",
  acute: "\u0301",
  "`": "\u0300",
  grave: "\u0300",
  "^": "\u0302",
  circ: "\u0302",
  '"': "\u0308",
  uml: "\u0308",
  "~": "\u0303",
  tilde: "\u0303",
  ring: "\u030a",
  cedil: "\u0327",
};

/** Spells out the escapes `['e]` and `[eacute]`. */
export function withAccents(text: string): string {
  return text.replace(
    /\[(?:(['`^"~])([a-zA-Z])|([a-zA-Z])(acute|grave|circ|uml|tilde|ring|cedil))\]/g,
    (_, sign?: string, after?: string, before?: string, name?: string) =>
      `${after ?? before}${MARKS[sign ?? name ?? ""]}`.normalize(),
  );
}
