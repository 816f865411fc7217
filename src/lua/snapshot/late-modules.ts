import { type Problem, problemAt } from "../../protocol/problem.ts";
import { Address, scalarText } from "../baseline/address.ts";
import type { LateModule } from "../baseline/baseline.ts";
import { Walk } from "../baseline/walk.ts";
import type { HeapOptions } from "../contract.ts";
import { CONSTANT } from "../interpreter/decode.ts";
import { OP } from "../interpreter/instruction.ts";
import type { Environment, Machine, RunningModule } from "../machine.ts";
import { unmetered } from "../meter.ts";
import { encode, textValue } from "../strings.ts";
import { copy, nil, type Proto, STRING, type TValue } from "../vm.ts";
import { checkHeap, damaged, unpack } from "./format.ts";
import { Loader } from "./load.ts";
import { saveModule } from "./save.ts";

// A module that is first required in play counts as loaded from then on, so that an edit reaches it. It cannot simply be
// run again for a save, as it may have read or changed the game. So a save holds what it made, and it is run again
// only under other code.

/** For a file that is about to run: hears of the globals that it sets, and then of its result. */
interface LateRun extends Required<Pick<RunningModule, "noteGlobal">> {
  finish(result: TValue): void;
}

/** Nothing while mods load or code looks, for a file that has run before, or for one whose values come from `state`. */
export function lateModule(machine: Machine, environment: Environment, main: Proto): LateRun | undefined {
  const { baseline } = machine;
  const { file } = main.chunk;
  if (!baseline.isMarked || machine.look !== undefined || readsState(environment, main)) return undefined;
  if (baseline.original(environment.modules).field(encode(file)) !== undefined) return undefined;
  const floor = machine.main.l_G.id_counter;
  const globals: TValue[] = [];
  return {
    noteGlobal(table, key, value) {
      if (table === environment.globals && key.type === STRING) globals.push(copy(key), copy(value));
    },
    finish: (result) => unmetered(() => adopt(machine, environment, file, [result, ...globals], floor)),
  };
}

/** Run again, it would find only the defaults there. */
function readsState({ globals, state }: Environment, { code, k }: Proto): boolean {
  return code.some(({ opcode, C }) => {
    const name = opcode === OP.GETTABUP ? k[C - CONSTANT] : undefined;
    return name?.type === STRING && globals.field(name.value.hash)?.value === state;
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
