import type { Machine } from "./machine.ts";
import { unmetered } from "./meter.ts";
import type { Table } from "./tables/table.ts";
import { copy, store, type TValue } from "./vm.ts";

/** Code that may change nothing, such as a panel's. Most writes are refused, and the others are undone at its end. */
export class Look {
  /** What each captured local held before its first write. */
  readonly variables = new Map<TValue, TValue>();
  /** The locals of its own functions that closures have captured. One may live on in a cache. */
  readonly ownVariables = new Set<TValue>();
  readonly undo: (() => void)[] = [];

  /** Tables and coroutines with an id below `floor` were made before it. */
  constructor(readonly floor: number) {}
}

export function whileLooking<Result>(machine: Machine, run: () => Result): Result {
  const outer = machine.look;
  const look = new Look(machine.main.l_G.id_counter);
  machine.watch(look, machine.recording);
  try {
    return run();
  } finally {
    machine.watch(outer, machine.recording);
    for (const [variable, value] of look.variables) store(variable, value);
    if (look.undo.length > 0) unmetered(() => look.undo.toReversed().forEach((undo) => undo()));
  }
}

/** Assigns to a captured local, or to the state of a native. */
export function setVariable({ look }: Machine, variable: TValue, value: TValue): void {
  if (look !== undefined && !look.variables.has(variable) && !look.ownVariables.has(variable))
    look.variables.set(variable, copy(variable));
  store(variable, value);
}

/** Call it before a write that a look has to let through, such as a module's to its globals. */
export function undoAfterLook({ look }: Machine, table: Table, key: TValue): void {
  if (look === undefined || table.id >= look.floor) return;
  const [name, before] = [copy(key), table.get(key)];
  look.undo.push(() => table.set(name, before));
}
