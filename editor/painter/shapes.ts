import type { Point } from "../../src/protocol/command.ts";

/** Both ends and the cells between, with no diagonal step: a line of floor can be walked, and one of wall has no gap. */
export function line(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells = [from];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    cells.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return cells;
}

export function rectangle(corner: Point, opposite: Point, isFilled: boolean): Point[] {
  const [left, right] = [Math.min(corner.x, opposite.x), Math.max(corner.x, opposite.x)];
  const [top, bottom] = [Math.min(corner.y, opposite.y), Math.max(corner.y, opposite.y)];
  const cells: Point[] = [];
  for (let y = top; y <= bottom; y++) {
    const stride = isFilled || y === top || y === bottom ? 1 : Math.max(1, right - left);
    for (let x = left; x <= right; x += stride) cells.push({ x, y });
  }
  return cells;
}

/** The cells like `start` that can be reached from it with no diagonal step. */
export function region(rows: readonly (readonly string[])[], start: Point): Point[] {
  const wanted = rows[start.y]?.[start.x];
  const unseen: (string | undefined)[][] = rows.map((row) => [...row]);
  const cells: Point[] = [];
  const visit = (x: number, y: number): void => {
    const row = unseen[y];
    if (wanted === undefined || row?.[x] !== wanted) return;
    row[x] = undefined;
    cells.push({ x, y });
  };
  visit(start.x, start.y);
  // The loop reaches the cells that it adds.
  for (const { x, y } of cells) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return cells;
}
