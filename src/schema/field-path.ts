import { isPlainObject, own } from "./given.ts";
import type { Values } from "./types.ts";

/** What a path such as "blows.method" leads to. A list on the way gives each of its items; nil and false give none. */
export function valuesAt(fields: Values, path: string): unknown[] {
  const found: unknown[] = [];
  gather(fields, path, found);
  return found;
}

function gather(record: Values, path: string, found: unknown[]): void {
  const dot = path.indexOf(".");
  const value = own(record, dot < 0 ? path : path.slice(0, dot));
  if (value === undefined) return;
  const items: readonly unknown[] = Array.isArray(value) ? value : [value];
  for (const item of items) {
    if (dot < 0 && item !== undefined && item !== false) found.push(item);
    else if (dot >= 0 && isPlainObject(item)) gather(item, path.slice(dot + 1), found);
  }
}
