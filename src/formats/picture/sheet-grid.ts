import type { SheetCells, SheetGrid } from "../../protocol/look.ts";

export interface PixelSize {
  readonly width: number;
  readonly height: number;
}

export interface PixelArea extends PixelSize {
  readonly x: number;
  readonly y: number;
}

/** Both count from 1. */
export interface SheetPlace {
  readonly column: number;
  readonly row: number;
}

/** One for each set of the four sides. */
const JOINED_CELLS = 16;

/** The grid that the fields of a sheet describe. */
export function gridOf(fields: Partial<SheetGrid> & { readonly size: number }): SheetGrid {
  const { size, width = size, height = size, margin = 0, spacing = 0 } = fields;
  return { width, height, margin, spacing };
}

/** How many whole cells a picture has. Nothing need follow the last. */
export function gridSize({ width, height, margin, spacing }: SheetGrid, picture: PixelSize): SheetPlace {
  const along = (pixels: number, cell: number): number =>
    Math.max(0, Math.floor((pixels - margin + spacing) / (cell + spacing)));
  return { column: along(picture.width, width), row: along(picture.height, height) };
}

export function cellArea({ width, height, margin, spacing }: SheetGrid, { column, row }: SheetPlace): PixelArea {
  return { x: margin + (column - 1) * (width + spacing), y: margin + (row - 1) * (height + spacing), width, height };
}

export function cellCount({
  variants,
  isJoined,
  frames,
}: Pick<SheetCells, "variants" | "isJoined" | "frames">): number {
  return variants * (isJoined ? JOINED_CELLS : 1) * frames;
}

/** How far a cell is from a tile's first. Frames come in a run, then joins, then variants. All count from 0. */
export function cellOffset({ isJoined, frames }: SheetCells, variant: number, sides: number, frame: number): number {
  return (isJoined ? variant * JOINED_CELLS + sides : variant) * frames + frame;
}

/** The cell so far on in reading order. */
export function placeAfter({ column, row }: SheetPlace, offset: number, columns: number): SheetPlace {
  const along = column - 1 + offset;
  return { column: (along % columns) + 1, row: row + Math.floor(along / columns) };
}

/** Why a tile's cells are not all in its sheet. */
export function cellsProblem(
  cells: Omit<SheetCells, "frameTime" | "isTinted">,
  picture: PixelSize,
): string | undefined {
  const { column, row, grid } = cells;
  const last = gridSize(grid, picture);
  const some = (count: number, word: string): string => `${count} ${word}${count === 1 ? "" : "s"}`;
  const has = `has ${some(last.column, "column")} and ${some(last.row, "row")} of ${grid.width}×${grid.height} pixels`;
  if (column > last.column || row > last.row) return `${has}, so column ${column}, row ${row} is outside it.`;
  const [needed, left] = [cellCount(cells), (last.row - row + 1) * last.column - column + 1];
  if (needed <= left) return undefined;
  return `${has}. This tile needs ${needed} cells from column ${column}, row ${row}, and the sheet ends after ${left}.`;
}
