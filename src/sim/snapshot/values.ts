import { isNumeric } from "../../protocol/numeric.ts";
import { Mistake } from "../../protocol/problem.ts";
import { isPlainObject } from "../../schema/given.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { Hook } from "../../schema/hook.ts";
import type { World } from "../world.ts";
import { handleName } from "./handles.ts";

/** Takes the parts of a world that belong to the script layer: tables, functions and coroutines. */
export interface ValueSaver {
  /** Gives the value's place among those saved. `path` is how `mod` would name it. */
  add(value: object, mod: string, path: string): number;
}

/**
 * A checked value in a record: a scalar, `null` for nothing, or an array that starts with "list", "map" or "handle",
 * or with "hook" or "value" for what `add` has taken.
 */
export function recordValue(world: World, value: unknown, add: (value: object) => number): unknown {
  if (typeof value !== "object" || value === null) return value ?? null;
  if (Array.isArray(value)) return ["list", ...value.map((item) => recordValue(world, item, add))];
  if (isPlainObject(value)) {
    return ["map", ...Object.entries(value).flatMap(([key, item]) => [key, recordValue(world, item, add)])];
  }
  if (value instanceof Hook) return ["hook", add(value.fn)];
  const name = handleName(world, value);
  return name === undefined ? ["value", add(value)] : ["handle", name];
}

export interface Reviver {
  handle(name: string): object | undefined;
  /** Follows renames, for a string that is an id. */
  text(text: string): string;
  /** These give what the script layer has at a place. The first two give nothing if an edit has lost it. */
  hook(place: number): Hook | undefined;
  value(place: number): unknown;
  coroutine(place: number): object;
}

export function reviveValue(record: unknown, reviver: Reviver, depth = 0): unknown {
  if (typeof record === "string") return reviver.text(record);
  if (isNumeric(record) || typeof record === "boolean") return record;
  if (!Array.isArray(record)) return undefined;
  if (depth > LIMITS.nesting) throw new Mistake("a value is nested too deeply.");
  const tagged: readonly unknown[] = record;
  const [tag, ...items] = tagged;
  if (tag === "handle") return reviver.handle(String(items[0]));
  if (tag === "hook" || tag === "value") return reviver[tag](Number(items[0]));
  const revive = (item: unknown): unknown => reviveValue(item, reviver, depth + 1);
  if (tag === "list") return Object.freeze(items.map(revive));
  const entries = items.flatMap((key, index) =>
    index % 2 === 0 ? [[reviver.text(String(key)), revive(items[index + 1])]] : [],
  );
  return Object.freeze(Object.fromEntries(entries));
}
