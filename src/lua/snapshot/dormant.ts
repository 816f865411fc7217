import type { Address } from "../baseline/address.ts";
import type { Table } from "../tables/table.ts";
import type { TValue } from "../vm.ts";

/** One token of a record, read so that it can be written again. */
export type Part = { readonly value: TValue } | { readonly variable: TValue } | Address | "same";

export interface DormantRecord {
  readonly kind: number;
  readonly parts: Part[];
}

/** What a save held for mods that are not loaded. It goes into the next save as it is, for when they come back. */
export class Dormant {
  /** By the function, coroutine, table or variable that stands in for each, and does nothing. */
  readonly standIns = new Map<object, DormantRecord>();
  /** Where the tables are from that were restored as copies. */
  readonly addresses = new Map<Table, Address>();
  /** Tables that were made for `state`, and that play has changed. `state` may have let go of them. */
  readonly defaults: Table[] = [];
  readonly changes: DormantRecord[] = [];
}
