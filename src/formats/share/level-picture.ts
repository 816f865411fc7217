import * as z from "zod/mini";

const LARGEST_SIDE = 120;
/** Where one character stands for several cells, the first of these that any of them has. */
const MARKS = ["<", ">"];

/** A level's rows, as `tallow map` prints them. */
export const LEVEL_PICTURE = z
  .array(z.string().check(z.minLength(1), z.maxLength(LARGEST_SIDE)))
  .check(z.minLength(1), z.maxLength(LARGEST_SIDE));

/** The rows, scaled down if they are too many or too long for a link. */
export function smallPicture(rows: readonly string[]): string[] {
  const width = rows[0]?.length ?? 0;
  const step = Math.ceil(Math.max(width, rows.length) / LARGEST_SIDE);
  const starts = (length: number): number[] => Array.from({ length: Math.ceil(length / step) }, (_, at) => at * step);
  return starts(rows.length).map((y) =>
    starts(width)
      .map((x) => {
        const block = rows.slice(y, y + step).reduce((cells, row) => cells + row.slice(x, x + step), "");
        return MARKS.find((mark) => block.includes(mark)) ?? block.charAt(block.length >> 1);
      })
      .join(""),
  );
}
