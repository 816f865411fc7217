// A glyph is one grapheme: what a reader sees as one character, such as "k", "é", "☠️" or a flag.

/** The longest emoji has 15 code units. */
export const LONGEST_GLYPH = 32;
/** The segmenter takes time in the square of a text's length, so it is given a piece at a time. */
const PIECE = 256;

const ASCII = /^[\0-\x7f]*$/;
/** All control and format characters but the joiners and the tags that emoji and some scripts are made with. */
export const UNPRINTABLE = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])\p{C}/gu;

// Machines differ only on characters newer than their Unicode, and then in whether a mod loads, never in how it plays.
// oxlint-disable-next-line no-restricted-globals, no-undef
const newSegmenter = (): Intl.Segmenter => new Intl.Segmenter("en");
let segmenter: ReturnType<typeof newSegmenter> | undefined;

export function glyphsOf(text: string): string[] {
  if (ASCII.test(text)) return text.split("");
  segmenter ??= newSegmenter();
  const glyphs: string[] = [];
  for (let at = 0; at < text.length;) {
    const end = at + PIECE + Number((text.codePointAt(at + PIECE - 1) ?? 0) > 0xffff);
    const found = Array.from(segmenter.segment(text.slice(at, end)), ({ segment }) => segment);
    // The last one may go on in the next piece.
    if (end < text.length && found.length > 1) found.pop();
    for (const glyph of found) at += glyph.length;
    glyphs.push(...found);
  }
  return glyphs;
}

/** Whether a thing can be drawn with this text. */
export function isGlyph(text: string): boolean {
  if (/^\P{C}$/u.test(text)) return true;
  return text.length <= LONGEST_GLYPH && /^\P{C}/u.test(text) && text.search(UNPRINTABLE) < 0 && isOneCell(text);
}

/** Whether a legend can have this key. Unlike a glyph, it is never shown to a player. */
export function isOneCell(text: string): boolean {
  return glyphsOf(text).length === 1;
}

/**
 * Cuts the rows of a drawing into cells, each spelled as its legend's key is. A grapheme that is no key, but whose
 * code points all are, is as many cells: a legend may use 🇦 and 🇧 as two letters.
 */
export function rowReader(legend: Iterable<string>): (row: string) => string[] {
  const keys = new Set([" ", ...legend]);
  const isKey = (text: string): boolean => keys.has(text) || (text.length === 1 && text < "\x80");
  const hasLongKey = [...keys].some((key) => !/^.$/su.test(key));
  let spellings: ReadonlyMap<string, string> | undefined;
  const cellsIn = (glyph: string): string | string[] => {
    if (isKey(glyph)) return glyph;
    const parts = Array.from(glyph);
    if (parts.every(isKey)) return parts;
    spellings ??= new Map([...keys].map((key) => [folded(key), key]));
    return spellings.get(folded(glyph)) ?? glyph;
  };
  return (row) => {
    if (ASCII.test(row)) return row.split("");
    const points = Array.from(row);
    return !hasLongKey && points.every(isKey) ? points : glyphsOf(row).flatMap(cellsIn);
  };
}

/** Editors and keyboards differ, unseen, in how they spell "é" and in whether an emoji has its variation selector. */
function folded(glyph: string): string {
  return glyph.normalize().replace(/[\ufe0e\ufe0f]/g, "");
}
