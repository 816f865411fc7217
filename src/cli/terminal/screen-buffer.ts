import { parseColour } from "../../controls/colour.ts";
import { cellsOf } from "./cells.ts";

export interface Style {
  readonly colour?: string;
  readonly background?: string;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

/** A run of text in one style, and a line of such runs. */
export type StyledText = Style & { readonly text: string };
export type StyledLine = readonly StyledText[];

/** Terminals disagree on how wide these are. */
const DOUBTFUL = /^..|[^ -\u10ff\u2500-\u259f]/su;

/** A screenful of styled characters. */
export class ScreenBuffer {
  readonly #rows: StyledText[][];

  constructor(
    readonly width: number,
    height: number,
  ) {
    this.#rows = Array.from({ length: height }, () => Array.from({ length: width }, () => ({ text: " " })));
  }

  /** What does not fit in `room` is cut off. */
  write(x: number, y: number, line: StyledLine, room = this.width - x): void {
    const row = this.#rows[y];
    const cells = line.flatMap((span) => cellsOf(span.text).map((text) => ({ ...span, text })));
    // A wide character that would be cut in two is left out.
    let end = Math.min(room, this.width - x);
    while (cells[end]?.text === "") end--;
    for (const [at, cell] of cells.slice(0, end).entries()) if (row && x + at >= 0) row[x + at] = cell;
  }

  /** Each row as it is sent to a terminal of this colour depth, in bits. */
  encode(depth: number): string[] {
    return this.#rows.map((row) => {
      let last = "";
      const runs = row.map((cell, x) => {
        const code = codeOf(cell, depth);
        return (code === last ? "" : (last = code)) + placed(row, x);
      });
      return `${runs.join("")}\x1b[0m`;
    });
  }
}

/** For a character of doubtful width, clears its cells and sets the column after it, so that the row lines up. */
function placed(row: readonly StyledText[], x: number): string {
  const text = row[x]?.text ?? "";
  if (!DOUBTFUL.test(text)) return text;
  let end = x + 1;
  while (row[end]?.text === "") end++;
  return `${" ".repeat(end - x)}\x1b[${x + 1}G${text}\x1b[${end + 1}G`;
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
