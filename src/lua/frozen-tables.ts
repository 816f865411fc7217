import { contentHash } from "../formats/mod/content-hash.ts";
import { memo } from "../protocol/memo.ts";
import { FROZEN } from "./guards.ts";
import { SIZES } from "./limits.ts";
import type { Meter } from "./meter.ts";
import type { TableCells } from "./tables/cells.ts";
import type { Table } from "./tables/table.ts";
import { STRING, type TString } from "./vm.ts";

const LONGEST_TEXT = 64;
const hashOf = memo(({ hash }: TString) => contentHash(new TextEncoder().encode(hash)));

/** A table can hold one long string many times over. */
function shortText(string: TString): string {
  const { hash } = string;
  return `"${hash.length} ${hash.length > LONGEST_TEXT ? hashOf(string) : hash}`;
}

/**
 * The read-only tables that the host has given, such as a definition's lists. Those with equal contents are one table,
 * so that one from a save is still the table that the host gives.
 */
export class FrozenTables {
  bySource = new WeakMap<object, Table>();
  readonly #byContents = new Map<string, Table>();
  readonly #numbers = new WeakMap<object, number>();
  #count = 0;
  /** Those that the last measure of memory did not reach, and that have not been given since. */
  #idle = new Set<Table>();

  constructor(private readonly meter: Meter) {}

  /** Freezes a new table, or gives the one that it equals. */
  share(table: Table): Table {
    const { list, size, shape, values } = table;
    const contents = `${this.#text(list, 2 * size)}|${this.#text(shape.keys, shape.end)}|${this.#text(values, shape.end)}`;
    const known = this.#byContents.get(contents);
    if (known !== undefined) {
      this.#idle.delete(known);
      return known;
    }
    this.meter.note(SIZES.table + 4 * contents.length);
    table.guard = FROZEN;
    this.#byContents.set(contents, table);
    return table;
  }

  /** Lets go of those that Lua cannot reach for a second time. The first time, one may have been on its way to Lua. */
  keepOnly(isReached: (table: Table) => boolean): void {
    this.bySource = new WeakMap();
    const idle = new Set<Table>();
    for (const [contents, table] of this.#byContents) {
      if (isReached(table)) continue;
      if (this.#idle.has(table)) this.#byContents.delete(contents);
      else idle.add(table);
    }
    this.#idle = idle;
  }

  #text(cells: TableCells, end: number): string {
    let text = "";
    for (let at = 0; at < end; at += 2) {
      const [type, value] = [cells[at] as number, cells[at + 1]];
      if (type === STRING) text += shortText(value as TString);
      else if (typeof value === "object" && value !== null) text += `#${this.#numberOf(value)}`;
      else text += ` ${type}:${Object.is(value, -0) ? "-0" : String(value)}`;
    }
    return text;
  }

  #numberOf(object: object): number {
    let number = this.#numbers.get(object);
    if (number === undefined) this.#numbers.set(object, (number = this.#count++));
    return number;
  }
}
