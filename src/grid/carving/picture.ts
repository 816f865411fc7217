import { rowReader } from "../../protocol/glyphs.ts";
import type { Point } from "../geometry.ts";

export interface Letter extends Point {
  readonly letter: string;
}

/**
 * The letters of a drawing other than spaces, with the top left of their bounding box at (0, 0), so that indentation
 * and blank lines around it do not matter. It is flipped left to right first, then turned clockwise by quarters.
 */
export function lettersOf(drawing: string, turns: number, flip: boolean, legend: Iterable<string>): Letter[] {
  const letters: Letter[] = [];
  const cellsOf = rowReader(legend);
  let left = Infinity;
  let top = Infinity;
  for (const [row, line] of drawing.split(/\r\n?|\n/).entries()) {
    for (const [column, letter] of cellsOf(line).entries()) {
      if (letter.trim() === "") continue;
      let x = flip ? -column : column;
      let y = row;
      for (let turn = 0; turn < turns; turn++) [x, y] = [-y, x];
      left = Math.min(left, x);
      top = Math.min(top, y);
      letters.push({ x, y, letter });
    }
  }
  return letters.map(({ x, y, letter }) => ({ x: Math.abs(x - left), y: Math.abs(y - top), letter }));
}
