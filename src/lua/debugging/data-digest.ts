import { scalarText } from "../baseline/address.ts";
import { checksum } from "../baseline/position.ts";
import { isCached } from "../guards.ts";
import type { Table } from "../tables/table.ts";
import { forEachEntry } from "../tables/traversal.ts";
import { HANDLE, TABLE, type TValue } from "../vm.ts";

/** Of values and all that their tables hold. Functions, coroutines and caches count only by their type. */
export function dataDigest(roots: readonly TValue[], nameOf: (host: object) => string | undefined): number {
  const numbers = new Map<Table, number>();
  const textOf = (value: TValue): string => {
    if (value.type === HANDLE) return `h${nameOf(value.value.host)}`;
    if (value.type !== TABLE || isCached(value.value)) return scalarText(value);
    if (!numbers.has(value.value)) numbers.set(value.value, numbers.size);
    return `t${numbers.get(value.value)}`;
  };
  const texts = roots.map(textOf);
  // The loop reaches the tables that it adds.
  for (const table of numbers.keys()) {
    texts.push("{");
    forEachEntry(table, (key, item) => void texts.push(textOf(key), textOf(item)));
  }
  return checksum(texts.join("\n"));
}
