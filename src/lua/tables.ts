import { SIZES } from "./limits.ts";
import { textValue } from "./strings.ts";
import { embedder, type Entry, HANDLE, ltable, STRING, TABLE, Table, type Thread, type TValue } from "./vm.ts";

export function newTable(L: Thread, maker: string | undefined): Table {
  embedder.meter.allocate(SIZES.table);
  const table = new Table(L);
  table.maker = maker;
  return table;
}

/** Uses no metamethods and asks no guard. */
export function rawSet(L: Thread, table: Table, key: TValue, value: TValue): void {
  ltable.luaH_setfrom(L, table, key, value);
  table.flags = 0;
}

export function setField(L: Thread, table: Table, name: string, value: TValue): void {
  rawSet(L, table, textValue(name), value);
}

export function entryOf(table: Table, key: TValue): Entry | undefined {
  return table.strong.get(key.type === STRING ? key.value.hash : key.value);
}

/** `name` is in bytes. */
export function field(table: Table, name: string): TValue | undefined {
  return table.strong.get(name)?.value;
}

export function metafield(value: TValue, name: string): TValue | undefined {
  const metatable = value.type === TABLE || value.type === HANDLE ? value.value.metatable : null;
  return metatable === null ? undefined : field(metatable, name);
}

export function clear(table: Table): void {
  table.strong.clear();
  table.dead_count = 0;
  table.f = table.l = table.dead_strong = table.dead_weak = undefined;
}
