import { memo } from "../../protocol/memo.ts";
import { protoOf } from "../frames.ts";
import { codeOf } from "../interpreter/decode.ts";
import { OP } from "../interpreter/instruction.ts";
import { BASE, finishProtected } from "../library/base.ts";
import { MOST_SLOTS, resetStack, resize, SPARE_SLOTS } from "../stack.ts";
import {
  ALL_RESULTS,
  CallInfo,
  CAPTURED,
  CLOSURE,
  FLOAT,
  isFunction,
  isInteger,
  NATIVE,
  NEGATES,
  nil,
  OK,
  PROTECTS,
  type Proto,
  RUNS_LUA,
  TABLE,
  TAIL_CALLED,
  type Thread,
  type TValue,
  YIELDED,
} from "../vm.ts";

/** One call that a coroutine is waiting in. All else about it follows from these and from its function's code. */
export interface FrameImage {
  /** As `l_savedpc`, or 0 for a native. */
  readonly pc: number;
  readonly flags: number;
  /** The index in `slots` of register 0. */
  readonly base: number;
  /** From its function up to the function that it has called. */
  readonly slots: readonly TValue[];
}

/** A dead coroutine has no frames, and one that has not started has only its function. */
export interface CoroutineImage {
  /** Growing a stack is charged, so its size has to come back too. */
  readonly size: number;
  readonly isStarted: boolean;
  readonly frames: readonly FrameImage[];
}

const KEPT_FLAGS = TAIL_CALLED | NEGATES;

/** The slots are the coroutine's own, as closures may share them. */
export function imageOf(thread: Thread): CoroutineImage {
  const { stack, status, base_ci: bottom, ci: last } = thread;
  if (status !== YIELDED) {
    const isNew = status === OK && last === bottom && thread.top > 1;
    return {
      size: isNew ? stack.length : 0,
      isStarted: false,
      frames: isNew ? [{ pc: 0, flags: 0, base: 1, slots: [stack[1]!] }] : [],
    };
  }
  const frames: FrameImage[] = [];
  for (let frame = bottom; frame !== last;) {
    frame = frame.next!;
    const { funcOff, l_savedpc: pc, callstatus } = frame;
    const slots = stack.slice(funcOff, frame === last ? funcOff + 1 : frame.next!.funcOff);
    const proto = protoOf(frame);
    if (proto === undefined) frames.push({ pc: 0, flags: 0, base: 1, slots });
    else {
      const base = frame.l_base - funcOff;
      clearUnused(proto, pc, slots, base);
      frames.push({ pc, flags: callstatus & KEPT_FLAGS, base, slots });
    }
  }
  return { size: stack.length, isStarted: true, frames };
}

/** A metamethod is called above all registers, and those that are not in use hold whatever earlier calls left. */
function clearUnused({ code, inuse }: Proto, pc: number, slots: TValue[], base: number): void {
  const { opcode, A } = code[pc - 1]!;
  if (!callsMetamethod(opcode)) return;
  for (let at = base + inuse[pc - 1]!; at < slots.length; at++) slots[at] = nil();
  if (opcode === OP.SELF) slots[base + A] = nil();
}

/** `CONCAT` does too, but from just above its operands. */
function callsMetamethod(opcode: number): boolean {
  const isAccess = opcode === OP.GETTABUP || opcode === OP.GETTABLE || opcode === OP.SETTABUP || opcode === OP.SETTABLE;
  return (
    isAccess || (opcode >= OP.SELF && opcode <= OP.LEN && opcode !== OP.NOT) || (opcode >= OP.EQ && opcode <= OP.LE)
  );
}

/** What the interpreter takes on trust at one instruction. */
interface Registers {
  /** The locals that code can name, and those of them that some function captures. */
  readonly named: ReadonlySet<number>;
  readonly captured: ReadonlySet<number>;
  /** The first of the three of each numeric `for`, and the tables whose constructors have not ended. */
  readonly counters: readonly number[];
  readonly constructed: readonly number[];
}

const registersByPc = memo((_: Proto) => new Map<number, Registers>());

export function registersAt(proto: Proto, pc: number): Registers {
  const known = registersByPc(proto).get(pc);
  if (known !== undefined) return known;
  const locals = proto.locvars
    .filter(({ startpc, endpc }) => startpc < pc && pc <= endpc)
    .map(({ varname }) => varname.hash);
  const where = (holds: (name: string) => boolean): number[] =>
    locals.flatMap((name, register) => (holds(name) ? register : []));
  const named = new Set(where((name) => !name.startsWith("(")));
  const captured = proto.p.flatMap(({ upvalues }) =>
    upvalues.flatMap(({ instack, idx }) => (instack && named.has(idx) ? idx : [])),
  );
  const constructed = new Set<number>();
  const starts = new Map<number, number>();
  for (const [at, { opcode, A }] of proto.code.entries()) {
    if (opcode === OP.NEWTABLE) starts.set(A, at);
    const start = opcode === OP.SETLIST ? starts.get(A) : proto.tableends[at];
    if (start !== undefined && start < pc && pc <= at + 1) constructed.add(proto.code[start]!.A);
  }
  const registers = {
    named,
    captured: new Set(captured),
    counters: where((name) => name === "(for index)"),
    constructed: [...constructed],
  };
  registersByPc(proto).set(pc, registers);
  return registers;
}

/** Whether the interpreter could have left a coroutine so. A save may hold anything. */
export function isSound({ size, isStarted, frames }: CoroutineImage): boolean {
  if (frames.length === 0) return true;
  let used = 1;
  const isWhole = frames.every((frame, index) => {
    const { pc, flags, base, slots } = frame;
    const [fn] = slots;
    if (fn === undefined || !isFunction(fn) || (flags & ~KEPT_FLAGS) !== 0) return false;
    const top = used + (isStarted && fn.type === CLOSURE ? base + fn.value.p.maxstacksize : slots.length);
    used += slots.length;
    if (top + SPARE_SLOTS > size) return false;
    if (index === frames.length - 1) return slots.length === 1 && (isStarted ? fn.type === NATIVE : index === 0);
    return fn.type === CLOSURE ? isSoundCall(fn.value.p, frame) : pc === 0 && slots.length === 1 + firstResultOf(fn);
  });
  return isWhole && size <= 2 * MOST_SLOTS;
}

/** Of the natives only these can be yielded through. Each calls above its `true`, and `xpcall` keeps its handler below. */
function firstResultOf({ value }: TValue): number {
  return value === BASE["pcall"]!.value ? 1 : value === BASE["xpcall"]!.value ? 2 : NaN;
}

function isSoundCall(proto: Proto, { pc, base, slots }: FrameImage): boolean {
  const instruction = proto.code[pc - 1];
  if (instruction === undefined || base < 1 || (base > 1 && !proto.is_vararg)) return false;
  const { opcode, A, B, C } = instruction;
  const callee = slots.length - base;
  if (opcode === OP.CALL || opcode === OP.TAILCALL) {
    if (callee !== A) return false;
  } else if (opcode === OP.TFORCALL) {
    if (callee !== A + 3) return false;
  } else if (
    opcode === OP.CONCAT ? callee < B + 2 || callee > C + 1 : !callsMetamethod(opcode) || callee !== proto.maxstacksize
  )
    return false;
  const { counters, constructed } = registersAt(proto, pc);
  const isCounted = (register: number): boolean => {
    const three = slots.slice(base + register, base + register + 3);
    return three.length === 3 && (three.every(isInteger) || three.every(({ type }) => type === FLOAT));
  };
  const isOwnTable = (value: TValue | undefined): boolean => value?.type === TABLE && value.value.guard === undefined;
  return counters.every(isCounted) && constructed.every((register) => isOwnTable(slots[base + register]));
}

/** Makes a coroutine what a sound image shows. */
export function install(thread: Thread, { size, isStarted, frames }: CoroutineImage): void {
  resetStack(thread);
  [thread.status, thread.errfunc] = [isStarted && frames.length > 0 ? YIELDED : OK, 0];
  if (frames.length === 0) return;
  const { stack } = thread;
  stack.length = 1;
  let wanted = ALL_RESULTS;
  for (const image of frames) {
    const funcOff = stack.length;
    for (const slot of image.slots) stack.push(slot);
    if (isStarted) wanted = addFrame(thread, image, funcOff, wanted, image === frames.at(-1));
  }
  thread.top = stack.length;
  resize(thread, size);
}

/** Gives the number of results that the frame waits for. */
function addFrame(
  thread: Thread,
  { pc, flags, base, slots }: FrameImage,
  funcOff: number,
  wanted: number,
  isLast: boolean,
): number {
  const frame = new CallInfo();
  const fn = slots[0]!;
  [frame.func, frame.funcOff, frame.nresults, frame.previous] = [fn, funcOff, wanted, thread.ci];
  thread.ci = thread.ci.next = frame;
  if (fn.type === CLOSURE) {
    const { p } = fn.value;
    [frame.l_base, frame.l_code, frame.l_savedpc] = [funcOff + base, codeOf(p, false), pc];
    [frame.top, frame.callstatus] = [frame.l_base + p.maxstacksize, RUNS_LUA | CAPTURED | flags];
    const { opcode, C } = p.code[pc - 1]!;
    return opcode === OP.CALL ? C - 1 : opcode === OP.TAILCALL ? ALL_RESULTS : opcode === OP.TFORCALL ? C : 1;
  }
  frame.top = funcOff + slots.length;
  frame.extra = isLast ? funcOff : frame.top;
  if (!isLast) {
    const first = firstResultOf(fn);
    [frame.callstatus, frame.c_k, frame.c_ctx, frame.c_old_errfunc] = [
      PROTECTS,
      finishProtected,
      first,
      thread.errfunc,
    ];
    thread.errfunc = first === 2 ? funcOff + 1 : 0;
  }
  return ALL_RESULTS;
}
