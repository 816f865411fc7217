import type { Origin } from "../../protocol/problem.ts";
import { INTEGER, type TValue } from "../vm.ts";
import { identityOf } from "./cells.ts";
import { normalKey, type Table } from "./table.ts";

// Lines are known for what ran while mods loaded, and for globals.

/** The line of a table's constructor. */
export function originOfTable({ source }: Table): Origin | undefined {
  return source?.site?.chunk.origin(source.site.lines[0] ?? 1);
}

/** The line that set a field or an item. */
export function originOfField({ source }: Table, anyKey: TValue): Origin | undefined {
  const key = normalKey(anyKey);
  const origin = source?.origins?.get(identityOf(key));
  const site = source?.site;
  if (origin !== undefined || key.type !== INTEGER) return origin;
  // A call at the end of a list gives it more items than it has lines.
  return site?.chunk.origin(site.lines[key.value] ?? site.lines.at(-1) ?? 1);
}
