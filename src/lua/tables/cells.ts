import { SIZES } from "../limits.ts";
import { embedder, FLOAT, LONG, type Slot, STRING, TValue } from "../vm.ts";

/** Values with no object for each: a type tag, then its payload, and so on in turn. */
export type TableCells = unknown[];

// V8 gives an array of numbers another layout. Every one here starts with nulls, so the interpreter meets one kind.
const NULLS: TableCells = [null];
while (NULLS.length < 512) NULLS.push(null);

/** Shared by all that are empty, and never written. */
export const NO_CELLS = NULLS.slice(0, 0);

/** Room for exactly `count` values. A literal is the quickest array to make. */
export function blankCells(count: number, _: unknown = null): TableCells {
  if (count === 0) return NO_CELLS;
  if (count === 1) return [_, _];
  if (count === 2) return [_, _, _, _];
  if (count === 3) return [_, _, _, _, _, _];
  if (count === 4) return [_, _, _, _, _, _, _, _];
  const cells = NULLS.slice(0, 2 * count);
  while (cells.length < 2 * count) cells.push(null);
  return cells;
}

/** Writes just past the values in use, and gives the array that now holds them. */
export function appendCell(cells: TableCells, at: number, value: Slot): TableCells {
  if (value.type === FLOAT || value.type === LONG) embedder.meter.note(SIZES.boxedNumber);
  let roomy = cells;
  // `push` would leave a small record mostly empty.
  if (at === cells.length && at < 16) {
    roomy = blankCells((at >> 1) + 4);
    for (let index = 0; index < at; index++) roomy[index] = cells[index];
  }
  if (at < roomy.length) writeCell(roomy, at, value);
  else roomy.push(value.type, value.value);
  return roomy;
}

export function writeCell(cells: TableCells, at: number, value: Slot): void {
  cells[at] = value.type;
  cells[at + 1] = value.value;
}

export function readCell(cells: TableCells, at: number, to: Slot): void {
  to.type = cells[at] as number;
  to.value = cells[at + 1];
}

export function cellValue(cells: TableCells, at: number): TValue {
  return new TValue(cells[at] as TValue["type"], cells[at + 1] as TValue["value"]);
}

/** What stands for a key in a `Map`. */
export function identityOf(key: TValue): unknown {
  return key.type === STRING ? key.value.hash : key.value;
}
