import { carry, traceback } from "../frames.ts";
import { SIZES } from "../limits.ts";
import { textValue } from "../strings.ts";
import {
  boolean,
  copy,
  FAILED,
  lapi,
  ldo,
  lstate,
  nativeValue,
  OK,
  pop,
  push,
  raise,
  slot,
  THREAD,
  type Thread,
  TValue,
  YIELDED,
} from "../vm.ts";
import { argument, argumentCount, checkFunction, natives, wrongType } from "./arguments.ts";

export const COROUTINE = natives({
  create(L) {
    create(L);
    return 1;
  },
  isyieldable: (L) => push(L, boolean(L.nny === 0)),
  resume(L) {
    const outcome = resume(L, checkThread(L), argumentCount(L) - 1);
    if (typeof outcome !== "number") return push(L, boolean(false)) + push(L, outcome);
    L.stack[L.top - outcome - 1] = boolean(true);
    return outcome + 1;
  },
  running: (L) => push(L, new TValue(THREAD, L)) + push(L, boolean(L === L.l_G.machine.main)),
  status: (L) => push(L, textValue(status(L, checkThread(L)))),
  wrap(L) {
    const thread = create(L);
    const run = (caller: Thread): number => {
      const outcome = resume(caller, thread, argumentCount(caller));
      return typeof outcome === "number" ? outcome : raise(caller, outcome);
    };
    return push(L, nativeValue("wrap", run, [new TValue(THREAD, thread)]));
  },
  yield: (L) => ldo.lua_yield(L, argumentCount(L)),
});

function checkThread(L: Thread): Thread {
  const value = argument(L, 1);
  if (value.type !== THREAD) throw wrongType(L, 1, "coroutine");
  return value.value;
}

/** Also pushes the thread. */
function create(L: Thread): Thread {
  const body = checkFunction(L, 1);
  L.l_G.machine.meter.allocate(SIZES.thread);
  const thread = lstate.lua_newthread(L);
  push(thread, copy(body));
  return thread;
}

function status(L: Thread, thread: Thread): string {
  if (thread === L) return "running";
  if (thread.status !== OK) return thread.status === YIELDED ? "suspended" : "dead";
  if (thread.ci !== thread.base_ci) return "normal";
  return argumentCount(thread) > 0 ? "suspended" : "dead";
}

/** Replaces the last `count` values with what the thread yields or returns, and counts those. Or gives the error. */
function resume(L: Thread, thread: Thread, count: number): number | TValue {
  const { machine } = L.l_G;
  const state = status(L, thread);
  if (state !== "suspended") return textValue(`cannot resume ${state === "dead" ? "dead" : "non-suspended"} coroutine`);
  if (!lapi.lua_checkstack(thread, count + 1)) return textValue("too many arguments to resume");
  machine.meter.charge(20 + count);
  move(L, thread, count);
  const { top } = thread;
  machine.resumers.push(L);
  machine.thread = thread;
  try {
    if (ldo.lua_resume(thread, L, count) > YIELDED) {
      const error = pop(thread);
      machine.meter.growStack(thread.top);
      carry(machine, error.value, traceback(thread));
      return error;
    }
  } catch (thrown) {
    // A spent budget ends the coroutine wherever it was.
    thread.status = FAILED;
    carry(machine, thrown, traceback(thread));
    throw thrown;
  } finally {
    machine.thread = L;
    machine.resumers.pop();
  }
  const results = argumentCount(thread);
  const fits = lapi.lua_checkstack(L, results + 1);
  if (fits) move(thread, L, results);
  else ldo.adjust_top(thread, thread.top - results);
  machine.meter.charge(results);
  machine.meter.growStack(Math.max(0, thread.top - top));
  return fits ? results : textValue("too many results to resume");
}

function move(from: Thread, to: Thread, count: number): void {
  for (let at = from.top - count; at < from.top; at++) push(to, copy(slot(from, at)));
  ldo.adjust_top(from, from.top - count);
}
