import { parseColour } from "../../controls/colour.ts";

export interface Style {
  readonly colour?: string;
  readonly background?: string;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

/** A run of text in one style, and a line of such runs. */
export type Span = Style & { readonly text: string };
export type Line = readonly Span[];

const UNPRINTABLE = /[\p{C}\p{M}\p{Zl}\p{Zp}]/gu;
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff01-\uff60]/u;

/** Text as terminal cells. A wide character is followed by an empty cell, and nothing can move the cursor. */
export function cellsOf(text: string): string[] {
  const printable = text
    .normalize()
    .replace(/[\t\n]/g, " ")
    .replace(UNPRINTABLE, "");
  return Array.from(printable).flatMap((character) => (WIDE.test(character) ? [character, ""] : character));
}

/** A screenful of styled characters. */
export class Sheet {
  readonly #rows: Span[][];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.#rows = Array.from({ length: height }, () => Array.from({ length: width }, () => ({ text: " " })));
  }

  /** What does not fit in `room` is cut off. */
  write(x: number, y: number, line: Line, room = this.width - x): void {
    const row = this.#rows[y];
    const cells = line.flatMap((span) => cellsOf(span.text).map((text) => ({ ...span, text })));
    for (const [at, cell] of cells.slice(0, room).entries()) {
      const isHalved = at === room - 1 && cells[room]?.text === "";
      if (row && x + at >= 0 && x + at < this.width) row[x + at] = isHalved ? { text: "?" } : cell;
    }
  }

  /** Each row as it is sent to a terminal of this colour depth, in bits. */
  encode(depth: number): string[] {
    return this.#rows.map((row) => {
      let last = "";
      const runs = row.map((cell) => {
        const code = codeOf(cell, depth);
        return (code === last ? "" : (last = code)) + cell.text;
      });
      return `${runs.join("")}\x1b[0m`;
    });
  }
}

function codeOf({ colour, background, underline, inverse }: Style, depth: number): string {
  const parts = [0, underline && 4, inverse && 7, paint(colour, 38, depth), paint(background, 48, depth)];
  return `\x1b[${parts.filter((part) => part !== undefined && part !== false).join(";")}m`;
}

function paint(colour: string | undefined, layer: 38 | 48, depth: number): string | undefined {
  if (colour === undefined || depth < 4) return undefined;
  const rgb = parseColour(colour);
  if (depth >= 24) return `${layer};2;${rgb.join(";")}`;
  if (depth >= 8)
    return `${layer};5;${16 + rgb.reduce((sum, part) => sum * 6 + Math.max(0, Math.round((part - 55) / 40)), 0)}`;
  if (layer === 48) return undefined;
  const top = Math.max(...rgb);
  const bits = rgb.reduce((sum, part, at) => sum + (part > top * 0.75 ? 1 << at : 0), 0);
  return top < 110 ? "90" : String((top > 200 ? 90 : 30) + bits);
}
