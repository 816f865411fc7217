import { Mistake } from "../protocol/problem.ts";
import { SIZES } from "./limits.ts";
import { copy, embedder, ERROR_IN_HANDLER, ldebug, ldo, nil, store, storeNil, Thread, type TValue } from "./vm.ts";

/** `LUAI_MAXSTACK` in the patch. */
export const MOST_SLOTS = 200_000;
/** An overflow grants these, for a message handler to run in. */
const HANDLER_SLOTS = 200;
/** Fengari pushes this many without asking. */
export const SPARE_SLOTS = 5;

/** A thread that shares the state of `L`. Its stack grows as it is used. */
export function newThread(L: Thread): Thread {
  const thread = new Thread(L.l_G);
  resetStack(thread);
  return thread;
}

export function resetStack(L: Thread): void {
  L.stack = [nil()];
  L.ci = L.base_ci;
  L.ci.next = null;
  L.top = L.ci.top = 1;
  resize(L, 2 + SPARE_SLOTS);
}

/** Makes room for `count` values above the top, or raises an error. */
export function needSlots(L: Thread, count: number): void {
  if (L.top + count > L.stack_last && !trySlots(L, count)) overflow(L);
}

export function trySlots(L: Thread, count: number): boolean {
  if (L.top + count <= L.stack_last) return true;
  const needed = L.top + count + SPARE_SLOTS;
  if (needed > MOST_SLOTS) return false;
  const { length } = L.stack;
  const size = Math.min(MOST_SLOTS, Math.max(needed, length + (length >> 1)));
  // Growing the main stack is free: it stays grown between calls, so a charge would differ after a reload.
  if (L !== L.l_G.machine.main) embedder.meter.owe(2 * (size - length));
  embedder.meter.hold((size - length) * SIZES.stackSlot);
  resize(L, size);
  return true;
}

function overflow(L: Thread): never {
  if (L.stack.length > MOST_SLOTS) ldo.luaD_throw(L, ERROR_IN_HANDLER);
  resize(L, MOST_SLOTS + HANDLER_SLOTS);
  throw new Mistake("stack overflow");
}

/** An overflow leaves the stack past its limit, where the next one would pass for an error in a message handler. */
export function recoverFromOverflow(L: Thread): void {
  if (L.stack.length <= MOST_SLOTS) return;
  let size = L.top;
  for (let frame: Thread["ci"] | null = L.ci; frame !== null; frame = frame.previous) size = Math.max(size, frame.top);
  if (size + SPARE_SLOTS > MOST_SLOTS) return;
  L.ci.next = null;
  resize(L, size + SPARE_SLOTS);
}

export function resize(L: Thread, size: number): void {
  const { stack } = L;
  if (size < stack.length) stack.length = size;
  while (stack.length < size) stack.push(nil());
  L.stack_last = size - SPARE_SLOTS;
}

export function slot(L: Thread, at: number): TValue {
  return L.stack[at]!;
}

/** Copies the value to the stack. Gives 1, for a native to return. */
export function push(L: Thread, value: TValue): number {
  store(L.stack[L.top++]!, value);
  return 1;
}

export function pop(L: Thread): TValue {
  return copy(L.stack[--L.top]!);
}

/** Calls from native code, for the first result. */
export function callValue(L: Thread, fn: TValue, ...args: TValue[]): TValue {
  needSlots(L, args.length + 1);
  embedder.meter.charge(6);
  const at = L.top;
  push(L, fn);
  for (const argument of args) push(L, argument);
  ldo.luaD_callnoyield(L, at, 1);
  return pop(L);
}

/** Raises a Lua error with any value. */
export function raise(L: Thread, error: TValue): never {
  // A message handler is called above the error.
  if (L.top + 2 > L.stack.length) resize(L, L.top + 2);
  push(L, error);
  return ldebug.luaG_errormsg(L);
}

/** Slots are reused and not cleared, so those above the top may keep garbage alive. */
export function clearAbove({ stack, ci }: Thread, top: number): void {
  ci.next = null;
  for (let at = top; at < stack.length; at++) storeNil(stack[at]!);
}
