import { existing } from "./crossing.ts";
import type { Machine } from "./machine.ts";
import type { Table } from "./tables/table.ts";
import { forEachEntry } from "./tables/traversal.ts";
import { CLOSURE, NATIVE, STRING, TABLE, tableValue, THREAD, type TValue } from "./vm.ts";

export function watchHeap(machine: Machine, roots: readonly object[], skipped: ReadonlySet<Table>): () => boolean {
  const before = contentsOf(machine, roots, skipped);
  return () => {
    const now = before && contentsOf(machine, roots, skipped);
    return now !== undefined && now.length === before?.length && now.every((item, at) => Object.is(item, before[at]));
  };
}

/** Every value in a fixed order. Nothing if a coroutine or an iterator is among them, as those change unseen. */
function contentsOf(machine: Machine, roots: readonly object[], skipped: ReadonlySet<Table>): unknown[] | undefined {
  const contents: unknown[] = [];
  const seen = new Set<unknown>(skipped);
  const reached: TValue[] = [];
  const add = (value: TValue): void => {
    contents.push(value.type, value.type === STRING ? value.value.hash : value.value);
    const isObject = value.type === TABLE || value.type === CLOSURE || value.type === NATIVE || value.type === THREAD;
    if (isObject && seen.size < seen.add(value.value).size) reached.push(value);
  };

  for (const { globals, strings, loaded, preload, modules } of machine.environments.values()) {
    [...[globals, strings, loaded, preload].map(tableValue), ...modules.values()].forEach(add);
  }
  for (const { metatable } of skipped) if (metatable !== null) add(tableValue(metatable));
  for (const metatable of machine.metatables.values()) add(tableValue(metatable));
  for (const root of [...roots, ...machine.memory.roots()]) {
    const value = typeof root === "object" && root !== null ? existing(machine, root) : undefined;
    if (value) add(value);
  }

  for (const value of reached) {
    if (value.type === THREAD || (value.type === NATIVE && value.value.holds.length > 0)) return undefined;
    if (value.type === CLOSURE) value.value.upvals.forEach(add);
    if (value.type !== TABLE) continue;
    const { metatable, guard, size } = value.value;
    contents.push(guard, size);
    if (metatable !== null) add(tableValue(metatable));
    forEachEntry(value.value, (key, item) => {
      add(key);
      add(item);
    });
  }
  return contents;
}
