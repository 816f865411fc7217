import type { Origin } from "../protocol/problem.ts";
import { call } from "./calls.ts";
import { addClass } from "./classes.ts";
import { Failure, type Sandbox, type SandboxHost } from "./contract.ts";
import { toHost, toLua, wrap } from "./crossing.ts";
import { connectInterpreter } from "./embedder.ts";
import { createEnvironment } from "./environment.ts";
import { definedAt, NOWHERE, runningMod, runningOrigin } from "./frames.ts";
import { ownedBy, spreadSeal } from "./guards.ts";
import { watchHeap } from "./heap-watch.ts";
import { OP } from "./interpreter/instruction.ts";
import { WARM_UP } from "./interpreter/warm-up.ts";
import { BUDGETS, HOST_STEP } from "./limits.ts";
import { Machine } from "./machine.ts";
import { unmetered } from "./meter.ts";
import { runModule } from "./modules.ts";
import { debugToolsOf } from "./debugging/debug-tools.ts";
import { loadTables } from "./snapshot/load.ts";
import { saveTables } from "./snapshot/save.ts";
import { push } from "./stack.ts";
import { textValue } from "./strings.ts";
import { originOf, Table } from "./tables/table.ts";
import { forEachEntry } from "./tables/traversal.ts";
import type { LuaFunction, LuaTable, LuaValue } from "./values.ts";
import { listVariables } from "./variables.ts";
import { Closure, float, Native, NIL } from "./vm.ts";

let isWarm = false;

export function createSandbox(host: SandboxHost): Sandbox {
  if (!isWarm) {
    isWarm = true;
    connectInterpreter();
    warmUp(createSandbox(host));
  }
  const machine = new Machine(host);
  const { main, meter } = machine;

  return {
    addMod: (mod) =>
      void machine.environments.set(
        mod.id,
        unmetered(() => createEnvironment(machine, mod)),
      ),
    addClass: (type, handles) => unmetered(() => addClass(machine, type.prototype, handles)),
    wrap: (name, run) => wrap(machine, name, run),

    runFile: (mod, path, budget) => runFile(machine, mod, path, budget),
    call: (fn, args, budget, apart) => call(machine, callable(fn), args, budget, apart),
    look: (fn, args, budget) =>
      watching(machine, main.l_G.id_counter, machine.recording, () => call(machine, callable(fn), args, budget)),
    get spent() {
      return meter.spent;
    },
    charge(steps, bytes = 0) {
      if (meter.depth === 0) return;
      meter.charge(Math.max(0, Math.ceil(HOST_STEP * steps)));
      if (!(bytes > 0)) return;
      machine.memory.keptByHost += bytes;
      meter.allocate(Math.ceil(bytes));
    },
    setRoots(roots) {
      machine.memory.roots = roots;
    },

    callerMod: () => runningMod(machine),
    callerOrigin: () => runningOrigin(machine),
    functionOrigin: (fn) => (fn instanceof Closure ? definedAt(fn.p) : runningOrigin(machine)),
    mayReturnNumber: (fn) => fn instanceof Closure && mayReturnNumber(fn),
    tableOrigin: (table, key) => tableOrigin(unwrap(table), key),

    isTable: (value): value is LuaTable => value instanceof Table,
    isFunction: (value): value is LuaFunction => value instanceof Closure || value instanceof Native,
    newTable(owner) {
      // The host may make an owned table on first use, and a reload must not change what that use costs.
      if (owner === undefined) return new Table(main, undefined);
      const table = unmetered(() => new Table(main, owner));
      table.guard = ownedBy(owner);
      return table;
    },
    get: (table, key) => toHost(unwrap(table).get(toLua(machine, key))),
    set(table, key, value) {
      if (key === undefined || key === null || Number.isNaN(key)) throw new TypeError("nil and NaN cannot be keys");
      const target = unwrap(table);
      const converted = toLua(machine, value, target.maker);
      target.set(toLua(machine, key), converted);
      spreadSeal(target, converted);
    },
    forEach(table, visit) {
      const source = unwrap(table);
      if (meter.depth > 0) meter.charge(4 * source.count + (source.holes >> 1));
      forEachEntry(source, (key, value) => void visit(toHost(value), toHost(key)));
    },
    getExact: (table, key) => unwrap(table).get(toLua(machine, key)),

    registerMetatable: (name, metatable) => void machine.metatables.set(name, unwrap(metatable)),
    saveTables: (roots, handles) =>
      saveTables(
        machine,
        roots.map((root) => ({ ...root, table: unwrap(root.table) })),
        handles,
      ),
    loadTables: (bytes, roots, handles) => unmetered(() => loadTables(machine, bytes, roots.map(unwrap), handles)),
    variables: (saved) => listVariables(machine, new Set(saved.map(unwrap))),
    watchHeap: (roots, skipped) => watchHeap(machine, roots, new Set(skipped.map(unwrap))),
    debugTools: debugToolsOf(machine),
  };
}

function warmUp(sandbox: Sandbox): void {
  sandbox.addMod({ id: "", sources: new Map([["", WARM_UP]]), dependencies: new Set(), globals: new Map() });
  const run = sandbox.runFile("", "", BUDGETS.hook);
  // V8 only starts to take notes once a function has run for a while.
  for (let round = 0; round < 2; round++) {
    const result = sandbox.isFunction(run) ? sandbox.call(run, [], BUDGETS.hook) : run;
    if (result instanceof Failure) throw new Error(`the warm-up failed: ${result.message}`);
  }
}

/** A return's `B` is one more than the number of its values, or 0 for all that a call gave. */
function mayReturnNumber({ p: { code } }: Closure): boolean {
  return code.some(({ opcode, A, B }, at) => {
    const before = code[at - 1];
    const isConstant = before?.A === A && (before.opcode === OP.LOADNIL || before.opcode === OP.LOADBOOL);
    return opcode === OP.RETURN && B > 1 && !isConstant;
  });
}

function unwrap(table: LuaTable): Table {
  if (table instanceof Table) return table;
  throw new TypeError("expected a Lua table");
}

function callable(fn: LuaFunction): Closure | Native {
  if (fn instanceof Closure || fn instanceof Native) return fn;
  throw new TypeError("expected a Lua function");
}

function watching(machine: Machine, lookFloor: number, recording: boolean, run: () => LuaValue): LuaValue {
  const outer = [machine.lookFloor, machine.recording] as const;
  machine.watch(lookFloor, recording);
  try {
    return run();
  } finally {
    machine.watch(...outer);
  }
}

function runFile(machine: Machine, mod: string, path: string, budget: number): LuaValue | Failure {
  const environment = machine.environments.get(mod);
  if (environment === undefined) throw new TypeError(`the mod "${mod}" was not added to the sandbox`);
  const run = new Native("require", (L) => push(L, runModule(L, environment, path)));
  const result = watching(machine, machine.lookFloor, true, () => call(machine, run, [], budget));
  if (!(result instanceof Failure) || result.origin !== NOWHERE) return result;
  return new Failure({ mod, file: path, line: 1 }, result.message, result.traceback, result.exhausted);
}

function tableOrigin(table: Table, key: string | number | undefined): Origin | undefined {
  const site = table.source?.site;
  if (key === undefined) return site?.chunk.origin(site.lines[0] ?? 1);
  const luaKey = unmetered(() => (typeof key === "string" ? textValue(key) : float(key)));
  if (table.get(luaKey).type === NIL) return undefined;
  const origin = originOf(table, luaKey);
  if (origin !== undefined || typeof key === "string") return origin;
  // A call at the end of a list gives it more items than it has lines.
  return site?.chunk.origin(site.lines[key] ?? site.lines.at(-1) ?? 1);
}
