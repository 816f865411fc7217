import { Mistake, type Origin } from "../protocol/problem.ts";
import { onCallersLine } from "./calls-between-mods.ts";
import { Failure } from "./contract.ts";
import { storeLua, toHost } from "./crossing.ts";
import { definedAt, NOWHERE, runningOrigin, traceback, withCarried } from "./frames.ts";
import { finishLine } from "./library/output.ts";
import { TOSTRING } from "./library/tostring.ts";
import { LUA_LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { Exhausted } from "./meter.ts";
import { bytesOf } from "./numbers/conversion.ts";
import { needSlots, push, recoverFromOverflow, slot } from "./stack.ts";
import { decode } from "./strings.ts";
import { metafield } from "./tables/fields.ts";
import { type LuaValue, Several } from "./values.ts";
import {
  ALL_RESULTS,
  type CallInfo,
  CLOSURE,
  Closure,
  copy,
  embedder,
  ERROR_IN_HANDLER,
  type Jump,
  lapi,
  ldo,
  lfunc,
  NATIVE,
  Native,
  OK,
  type Slot,
  STRING,
  TABLE,
  type Thread,
  type TValue,
  typeName,
} from "./vm.ts";

const CALL_COST = 12;
/** What Lua's errors throw to the innermost call from the host. */
const JUMP: Jump = { status: OK, previous: null };

/** Calls on the running thread, under a budget. Only a bug in the host is thrown. */
export function call(
  machine: Machine,
  fn: Closure | Native,
  args: readonly LuaValue[],
  budget: number,
  apart = false,
): LuaValue | Failure {
  const { meter, thread: L } = machine;
  const { top, ci, errorJmp, errfunc, nny, nCcalls } = L;
  const outerMeter = embedder.meter;
  L.errorJmp = JUMP;
  L.errfunc = 0;
  L.nny = nny + 1;
  embedder.meter = meter;
  if (meter.depth === 0) machine.callFloor = L.l_G.id_counter;
  meter.enter(budget, apart);
  try {
    needSlots(L, args.length + 1);
    meter.owe(CALL_COST);
    const callee: Slot = slot(L, L.top++);
    callee.type = fn instanceof Closure ? CLOSURE : NATIVE;
    callee.value = fn;
    for (let index = 0; index < args.length; index++, L.top++) storeLua(machine, args[index], slot(L, L.top));
    ldo.luaD_call(L, top, ALL_RESULTS);
    return results(L, top);
  } catch (thrown) {
    let caught: CaughtError;
    try {
      caught = inspect(machine, thrown, ci);
    } finally {
      // Closures keep the variables of the calls that were cut short.
      L.top = Math.min(Math.max(L.top, L.ci.top), L.stack.length);
      lfunc.luaF_close(L, top);
      L.top = top;
      L.ci = ci;
      L.nCcalls = nCcalls;
    }
    recoverFromOverflow(L);
    return onCallersLine(machine, failure(machine, caught, fn));
  } finally {
    L.top = top;
    L.errorJmp = errorJmp;
    L.errfunc = errfunc;
    L.nny = nny;
    meter.leave(apart);
    embedder.meter = outerMeter;
    if (meter.depth === 0) settle(machine);
  }
}

function results(L: Thread, first: number): LuaValue {
  if (L.top <= first + 1) return L.top === first ? undefined : toHost(slot(L, first));
  return new Several(Array.from({ length: L.top - first }, (_, index) => toHost(slot(L, first + index))));
}

function settle(machine: Machine): void {
  machine.addresses = machine.carried = undefined;
  machine.memory.endCall();
  if (machine.unfinishedLine !== undefined) finishLine(machine);
}

/** What is known of an error before its stack is dropped. */
interface CaughtError {
  readonly error: TValue | string;
  readonly frames: readonly Origin[];
  readonly exhausted: boolean;
}

function inspect(machine: Machine, thrown: unknown, caller: CallInfo): CaughtError {
  const L = machine.thread;
  const frames = withCarried(machine, thrown, traceback(L, caller));
  if (thrown instanceof Exhausted || thrown instanceof Mistake) {
    return { error: thrown.message, frames, exhausted: thrown instanceof Exhausted };
  }
  if (isStackOverflow(thrown) || (thrown === JUMP && JUMP.status === ERROR_IN_HANDLER)) {
    return { error: STACK_OVERFLOW, frames, exhausted: false };
  }
  if (thrown !== JUMP) throw thrown;
  const error = copy(slot(L, L.top - 1));
  return { error, frames: withCarried(machine, error.value, frames), exhausted: false };
}

/** Engines agree on neither the class nor the words. */
function isStackOverflow(thrown: unknown): boolean {
  return (
    thrown instanceof Error &&
    ["Maximum call stack", "too much recursion"].some((words) => thrown.message.startsWith(words))
  );
}

function failure(machine: Machine, { error, frames, exhausted }: CaughtError, fn: Closure | Native): Failure {
  const innermost = frames[0] ?? (fn instanceof Closure ? definedAt(fn.p) : runningOrigin(machine));
  // With no stack left, V8 ends the whole process if it has to compile a regular expression.
  if (error === STACK_OVERFLOW) return new Failure(innermost, STACK_OVERFLOW, frames, exhausted);
  let text = typeof error === "string" ? error : errorText(machine, error);
  // The position that starts a message may be a caller's, from `error(message, 2)`. Only a true one is believed.
  // `assert` and `coroutine.wrap` each put theirs in front of an error that they pass on, so the last is the fault's.
  let named: Origin | undefined;
  for (let count = 0; count < MOST_POSITIONS; count++) {
    const next = [...frames, ...rethrownFrom(machine, text, frames[0])].find((frame) => text.startsWith(prefix(frame)));
    if (next === undefined) break;
    named = next;
    text = text.slice(prefix(next).length);
  }
  const message = text.replace(/^(C )?stack overflow$/, STACK_OVERFLOW);
  const shown = message.length > LUA_LIMITS.message ? `${message.slice(0, LUA_LIMITS.message)}…` : message;
  return new Failure(named ?? innermost, shown, frames, exhausted);
}

/** One for each coroutine that can nest, and the fault's own. */
const MOST_POSITIONS = 201;

const STACK_OVERFLOW =
  "stack overflow: calls are nested too deeply. Look for a function that calls itself without end.";

function prefix({ mod, file, line }: Origin): string {
  return `${mod}/${file}:${line}: `;
}

/** An error that was caught and raised again may name any line of the same mod. */
function rethrownFrom(machine: Machine, text: string, { mod }: Origin = NOWHERE): Origin[] {
  const [, file = "", line] = /^[^/]+\/(.+?):([1-9]\d{0,6}): /.exec(text.slice(0, LUA_LIMITS.message)) ?? [];
  return machine.environments.get(mod)?.mod.sources.has(file) ? [{ mod, file, line: Number(line) }] : [];
}

function errorText(machine: Machine, error: TValue): string {
  const plain = bytesOf(error.type === TABLE ? (error.value.field("message") ?? error) : error);
  const describe = metafield(error, TOSTRING);
  if (describe !== undefined) {
    const text = call(machine, describer(describe, error), [], LUA_LIMITS.message * 100);
    if (typeof text === "string") return text;
  }
  return plain === undefined
    ? `the error is a ${typeName(error)} value, with no message`
    : decode(plain.slice(0, 4 * LUA_LIMITS.message));
}

/** Runs `__tostring` so that its own error, which could be another such object, is never described in turn. */
function describer(describe: TValue, error: TValue): Native {
  return new Native("__tostring", (L) => {
    push(L, describe);
    push(L, error);
    const status = lapi.lua_pcallk(L, 1, 1, 0, 0, () => 0);
    return status === OK && slot(L, L.top - 1).type === STRING ? 1 : 0;
  });
}
