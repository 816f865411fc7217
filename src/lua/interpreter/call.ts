import { checkCall, keepsFrame } from "../calls-between-mods.ts";
import { SIZES } from "../limits.ts";
import { needSlots, slot } from "../stack.ts";
import { FieldCache } from "../tables/field-cache.ts";
import { metafield } from "../tables/fields.ts";
import {
  ALL_RESULTS,
  CallInfo,
  CLOSURE,
  type Closure,
  copy,
  embedder,
  isFunction,
  NATIVE,
  type Native,
  OK,
  OUTERMOST,
  type Proto,
  RUNS_LUA,
  store,
  storeNil,
  TAIL_CALLED,
  type Thread,
} from "../vm.ts";
import { codeOf } from "./decode.ts";
import { failOnType } from "./errors.ts";

const CALL = new FieldCache("__call");
/** What a native may push without asking. */
const NATIVE_SLOTS = 8;

/**
 * Starts to call the slot `at` with those above it, up to the top. A native runs at once, and gives true: its results
 * are then in place of the function, unless it has yielded. A Lua function gets a frame, for the interpreter to run.
 */
export function precall(L: Thread, at: number, wanted: number): boolean {
  const callee = slot(L, at);
  if (callee.type === NATIVE) return callNative(L, callee.value, at, wanted);
  if (callee.type === CLOSURE) {
    checkCall(L, at, callee.value.p);
    return enterClosure(L, callee.value, at, wanted);
  }
  insertCallHandler(L, at);
  return precall(L, at, wanted);
}

function callNative(L: Thread, native: Native, at: number, wanted: number): true {
  needSlots(L, NATIVE_SLOTS);
  const frame = pushFrame(L, at, wanted, L.top + NATIVE_SLOTS, 0);
  const count = native.f(L);
  if (L.status === OK) poscall(L, frame, L.top - count, count);
  return true;
}

function enterClosure(L: Thread, { p }: Closure, at: number, wanted: number): false {
  // The shortcut in `execute.ts` asks for the same room, so both overflow at the same depth.
  needSlots(L, p.maxstacksize + (p.is_vararg ? 0 : at + 1 - L.top));
  if (p.numparams > 4 && (p.is_vararg || L.top <= at + p.numparams)) embedder.meter.owe(p.numparams >> 1);
  const base = p.is_vararg ? moveParameters(L, p, at) : at + 1;
  for (let missing = L.top; missing < base + p.numparams; missing++) storeNil(slot(L, missing));
  const frame = pushFrame(L, at, wanted, base + p.maxstacksize, RUNS_LUA);
  frame.l_base = base;
  frame.l_code = codeOf(p, L.l_G.machine.tracer !== undefined);
  frame.l_savedpc = 0;
  return false;
}

function pushFrame(L: Thread, at: number, wanted: number, top: number, status: number): CallInfo {
  const frame = L.ci.next ?? addFrame(L.ci);
  frame.func = slot(L, at);
  frame.funcOff = at;
  frame.top = top;
  frame.nresults = wanted;
  frame.callstatus = status;
  return (L.ci = frame);
}

function addFrame(previous: CallInfo): CallInfo {
  embedder.meter.hold(SIZES.frame);
  const frame = new CallInfo();
  frame.previous = previous;
  return (previous.next = frame);
}

/** The named parameters go above the others, which stay below the frame. Gives the frame's base. */
function moveParameters(L: Thread, { numparams }: Proto, at: number): number {
  const base = L.top;
  const given = Math.min(numparams, base - at - 1);
  for (let n = 0; n < given; n++) store(slot(L, L.top++), slot(L, at + 1 + n));
  return base;
}

function insertCallHandler(L: Thread, at: number): void {
  const handler = metafield(slot(L, at), CALL);
  if (handler === undefined || !isFunction(handler)) failOnType(L, slot(L, at), "call");
  needSlots(L, 1);
  embedder.meter.charge(2 + ((L.top - at) >> 1));
  for (let to = L.top++; to > at; to--) store(slot(L, to), slot(L, to - 1));
  store(slot(L, at), handler);
}

/** Ends a frame, and moves its `count` results from `first` to where its function was. */
export function poscall(L: Thread, frame: CallInfo, first: number, count: number): void {
  const { stack } = L;
  const at = frame.funcOff;
  const wanted = frame.nresults === ALL_RESULTS ? count : frame.nresults;
  L.ci = frame.previous!;
  if (wanted > 4) embedder.meter.owe(wanted >> 1);
  for (let n = 0; n < wanted; n++) {
    if (n < count) store(stack[at + n]!, stack[first + n]!);
    else storeNil(stack[at + n]!);
  }
  L.top = at + wanted;
}

/** Like `precall`, but a Lua function mostly takes over the running frame. Otherwise its results are left for a `RETURN`. */
export function tailCall(L: Thread, at: number, captured: readonly number[]): boolean {
  if (!isFunction(slot(L, at))) insertCallHandler(L, at);
  const callee = slot(L, at);
  if (callee.type !== CLOSURE || keepsFrame(L, callee.value.p)) return precall(L, at, ALL_RESULTS);
  const closure = callee.value;
  checkCall(L, at, closure.p);
  // An overflow is to be met while the frame is whole.
  needSlots(L, closure.p.maxstacksize);
  const { funcOff, nresults, callstatus, previous, l_base } = L.ci;
  closeUpvalues(L, l_base, captured);
  const count = L.top - at;
  embedder.meter.owe(count >> 1);
  for (let n = 0; n < count; n++) store(slot(L, funcOff + n), slot(L, at + n));
  L.top = funcOff + count;
  L.ci = previous!;
  enterClosure(L, closure, funcOff, nresults);
  L.ci.callstatus |= TAIL_CALLED | (callstatus & OUTERMOST);
  return false;
}

/** Leaves these registers' slots to the closures that hold them. */
export function closeUpvalues({ stack }: Thread, base: number, registers: readonly number[]): void {
  for (let n = 0; n < registers.length; n++) {
    const at = base + registers[n]!;
    stack[at] = copy(stack[at]!);
  }
}

/** Copies the running function's `...` to the slots from `to`. */
export function copyVarargs(L: Thread, to: number, wanted: number): void {
  const { func, funcOff, l_base } = L.ci;
  const first = funcOff + 1 + (func.value as Closure).p.numparams;
  const count = Math.max(0, l_base - first);
  if (wanted === ALL_RESULTS) {
    L.top = to;
    needSlots(L, count);
    embedder.meter.charge(count >> 1);
    L.top = to + count;
  }
  for (let n = 0, end = wanted === ALL_RESULTS ? count : wanted; n < end; n++) {
    if (n < count) store(slot(L, to + n), slot(L, first + n));
    else storeNil(slot(L, to + n));
  }
}
