import { textValue } from "../strings.ts";
import { HANDLE, TABLE, type TValue } from "../vm.ts";
import type { FieldCache } from "./field-cache.ts";
import type { Table } from "./table.ts";

/** Uses no metamethods and asks no guard. `name` is text. */
export function setField(table: Table, name: string, value: TValue): void {
  table.set(textValue(name), value, true);
}

export function metafield(value: TValue, name: FieldCache): TValue | undefined {
  const metatable = value.type === TABLE || value.type === HANDLE ? value.value.metatable : null;
  return metatable === null ? undefined : name.valueIn(metatable);
}
