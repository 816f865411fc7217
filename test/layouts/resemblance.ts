import type { Rows } from "./measures.ts";

/** Every square of cells in a picture, as text. With `wrap`, its opposite edges meet. */
export function squares(rows: Rows, size: number, wrap = false): string[] {
  const [width, height] = [rows[0].length, rows.length];
  const upTo = (length: number) => Array.from({ length }, (_, index) => index);
  const starts = (side: number) => upTo(wrap ? side : side - size + 1);
  return starts(height).flatMap((y) =>
    starts(width).map((x) =>
      upTo(size)
        .map((dy) => upTo(size).reduce((text, dx) => text + rows[(y + dy) % height][(x + dx) % width], ""))
        .join("/"),
    ),
  );
}

/** The share of a level's squares that the sample has, turned and mirrored in any way. */
export function resemblance(level: Rows, sample: Rows, size = 3): number {
  const turned = (rows: Rows) => rows[0].split("").map((_, x) => rows.map((row) => row[x]).join(""));
  const all = [sample, turned(sample)]
    .flatMap((rows) => [rows, rows.toReversed()])
    .flatMap((rows) => [rows, rows.map((row) => row.split("").toReversed().join(""))]);
  const known = new Set(all.flatMap((rows) => squares(rows, size, true)));
  const found = squares(level, size);
  return found.filter((square) => known.has(square)).length / found.length;
}
