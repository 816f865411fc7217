import { isEqual } from "../../protocol/numeric.ts";
import type { Json } from "../../protocol/schema.ts";

export type JsonObject = Readonly<Record<string, Json>>;

export function isList(value: Json | undefined): value is readonly Json[] {
  return Array.isArray(value);
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !isList(value);
}

export function listOf(value: Json | undefined): readonly Json[] {
  return isList(value) ? value : [];
}

export function objectOf(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

export function textOf(value: Json | undefined): string {
  return typeof value === "string" ? value : "";
}

/** Mods choose the keys, so "constructor" must find nothing. */
export function member<Value>(object: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return object && Object.hasOwn(object, key) ? object[key] : undefined;
}

function entriesOf(table: readonly Json[] | JsonObject): [string, Json][] {
  return isList(table) ? table.map((item, place) => [String(place + 1), item]) : Object.entries(table);
}

/** As in Lua, the order of keys is nothing, and a list is a table with the keys 1, 2 and so on. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return isEqual(a, b);
  const [left, right] = [entriesOf(a), new Map(entriesOf(b))];
  return left.length === right.size && left.every(([key, value]) => sameJson(value, right.get(key)));
}

/**
 * For each wanted item, the place of the present one that it comes from, or nothing for a new one. Items that fit
 * are paired first, and those left over in order, as edits of each other.
 */
export function align<Present, Wanted>(
  present: readonly Present[],
  wanted: readonly Wanted[],
  fits: (present: Present, wanted: Wanted) => boolean,
): (number | undefined)[] {
  const free = new Map(present.entries());
  const take = (accepts: (item: Present) => boolean): number | undefined => {
    const place = [...free].find(([, item]) => accepts(item))?.[0];
    if (place !== undefined) free.delete(place);
    return place;
  };
  return wanted.map((item) => take((other) => fits(other, item))).map((place) => place ?? take(() => true));
}
