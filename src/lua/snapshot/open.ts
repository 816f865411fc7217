import type { HeapOptions, SavedValues } from "../contract.ts";
import { toHost } from "../crossing.ts";
import type { Machine } from "../machine.ts";
import { Table } from "../tables/table.ts";
import { THREAD } from "../vm.ts";
import { Dormant } from "./dormant.ts";
import { openFirstVersion } from "./first-version.ts";
import { checkHeap, damaged, item, unpack, VERSION } from "./format.ts";
import { restoreLateModules } from "./late-modules.ts";
import { Loader } from "./load.ts";

/** Puts the heap back as it was loaded. */
export function resetHeap(machine: Machine): void {
  machine.baseline.reset();
  machine.dormant = new Dormant();
}

export function openHeap(machine: Machine, bytes: Uint8Array, options: HeapOptions): SavedValues {
  resetHeap(machine);
  const unpacked = unpack(bytes);
  if (unpacked[0] !== VERSION) return openFirstVersion(machine, unpacked, options);
  const heap = checkHeap(unpacked);
  const problems = restoreLateModules(machine, heap.lateModules, options);
  const loader = new Loader(machine, heap, options);
  const table = (place: number): Table => {
    const value = loader.value(item(heap.roots, place))?.value;
    if (!(value instanceof Table)) throw damaged();
    return value;
  };
  return {
    state(place, mod) {
      const saved = table(place);
      return machine.environments.get(mod)?.state ?? saved;
    },
    table,
    value(place) {
      const value = loader.value(item(heap.roots, place));
      return value && toHost(value);
    },
    script(place) {
      const value = loader.value(item(heap.roots, place));
      if (value?.type !== THREAD) throw damaged();
      loader.coroutines.scripts.add(value.value);
      return value.value;
    },
    finish() {
      loader.finish();
      return [...problems, ...loader.losses.problems];
    },
  };
}
