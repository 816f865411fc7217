import { type Problem, problemAt } from "../../protocol/problem.ts";
import { Address, scalarText } from "../baseline/address.ts";
import type { LateModule } from "../baseline/baseline.ts";
import { Walk } from "../baseline/walk.ts";
import type { HeapOptions } from "../contract.ts";
import type { Environment, Machine, RunningModule } from "../machine.ts";
import { unmetered } from "../meter.ts";
import { encode, textValue } from "../strings.ts";
import type { Table } from "../tables/table.ts";
import { copy, NIL, nil, STRING, type TValue } from "../vm.ts";
import { checkHeap, damaged, unpack } from "./format.ts";
import { Loader } from "./load.ts";
import { readsPlay } from "./play-reads.ts";
import { saveModule } from "./save.ts";

// A module that is first required in play counts as loaded from then on, so that an edit reaches it. It cannot simply be
// run again for a save, as it may have read or changed the game. So a save holds what it made, and it is run again
// only under other code.

/**
 * Runs a file with `run`, which gives the module's value. It does not count as loaded if code is looking, if it has run
 * before, or if it reads what play has changed: run again, it would find something else there.
 */
export function runAsLateModule(
  machine: Machine,
  environment: Environment,
  path: string,
  run: (noteGlobal?: RunningModule["noteGlobal"]) => TValue,
): void {
  const { baseline } = machine;
  const { modules, globals } = environment;
  if (!baseline.isMarked || machine.look !== undefined || baseline.original(modules).field(encode(path)) !== undefined)
    return void run();
  const floor = machine.main.l_G.id_counter;
  const names = new Map<string, TValue>();
  const isGlobal = (table: Table, key: TValue): boolean => table === globals && key.type === STRING;
  const values: TValue[] = [];
  const noteGlobal = (table: Table, key: TValue): void => {
    if (isGlobal(table, key)) names.set(scalarText(key), copy(key));
  };
  const isOwn = (table: Table, key: TValue): boolean => isGlobal(table, key) && names.has(scalarText(key));
  if (readsPlay(machine, isOwn, () => values.push(run(noteGlobal)))) return;
  unmetered(() => {
    // To replace a loaded global is a change like any other.
    for (const name of names.values())
      if (baseline.original(globals).get(name).type === NIL) values.push(name, globals.get(name));
    adopt(machine, environment, path, values, floor);
  });
}

/** `values` are the module's result, and then the name and value of each global that it set. */
function adopt(
  machine: Machine,
  { mod, modules, globals }: Environment,
  path: string,
  values: readonly TValue[],
  floor: number,
): void {
  const heap = saveModule(machine, mod.id, values, floor);
  if (heap === undefined) return;
  const { baseline } = machine;
  const walk = new Walk(machine, baseline, `${mod.id}/${path}`);
  const entries = [textValue(path), ...values];
  for (let at = 0; at < entries.length; at += 2) {
    const [table, key, value] = [at === 0 ? modules : globals, entries[at]!, entries[at + 1]!];
    baseline.amend(table, key, value);
    walk.add(value, new Address(baseline.placeOf(table)?.address, ["key", scalarText(key)]));
  }
  walk.finish();
  baseline.lateModules.push([mod.id, path, heap]);
}

/** Brings back a save's late modules. It comes before anything that may refer to them. */
export function restoreLateModules(machine: Machine, modules: readonly LateModule[], options: HeapOptions): Problem[] {
  return modules.flatMap(([savedMod, path, heap]) => {
    const mod = options.renameMod(savedMod);
    const environment = machine.environments.get(mod);
    if (environment === undefined) machine.baseline.lateModules.push([mod, path, heap]);
    // The edited code may load it at the start, or through a module before it.
    if (!environment?.mod.sources.has(path) || environment.modules.field(encode(path)) !== undefined) return [];
    const failure = options.isSameCode() ? undefined : options.runAgain(mod, path);
    if (!options.isSameCode() && failure === undefined) return [];

    const floor = machine.main.l_G.id_counter;
    const loader = new Loader(machine, checkHeap(unpack(heap)), options);
    const values = loader.heap.roots.map((given) => loader.value(given) ?? nil());
    loader.finish();
    if (values.length % 2 === 0 || values.some(({ type }, at) => at % 2 === 1 && type !== STRING)) throw damaged();
    adopt(machine, environment, path, values, floor);
    if (failure === undefined) return loader.losses.problems;
    const message = `this module was first required in play, and cannot run again: ${failure.message} Its functions take the new code, and its values stay as they were.`;
    return [problemAt(failure.origin, message, "warning"), ...loader.losses.problems];
  });
}
