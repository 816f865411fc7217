import { fingerprint, scalarText } from "../baseline/address.ts";
import { type Baseline, isSame } from "../baseline/baseline.ts";
import { checksum } from "../baseline/position.ts";
import type { Machine } from "../machine.ts";
import { cellValue } from "../tables/cells.ts";
import { Table } from "../tables/table.ts";
import { forEachField } from "../tables/traversal.ts";
import { NIL, nil, type TValue } from "../vm.ts";

/**
 * How play has changed a loaded table. Each change has a fingerprint of what it replaced, by which an edit to that is
 * noticed. The list is one whole, as play and an edit may both move its items, unless play has only added to its end.
 */
export interface Patch {
  readonly list?: { readonly was: string; readonly items: readonly (TValue | undefined)[] };
  /** Every key outside the list in its order, and then those that were removed. A value is undefined if it was lost. */
  readonly fields: readonly {
    readonly key: TValue;
    readonly change?: { readonly was: string; readonly value: TValue | undefined };
  }[];
}

/** In place of a list's fingerprint: its items come after the loaded ones. */
const APPENDED = "+";
const ABSENT = scalarText(nil());

function itemsOf({ list, size }: Table): TValue[] {
  return Array.from({ length: size }, (_, index) => cellValue(list, 2 * index));
}

function fieldsOf(table: Table): [key: TValue, value: TValue][] {
  const fields: [TValue, TValue][] = [];
  forEachField(table, (...field) => void fields.push(field));
  return fields;
}

function listFingerprint(items: readonly TValue[]): string {
  return `${items.length} ${checksum(items.map(fingerprint).join())}`;
}

function areSame(ours: readonly TValue[], theirs: readonly TValue[]): boolean {
  return ours.length === theirs.length && ours.every((value, at) => isSame(value, theirs[at]!));
}

/** Whether a table that has been written to is not as it was loaded. */
export function hasChanged(baseline: Baseline, table: Table): boolean {
  const original = baseline.original(table);
  if (table.metatable !== original.metatable || table.guard !== original.guard || table.count !== original.count)
    return true;
  return !areSame(itemsOf(table), itemsOf(original)) || !areSame(fieldsOf(table).flat(), fieldsOf(original).flat());
}

export function patchOf(baseline: Baseline, table: Table): Patch {
  const original = baseline.original(table);
  const [items, loadedItems] = [itemsOf(table), itemsOf(original)];
  const isListed = (key: TValue, { size }: Table): boolean =>
    typeof key.value === "number" && Number.isInteger(key.value) && key.value > 0 && key.value <= size;
  const present = fieldsOf(table).map(([key, value]) => {
    const was = original.get(key);
    return isSame(value, was) && !isListed(key, original) ? { key } : { key, change: { was: fingerprint(was), value } };
  });
  const removed = fieldsOf(original)
    .filter(([key]) => table.get(key).type === NIL || isListed(key, table))
    .map(([key, was]) => ({ key, change: { was: fingerprint(was), value: nil() } }));
  const fields = [...present, ...removed];
  if (!areSame(items.slice(0, original.size), loadedItems))
    return { list: { was: listFingerprint(loadedItems), items }, fields };
  return items.length === original.size
    ? { fields }
    : { list: { was: APPENDED, items: items.slice(original.size) }, fields };
}

/** What an edit has done to something that play changed: given it another value, given it other items, or removed it. */
export type Clash = "edited" | "list" | "removed";

/**
 * Makes play's changes to the table as the present code loads it. Where that code gives another value than the one that
 * play replaced, the code's stands.
 */
export function applyPatch(
  machine: Machine,
  table: Table,
  { list, fields }: Patch,
  report: (clash: Clash, key?: TValue) => void,
): void {
  table.clear(machine.shapes);
  const original = machine.baseline.original(table);
  const loadedItems = itemsOf(original);
  const keepsList = list?.was === listFingerprint(loadedItems);
  const added = list?.was === APPENDED ? list.items : undefined;
  if (list !== undefined && !keepsList && added === undefined) report("list");
  for (const value of keepsList ? list.items : [...loadedItems, ...(added ?? [])])
    if (value !== undefined) table.extendList(value);

  const mentioned = new Table(machine.main, undefined);
  for (const { key, change } of fields) {
    mentioned.set(key, key);
    const loaded = original.get(key);
    const differs = change !== undefined && change.was !== ABSENT && change.was !== fingerprint(loaded);
    const isEdited = differs && loaded.type !== NIL;
    if (isEdited || (differs && change.value?.type !== NIL)) report(isEdited ? "edited" : "removed", key);
    const value = (isEdited ? undefined : change?.value) ?? loaded;
    if (value.type !== NIL) table.set(key, value);
  }
  forEachField(original, (key, value) => void (mentioned.get(key).type === NIL && table.set(key, value)));
}
