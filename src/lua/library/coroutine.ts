import { Mistake } from "../../protocol/problem.ts";
import { carry, protoOf, traceback } from "../frames.ts";
import { codeOf } from "../interpreter/decode.ts";
import { fail } from "../interpreter/errors.ts";
import { detachLoops } from "../key-iterator.ts";
import { SIZES } from "../limits.ts";
import { newThread, pop, push, raise, slot, trySlots } from "../stack.ts";
import { textValue } from "../strings.ts";
import {
  boolean,
  copy,
  type CallInfo,
  ERRORED,
  ldo,
  NATIVE,
  Native,
  OK,
  store,
  type Thread,
  THREAD,
  TValue,
  YIELDED,
} from "../vm.ts";
import { argument, argumentCount, badArgument, checkFunction, natives } from "./arguments.ts";
import { raiseAt } from "./base.ts";

/** As many as Fengari lets calls nest in JavaScript's stack. */
const MOST_NESTED = 200;
const DEAD = "cannot resume dead coroutine";

export const COROUTINE = natives({
  create: (L) => push(L, new TValue(THREAD, create(L))),
  isyieldable: (L) => push(L, boolean(L.nny === 0)),
  resume(L) {
    const outcome = resume(L, checkThread(L), argumentCount(L) - 1);
    if (typeof outcome !== "number") return push(L, boolean(false)) + push(L, outcome);
    store(slot(L, L.top - outcome - 1), boolean(true));
    return outcome + 1;
  },
  running: (L) => push(L, new TValue(THREAD, L)) + push(L, boolean(L === L.l_G.machine.main)),
  status: (L) => push(L, textValue(status(L, checkThread(L)))),
  wrap(L) {
    const thread = create(L);
    return push(L, new TValue(NATIVE, wrapper([new TValue(THREAD, thread), copy(thread.stack[1]!)])));
  },
  yield: suspend,
});

/** What `coroutine.wrap` gives. It holds the coroutine, and its function, which says where it was written. */
export function wrapper(holds: readonly TValue[]): Native {
  const [thread] = holds;
  const run = (L: Thread): number => {
    const outcome = thread?.type === THREAD ? resume(L, thread.value, argumentCount(L)) : textValue(DEAD);
    return typeof outcome === "number" ? outcome : raiseAt(L, outcome, 1);
  };
  return new Native("wrap", run, holds);
}

/** For the host: resumes `machine.resumed`, and passes an error on as it is. */
export const RESUME = new Native("resume", (L) => {
  const outcome = resume(L, L.l_G.machine.resumed, argumentCount(L));
  return typeof outcome === "number" ? outcome : raise(L, outcome);
});

/** Yields the running native's arguments. The native must return this call's result. */
export function suspend(L: Thread): number {
  const { main, resumers } = L.l_G.machine;
  if (L.nny > 0) fail(L, `attempt to yield ${L === main ? "from outside a coroutine" : "across a C-call boundary"}`);
  detachLoops(L);
  // Only a throw gets past a `pcall` or a metamethod. Without one, the interpreter sees the status and returns.
  if (L.nCcalls > resumers[resumers.length - 1]!.nCcalls + 1) ldo.lua_yield(L, argumentCount(L));
  L.status = YIELDED;
  L.ci.extra = L.ci.funcOff;
  L.ci.c_k = null;
  return 0;
}

function checkThread(L: Thread): Thread {
  const value = argument(L, 1);
  if (value.type !== THREAD) throw badArgument(L, 1, "thread expected");
  return value.value;
}

function create(L: Thread): Thread {
  const body = checkFunction(L, 1);
  L.l_G.machine.meter.allocate(SIZES.thread + 8 * SIZES.stackSlot);
  const thread = newThread(L);
  push(thread, body);
  return thread;
}

export function status(L: Thread, thread: Thread): string {
  if (thread === L) return "running";
  if (thread.status !== OK) return thread.status === YIELDED ? "suspended" : "dead";
  if (thread.ci !== thread.base_ci) return "normal";
  return argumentCount(thread) > 0 ? "suspended" : "dead";
}

/** Replaces the last `count` values with what the thread yields or returns, and counts those. Or gives the error. */
function resume(L: Thread, thread: Thread, count: number): number | TValue {
  const { machine } = L.l_G;
  const state = status(L, thread);
  if (state !== "suspended") return textValue(state === "dead" ? DEAD : "cannot resume non-suspended coroutine");
  if (machine.look !== undefined && thread.id < machine.look.floor)
    throw new Mistake(
      "this code only looks, so it cannot resume a coroutine made before it. Do that in a hook or a command.",
    );
  machine.baseline.touchThread(thread);
  if (L.nCcalls + 1 >= MOST_NESTED) return textValue("C stack overflow");
  if (!trySlots(thread, count + 1)) return textValue("too many arguments to resume");
  machine.meter.charge(24 + count);
  if (machine.tracer !== undefined) traceFrames(thread);
  move(L, thread, count);
  machine.resumers.push(L);
  machine.thread = thread;
  try {
    if (ldo.lua_resume(thread, L, count) > YIELDED) {
      const error = pop(thread);
      carry(machine, error.value, traceback(thread));
      return error;
    }
  } catch (thrown) {
    // A spent budget ends the coroutine wherever it was.
    thread.status = ERRORED;
    carry(machine, thrown, traceback(thread));
    throw thrown;
  } finally {
    machine.thread = L;
    machine.resumers.pop();
  }
  const results = argumentCount(thread);
  const fits = trySlots(L, results + 1);
  if (fits) move(thread, L, results);
  else thread.top -= results;
  machine.meter.charge(results);
  return fits ? results : textValue("too many results to resume");
}

/** The debugger also follows a coroutine that began before it did. */
function traceFrames(thread: Thread): void {
  for (let frame: CallInfo | null = thread.ci; frame !== null; frame = frame.previous) {
    const proto = protoOf(frame);
    if (proto !== undefined) frame.l_code = codeOf(proto, true);
  }
}

function move(from: Thread, to: Thread, count: number): void {
  for (let at = from.top - count; at < from.top; at++) push(to, slot(from, at));
  from.top -= count;
}
