import { isPlainObject, own } from "./given.ts";
import type { Values } from "./types.ts";

/** What a path such as "blows.method" leads to. A list on the way gives each of its items; nil and false give none. */
export function valuesAt(fields: Values, path: string): unknown[] {
  return path
    .split(".")
    .reduce<unknown[]>(
      (found, name) => found.flatMap((it) => (isPlainObject(it) ? own(it, name) : undefined)),
      [fields],
    )
    .filter((value) => value !== undefined && value !== false);
}
