import type { Schema, Schemas } from "../../protocol/schema.ts";
import { dataOnly, type Given, isPlainObject } from "./given.ts";
import { memo } from "./memo.ts";
import { exactNumber, fitNumber } from "./numbers.ts";
import type { Operation } from "./types.ts";

export const OPERATION_KEYS = ["set", "remove", "multiply", "add", "insert", "before", "after"] as const;

/** Tells `{ add = ... }` from a plain value that happens to be a table. */
export function isOperation(field: Schema, given: Given): boolean {
  if (given.list.length > 0) return false;
  const { named } = given;
  if (field.type === "list" || field.type === "integer" || field.type === "number") return named.size > 0;
  return named.size > 0 && OPERATION_KEYS.filter((key) => named.has(key)).length === named.size;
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
      return fitNumber(field, exactNumber(value, operation));
    case "list":
      return Object.freeze(applyToList(field.of, Array.isArray(value) ? value : [], operation));
    case "map": {
      const kept = Object.entries(isPlainObject(value) ? value : {}).filter(
        ([key]) => !operation.remove?.includes(key),
      );
      return Object.freeze({ ...Object.fromEntries(kept), ...(isPlainObject(operation.add) ? operation.add : {}) });
    }
    default:
      return value;
  }
}

/** Two records are the same whatever order their fields were written in. */
function inKeyOrder(key: string, value: unknown): unknown {
  if (!isPlainObject(value)) return dataOnly(key, value);
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal for equal items of a list. */
export function itemKey(item: unknown): unknown {
  return typeof item === "object" ? JSON.stringify(item, inKeyOrder) : item;
}

function applyToList(of: Schema, current: readonly unknown[], operation: Operation): unknown[] {
  const identity = (item: unknown): unknown => {
    if (of.type === "entry" && isPlainObject(item)) return item["id"];
    return itemKey(item);
  };
  const removed = operation.remove && new Set(operation.remove.map(identity));
  const list = removed === undefined ? [...current] : current.filter((item) => !removed.has(identity(item)));
  const added: readonly unknown[] = Array.isArray(operation.add) ? operation.add : [];
  for (const item of added) list.push(item);

  if (operation.insert !== undefined) {
    const anchor = identity(operation.before ?? operation.after);
    const found = list.findIndex((item) => identity(item) === anchor);
    // Another mod may have removed the anchor; the items then go to the end that they were meant to be nearer.
    const fallback = operation.after === undefined ? 0 : list.length;
    list.splice(found < 0 ? fallback : found + (operation.before === undefined ? 1 : 0), 0, ...operation.insert);
  }

  // Lists of names are sets: two mods that add one flag must not apply it twice.
  return of.type === "id" || of.type === "string" ? [...new Set(list)] : list;
}
