import stringWidth from "string-width";
import { glyphsOf, LONGEST_GLYPH, UNPRINTABLE } from "../../protocol/glyphs.ts";
import { memoOfText } from "../../protocol/text-memo.ts";

/** Terminals give a column to each letter and spacing vowel of a Thai or Indic cluster, which the library counts once. */
const widthOfGlyph = memoOfText((glyph) => Math.max(stringWidth(glyph), glyph.match(/[\p{L}\p{Mc}]/gu)?.length ?? 0));

/** Text with nothing in it that could move the cursor. */
export function withoutControls(text: string): string {
  return text
    .normalize()
    .replace(/[\t\n\p{Zl}\p{Zp}]/gu, " ")
    .replace(UNPRINTABLE, "");
}

/** Text as terminal cells. A wide character is followed by an empty cell. */
export function cellsOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split("");
  return glyphsOf(withoutControls(text)).flatMap((whole) => {
    const glyph = whole.length > LONGEST_GLYPH ? Array.from(whole).slice(0, LONGEST_GLYPH).join("") : whole;
    const width = widthOfGlyph(glyph);
    if (width > 0) return [glyph, ...Array<string>(width - 1).fill("")];
    // A mark with nothing under it would land on the cell before.
    return /^\p{M}/u.test(glyph) ? `◌${glyph}` : [];
  });
}

export function widthOf(text: string): number {
  return cellsOf(text).length;
}
