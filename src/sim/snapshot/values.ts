import { isNumeric } from "../../protocol/numeric.ts";
import { Mistake } from "../../protocol/problem.ts";
import { isPlainObject } from "../../schema/given.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { World } from "../world.ts";
import { handleName } from "./handles.ts";

/**
 * A checked value in a record: a scalar, `null` for nothing, or an array that starts with "list", "map" or "handle".
 * Whatever else it holds, such as a function, is left out and passed to `lost`.
 */
export function recordValue(world: World, value: unknown, lost: () => void): unknown {
  if (typeof value !== "object" || value === null) return value ?? null;
  if (Array.isArray(value)) return ["list", ...value.map((item) => recordValue(world, item, lost))];
  if (isPlainObject(value)) {
    return ["map", ...Object.entries(value).flatMap(([key, item]) => [key, recordValue(world, item, lost)])];
  }
  const name = handleName(world, value);
  if (name === undefined) lost();
  return name === undefined ? null : ["handle", name];
}

export interface Reviver {
  handle(name: string): object | undefined;
  /** Follows renames, for a string that is an id. */
  text(text: string): string;
}

export function reviveValue(record: unknown, reviver: Reviver, depth = 0): unknown {
  if (typeof record === "string") return reviver.text(record);
  if (isNumeric(record) || typeof record === "boolean") return record;
  if (!Array.isArray(record)) return undefined;
  if (depth > LIMITS.nesting) throw new Mistake("a value is nested too deeply.");
  const tagged: readonly unknown[] = record;
  const [tag, ...items] = tagged;
  if (tag === "handle") return reviver.handle(String(items[0]));
  const revive = (item: unknown): unknown => reviveValue(item, reviver, depth + 1);
  if (tag === "list") return Object.freeze(items.map(revive));
  const entries = items.flatMap((key, index) =>
    index % 2 === 0 ? [[reviver.text(String(key)), revive(items[index + 1])]] : [],
  );
  return Object.freeze(Object.fromEntries(entries));
}
