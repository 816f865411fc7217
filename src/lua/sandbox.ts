import type { Origin } from "../protocol/problem.ts";
import { keptVariables } from "./baseline/kept-variables.ts";
import { markLoaded } from "./baseline/walk.ts";
import { call } from "./calls.ts";
import { addClass } from "./classes.ts";
import { Failure, type Sandbox, type SandboxHost } from "./contract.ts";
import { toHost, toLua, wrap } from "./crossing.ts";
import { connectInterpreter } from "./embedder.ts";
import { createEnvironment, nameStandardNatives } from "./environment.ts";
import { definedAt, NOWHERE, runningMod, runningOrigin, traceback } from "./frames.ts";
import { CACHE, isCached, ownedBy, spreadSeal } from "./guards.ts";
import { OP } from "./interpreter/instruction.ts";
import { WARM_UP } from "./interpreter/warm-up.ts";
import { RESUME, status, suspend } from "./library/coroutine.ts";
import { BUDGETS, HOST_STEP } from "./limits.ts";
import { whileLooking } from "./look.ts";
import { Machine } from "./machine.ts";
import { unmetered } from "./meter.ts";
import { runModule } from "./modules.ts";
import { debugToolsOf } from "./debugging/debug-tools.ts";
import { openHeap, resetHeap } from "./snapshot/open.ts";
import { saveHeap } from "./snapshot/save.ts";
import { newThread, push } from "./stack.ts";
import { encode, textValue } from "./strings.ts";
import { setField } from "./tables/fields.ts";
import { originOfField, originOfTable } from "./tables/origins.ts";
import { Table } from "./tables/table.ts";
import { forEachEntry } from "./tables/traversal.ts";
import type { LuaFunction, LuaTable, LuaValue } from "./values.ts";
import { CLOSURE, Closure, float, Native, NIL, OK, tableValue, Thread, TValue } from "./vm.ts";

let isWarm = false;

export function createSandbox(host: SandboxHost): Sandbox {
  if (!isWarm) {
    isWarm = true;
    connectInterpreter();
    warmUp(createSandbox(host));
  }
  const machine = new Machine(host);
  const { main, meter } = machine;
  nameStandardNatives(machine);

  return {
    addMod: (mod) =>
      void machine.environments.set(
        mod.id,
        unmetered(() => createEnvironment(machine, mod)),
      ),
    addClass: (type, handles) => unmetered(() => addClass(machine, type.prototype, handles)),
    wrap(name, run, holds) {
      const native = wrap(machine, name, run, holds && [toLua(machine, holds)]);
      if (holds === undefined) machine.natives.add(name, native);
      return native;
    },
    wrapSuspending(name, run) {
      const first = wrap(machine, name, run);
      const native = new Native(name, (L) => {
        first.f(L);
        L.top = L.ci.funcOff + 1;
        return suspend(L);
      });
      machine.natives.add(name, native);
      return native;
    },

    runFile: (mod, path, budget) => runFile(machine, mod, path, budget),
    call: (fn, args, budget, apart) => call(machine, callable(fn), args, budget, apart),
    newCoroutine(fn, finished) {
      const isReusable = finished instanceof Thread && finished.status === OK && finished.top === 1;
      const thread = isReusable ? finished : newThread(main);
      push(thread, fn instanceof Closure ? new TValue(CLOSURE, fn) : toLua(machine, fn));
      return thread;
    },
    resume(coroutine, args, budget, apart) {
      machine.resumed = coroutine as Thread;
      return call(machine, RESUME, args, budget, apart);
    },
    isSuspended: (coroutine) => coroutine instanceof Thread && status(machine.thread, coroutine) === "suspended",
    isRunning: (coroutine) => coroutine === machine.thread,
    waitsAt: (coroutine) => (coroutine instanceof Thread ? traceback(coroutine) : []),
    look: (fn, args, budget, apart) => whileLooking(machine, () => call(machine, callable(fn), args, budget, apart)),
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
    functionOrigin: (fn) => functionOrigin(machine, callable(fn)),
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
    newCache: () => Object.assign(new Table(main, undefined), { guard: CACHE }),
    get: (table, key) => toHost(unwrap(table).get(toLua(machine, key))),
    set(table, key, value) {
      if (key === undefined || key === null || Number.isNaN(key)) throw new TypeError("nil and NaN cannot be keys");
      const target = unwrap(table);
      const converted = toLua(machine, value, target.maker);
      target.set(toLua(machine, key), converted);
      spreadSeal(machine, target, converted);
    },
    forEach(table, visit) {
      const source = unwrap(table);
      if (meter.depth > 0) meter.charge(4 * source.count + (source.holes >> 1));
      forEachEntry(source, (key, value) => void visit(toHost(value), toHost(key)));
    },
    getExact: (table, key) => unwrap(table).get(toLua(machine, key)),

    registerMetatable: (name, metatable) => void machine.metatables.set(name, unwrap(metatable)),
    keep: (mod, holder, value) => unmetered(() => keep(machine, mod, holder, value)),
    markLoaded(handles) {
      machine.handles = handles;
      unmetered(() => markLoaded(machine));
    },
    resetHeap: () => resetHeap(machine),
    resetStates() {
      const { baseline, environments } = machine;
      for (const { state } of environments.values()) baseline.resetWithin(state);
      for (const table of baseline.touched.keys()) if (isCached(table)) baseline.resetTable(table);
    },
    saveHeap: (roots, handles) => saveHeap(machine, roots, handles),
    openHeap: (bytes, options) => openHeap(machine, bytes, options),
    get hasLateModules() {
      return machine.baseline.lateModules.length > 0;
    },
    keptVariables: () => keptVariables(machine),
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

/** A native is placed where the function that it stands for was written. A reload could give no other a line in play. */
function functionOrigin(machine: Machine, fn: Closure | Native): Origin {
  const body = fn instanceof Native ? fn.holds.at(-1)?.value : fn;
  if (body instanceof Closure) return definedAt(body.p);
  return machine.baseline.isMarked ? NOWHERE : runningOrigin(machine);
}

function keep(machine: Machine, mod: string, holder: string, value: object): void {
  const hooks = machine.environments.get(mod)?.hooks;
  const known = hooks?.field(encode(holder))?.value;
  const list = known instanceof Table ? known : new Table(machine.main, mod);
  list.extendList(toLua(machine, value));
  if (hooks !== undefined) setField(hooks, holder, tableValue(list));
}

function runFile(machine: Machine, mod: string, path: string, budget: number): LuaValue | Failure {
  const environment = machine.environments.get(mod);
  if (environment === undefined) throw new TypeError(`the mod "${mod}" was not added to the sandbox`);
  const run = new Native("require", (L) => push(L, runModule(L, environment, path)));
  const { look, recording } = machine;
  let result: LuaValue | Failure;
  machine.watch(look, true);
  try {
    result = call(machine, run, [], budget);
  } finally {
    machine.watch(look, recording);
  }
  if (!(result instanceof Failure) || result.origin !== NOWHERE) return result;
  return new Failure({ mod, file: path, line: 1 }, result.message, result.traceback, result.exhausted);
}

function tableOrigin(table: Table, key: string | number | undefined): Origin | undefined {
  if (key === undefined) return originOfTable(table);
  const luaKey = unmetered(() => (typeof key === "string" ? textValue(key) : float(key)));
  return table.get(luaKey).type === NIL ? undefined : originOfField(table, luaKey);
}
