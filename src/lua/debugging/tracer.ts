import { definedAt, protoOf } from "../frames.ts";
import { type Instruction, OP } from "../interpreter/instruction.ts";
import { calledAs } from "../library/arguments.ts";
import type { Machine } from "../machine.ts";
import { slot } from "../stack.ts";
import { decode } from "../strings.ts";
import { type CallInfo, CLOSURE, copy, type Proto, Thread, type TValue } from "../vm.ts";
import type { Activation, TraceEvent } from "./contract.ts";

/** Follows running Lua, through the traced form of each function's code. */
export class Tracer {
  private hear: ((event: TraceEvent) => void) | undefined;
  private lastThread: Thread | undefined;

  constructor(private readonly machine: Machine) {}

  begin(hear: (event: TraceEvent) => void): void {
    this.hear = hear;
    this.lastThread = undefined;
    this.machine.tracer = (L, coming) => this.step(L, coming);
  }

  end(): void {
    this.hear = this.machine.tracer = undefined;
  }

  /** A line is reported when a function starts, when the line changes, when a loop goes round, and on a resume. */
  private step(L: Thread, coming: Instruction): void {
    const { ci, top } = L;
    const proto = protoOf(ci)!;
    const last = ci.l_savedpc;
    ci.l_savedpc = coming.pc;
    if (this.hear === undefined) return;
    const isNewLine = last === 0 || coming.pc <= last || lineAt(proto, coming.pc) !== lineAt(proto, last);
    const hasSwitched = L !== this.lastThread;
    this.lastThread = L;
    if (isNewLine || hasSwitched) this.pass(L, proto, top, undefined, !isNewLine);
    if (coming.op === OP.RETURN) this.pass(L, proto, top, coming);
  }

  private pass(L: Thread, proto: Proto, top: number, returning: Instruction | undefined, resuming = false): void {
    const { hear, machine } = this;
    if (hear === undefined) return;
    // The listener may run Lua too, so tracing pauses and the stack's top is put above this frame's slots.
    this.hear = undefined;
    L.top = Math.max(top, L.ci.top);
    hear({
      origin: proto.chunk.origin(lineAt(proto, L.ci.l_savedpc)),
      returning: returning !== undefined,
      resuming,
      depth: () => framesOf(runningThreads(machine)).length,
      stack: (most) => framesOf(runningThreads(machine), most).map((frame) => activationOf(...frame)),
      returned: () => (returning ? returnedBy(L, returning, top) : []),
    });
    L.top = top;
    if (machine.tracer !== undefined) this.hear = hear;
  }
}

const DEEPEST_WAIT = 50;

export function stackOf(coroutine: object): Activation[] {
  return coroutine instanceof Thread ? framesOf([coroutine], DEEPEST_WAIT).map((frame) => activationOf(...frame)) : [];
}

/** Lua makes a function on the line of its `end`. Stepping over a call that is given one would jump there and back. */
function lineAt({ code, p, lineinfo, linedefined }: Proto, pc: number): number {
  const at = Math.max(pc - 1, 0);
  const instruction = code[at];
  return (instruction?.opcode === OP.CLOSURE ? p[instruction.Bx]?.linedefined : lineinfo[at]) ?? linedefined;
}

function runningThreads({ thread, resumers }: Machine): Thread[] {
  return [thread, ...resumers.toReversed()];
}

function framesOf(threads: readonly Thread[], most = Infinity): [Thread, CallInfo, Proto][] {
  const frames: [Thread, CallInfo, Proto][] = [];
  for (const L of threads) {
    for (let frame: CallInfo | null = L.ci; frame !== null && frames.length < most; frame = frame.previous) {
      const proto = protoOf(frame);
      if (proto) frames.push([L, frame, proto]);
    }
  }
  return frames;
}

function activationOf(L: Thread, frame: CallInfo, proto: Proto): Activation {
  const pc = frame.l_savedpc - 1;
  // The locals in scope fill the frame's first slots, in order. Those of a loop's own have names in brackets.
  const locals = proto.locvars
    .filter(({ startpc, endpc }) => startpc <= pc && pc < endpc)
    .map(({ varname }, index) => [varname.hash, copy(slot(L, frame.l_base + index))] as const)
    .filter(([name]) => !name.startsWith("("));
  const captured = frame.func.type === CLOSURE ? frame.func.value.upvals : [];
  const upvalues = proto.upvalues.flatMap(({ name }, index) => {
    const value = captured[index];
    return value === undefined || name.hash === "_ENV" ? [] : [[name.hash, copy(value)] as const];
  });
  const name = calledAs(L, frame)?.name;
  return {
    name: name === undefined || name === "?" ? undefined : decode(name),
    origin: proto.chunk.origin(lineAt(proto, frame.l_savedpc)),
    defined: definedAt(proto),
    locals: new Map(locals),
    upvalues: new Map(upvalues),
  };
}

/** A return names its first slot in `a`, and in `b` one more than the count, or 0 for all up to the top. */
function returnedBy(L: Thread, { a, b }: Instruction, top: number): TValue[] {
  const first = L.ci.l_base + a;
  return Array.from({ length: b === 0 ? top - first : b - 1 }, (_, index) => copy(slot(L, first + index)));
}
