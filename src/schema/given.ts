import { isEqual } from "../protocol/numeric.ts";
import type { Origin } from "../protocol/problem.ts";

/** A table that a mod gave, opened one level deep, whether it came from Lua or from a data file. */
export class Given {
  constructor(
    readonly list: readonly unknown[],
    readonly named: ReadonlyMap<string, unknown>,
    /** The line that set a key or, without one, that made the table. */
    readonly originOf: (key?: string | number) => Origin | undefined = nowhere,
    /** The Lua table itself. */
    readonly source?: object,
  ) {}

  without(...keys: readonly string[]): Given {
    if (!keys.some((key) => this.named.has(key))) return this;
    const named = new Map(this.named);
    for (const key of keys) named.delete(key);
    return new Given(this.list, named, this.originOf, this.source);
  }
}

function nowhere(): undefined {
  return undefined;
}

const NO_NAMES: ReadonlyMap<string, unknown> = new Map();

/** Opens an array, or a plain object whose keys "1", "2" and so on are its positional items. */
export function openPlain(value: unknown): Given | undefined {
  if (value instanceof Given) return value;
  if (Array.isArray(value)) return new Given(value, NO_NAMES);
  if (!isPlainObject(value)) return undefined;
  const named = new Map(Object.entries(value).filter(([, item]) => item !== undefined && item !== null));
  const list: unknown[] = [];
  for (let key = "1"; named.has(key); key = String(list.length + 1)) {
    list.push(named.get(key));
    named.delete(key);
  }
  return new Given(list, named);
}

export function isPlainObject(value: unknown): value is Readonly<Record<string, unknown>> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** A property that the object itself has. Mods choose the keys, so "constructor" must find nothing. */
export function own<Value>(object: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/**
 * `{ ...value, ...more }` for what is made or read often. In V8 a spread copy that is added to, or frozen, gets a hidden
 * class of its own: that takes forty times as long for a monster's fields, and slows every later read of them.
 */
export function copyOf<Value extends object, More extends object = object>(value: Value, more?: More): Value & More {
  return Object.assign({}, value, more);
}

/** Whether two checked values are equal, lists and records by what they hold. `isSame` compares the rest. */
export function isSameValue(a: unknown, b: unknown, isSame = isEqual): boolean {
  if (isSame(a, b)) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSameValue(item, b[index], isSame));
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  return [...Object.keys(a), ...Object.keys(b).filter((key) => !Object.hasOwn(a, key))].every((key) =>
    isSameValue(own(a, key), own(b, key), isSame),
  );
}

/** Like `isSameValue`, but no float is an integer, so that one can be assigned in place of the other. */
export function isIdenticalValue(a: unknown, b: unknown): boolean {
  return isSameValue(a, b, (one, other) => one === other);
}

/** A replacer for `jsonText` that writes functions and handles as null. */
export function dataOnly(_key: string, value: unknown): unknown {
  return typeof value === "object" && !Array.isArray(value) && !isPlainObject(value) ? null : value;
}
