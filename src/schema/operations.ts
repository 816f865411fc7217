import { jsonText } from "../protocol/json-text.ts";
import { memo } from "../protocol/memo.ts";
import { toInteger } from "../protocol/numeric.ts";
import { mayBeLeftOut, type Schema, type Schemas } from "../protocol/schema.ts";
import { dataOnly, type Given, isPlainObject } from "./given.ts";
import { LongList } from "./long-list.ts";
import { exactNumber, fitNumber } from "./numbers.ts";
import type { Operation, Values } from "./types.ts";

export const OPERATION_KEYS = ["set", "remove", "multiply", "add", "insert", "before", "after"] as const;

/** Tells `{ add = ... }` from a plain value that happens to be a table. */
export function isOperation(field: Schema, given: Given): boolean {
  if (given.list.length > 0) return false;
  const { named } = given;
  if (field.type === "list" || field.type === "integer" || field.type === "number") return named.size > 0;
  return named.size > 0 && OPERATION_KEYS.filter((key) => named.has(key)).length === named.size;
}

/** Whether a value given to one entity clears the field, as `false` does where it is no value of the field's own. */
export function clears(field: Schema | undefined, value: unknown): boolean {
  return value === false && field !== undefined && mayBeLeftOut(field) && !takesFalse(field);
}

function takesFalse(field: Schema): boolean {
  return field.type === "union" ? field.of.some(takesFalse) : field.type === "boolean" || field.type === "any";
}

/** The operations that make sense for a field, with the type of each. */
export const operationFields = memo((field: Schema): Schemas => {
  const { default: _, ...bare } = field;
  const set: Schema = { ...bare, optional: true };
  switch (field.type) {
    case "integer":
    case "number":
      return { set, multiply: { type: "number", optional: true }, add: { type: "number", optional: true } };
    case "list": {
      const item: Schema = field.of.type === "entry" ? { type: "id", kind: field.of.kind } : field.of;
      const anchor: Schema = { ...item, optional: true };
      const remove: Schema = { type: "list", of: item, optional: true };
      return { set, remove, add: set, insert: set, before: anchor, after: anchor };
    }
    case "map": {
      const key: Schema = field.kind === undefined ? { type: "string" } : { type: "id", kind: field.kind };
      return { set, remove: { type: "list", of: key, optional: true }, add: set };
    }
    default:
      return { set };
  }
});

/** The field's value after a checked operation. Numbers are kept within the field's range, and integers rounded. */
export function applyOperation(field: Schema, current: unknown, operation: Operation): unknown {
  const cleared = operation.set === false && field.type !== "boolean";
  const value = cleared ? field.default : (operation.set ?? current);
  if (operation.set !== undefined && Object.keys(operation).length === 1) return value;
  switch (field.type) {
    case "integer":
    case "number":
      return fitNumber(field, exactNumber(field, value, operation));
    case "list":
      return Object.freeze(applyToList(field.of, Array.isArray(value) ? value : [], operation));
    case "map":
      return applyToMap(value, [operation]);
    default:
      return value;
  }
}

/** Up to this many operations, copying a list for each is quicker than a `LongList`. */
const FEW = 8;

/** The same as `applyOperation` for each in turn, but a list or a map is copied once and not each time. */
export function applyOperations(field: Schema, current: unknown, operations: readonly Operation[]): unknown {
  const oneByOne = (some: readonly Operation[]): unknown =>
    some.reduce((value, operation) => applyOperation(field, value, operation), current);
  if (operations.length <= FEW || (field.type !== "list" && field.type !== "map")) return oneByOne(operations);
  const lastSet = operations.findLastIndex(({ set }) => set !== undefined);
  const start = lastSet < 0 ? current : oneByOne(operations.slice(lastSet, lastSet + 1));
  const rest = operations.slice(lastSet + 1);
  if (rest.length === 0) return start;
  return field.type === "list" ? applyToLongList(field.of, start, rest) : applyToMap(start, rest);
}

function applyToMap(current: unknown, operations: readonly Operation[]): Values {
  const map = new Map(entriesOf(current));
  for (const { remove = [], add } of operations) {
    for (const key of remove) map.delete(String(key));
    for (const [key, value] of entriesOf(add)) map.set(key, value);
  }
  return Object.freeze(Object.fromEntries(map));
}

function entriesOf(map: unknown): [string, unknown][] {
  return isPlainObject(map) ? Object.entries(map) : [];
}

/** Two records are the same whatever order their fields were written in. */
function inKeyOrder(key: string, value: unknown): unknown {
  if (typeof value === "number") return toInteger(value) ?? value;
  if (!isPlainObject(value)) return dataOnly(key, value);
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal for equal items of a list. */
export function itemKey(item: unknown): unknown {
  if (typeof item === "number") return toInteger(item) ?? item;
  return typeof item === "object" ? jsonText(item, inKeyOrder) : item;
}

function applyToList(of: Schema, current: readonly unknown[], operation: Operation): unknown[] {
  const identity = (item: unknown): unknown => identityOf(of, item);
  const removed = operation.remove && new Set(operation.remove.map(identity));
  const list = removed === undefined ? [...current] : current.filter((item) => !removed.has(identity(item)));
  const added: readonly unknown[] = Array.isArray(operation.add) ? operation.add : [];
  for (const item of added) list.push(item);

  if (operation.insert !== undefined) {
    const anchor = identity(operation.before ?? operation.after);
    const found = list.findIndex((item) => identity(item) === anchor);
    // Another mod may have removed the anchor. Then `before` adds at the start, and `after` at the end.
    const fallback = operation.after === undefined ? 0 : list.length;
    const tail = list.splice(found < 0 ? fallback : found + (operation.before === undefined ? 1 : 0));
    for (const item of operation.insert.concat(tail)) list.push(item);
  }

  return holdsNames(of) ? [...new Set(list)] : list;
}

function applyToLongList(of: Schema, current: unknown, operations: readonly Operation[]): readonly unknown[] {
  const list = new LongList((item) => identityOf(of, item), holdsNames(of));
  if (Array.isArray(current)) list.append(current);
  for (const { remove = [], add, insert, before, after } of operations) {
    for (const item of remove) list.remove(item);
    if (Array.isArray(add)) list.append(add);
    if (insert === undefined || list.insert(insert, before === undefined ? "after" : "before", before ?? after))
      continue;
    if (after === undefined) list.prepend(insert);
    else list.append(insert);
  }
  return Object.freeze(list.items);
}

function identityOf(of: Schema, item: unknown): unknown {
  return of.type === "entry" && isPlainObject(item) ? item["id"] : itemKey(item);
}

/** Lists of names are sets: two mods that add one flag must not apply it twice. */
function holdsNames(of: Schema): boolean {
  return of.type === "id" || of.type === "string";
}
