import { definedAt, lineOf, protoOf } from "../frames.ts";
import { calledAs } from "../library/arguments.ts";
import type { Machine } from "../machine.ts";
import { decode } from "../strings.ts";
import { type CallInfo, CLOSURE, copy, type Proto, slot, type Thread, type TValue } from "../vm.ts";
import type { Activation, Passage } from "./contract.ts";

// Fengari's numbers for a hook's events and masks.
const RETURN_EVENT = 1;
const RETURNS = 1 << 1;
const LINES = 1 << 2;

/** Follows running Lua through the interpreter's own hook. */
export class Tracer {
  private hear: ((passage: Passage) => void) | undefined;

  constructor(private readonly machine: Machine) {}

  begin(hear: (passage: Passage) => void): void {
    const { main } = this.machine;
    this.hear = hear;
    // A trace that was ended by a throw left this off.
    main.allowhook = 1;
    main.hook = (L, { event }) => this.pass(L, event === RETURN_EVENT);
    main.hookmask = RETURNS | LINES;
  }

  end(): void {
    this.hear = undefined;
    this.machine.main.hookmask = 0;
  }

  private pass(L: Thread, returning: boolean): void {
    const { hear, machine } = this;
    const { ci } = L;
    const proto = protoOf(ci);
    if (hear === undefined || proto === undefined) return;
    // Whoever hears may run Lua of their own, in coroutines too.
    this.hear = undefined;
    hear({
      origin: proto.chunk.origin(lineOf(ci, proto)),
      returning,
      depth: () => runningFrames(machine).length,
      stack: (most) => runningFrames(machine, most).map((frame) => activationOf(...frame)),
      returned: () => (returning ? returnedBy(L, proto) : []),
    });
    this.hear = hear;
  }
}

function runningFrames({ thread, resumers }: Machine, most = Infinity): [Thread, CallInfo, Proto][] {
  const frames: [Thread, CallInfo, Proto][] = [];
  for (const L of [thread, ...resumers.toReversed()]) {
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
    origin: proto.chunk.origin(lineOf(frame, proto)),
    defined: definedAt(proto),
    locals: new Map(locals),
    upvalues: new Map(upvalues),
  };
}

/** A return instruction names its first slot in A, and in B one more than the count, or 0 for all up to the top. */
function returnedBy(L: Thread, proto: Proto): TValue[] {
  const { A = 0, B = 1 } = proto.code[L.ci.l_savedpc - 1] ?? {};
  const first = L.ci.l_base + A;
  return Array.from({ length: B === 0 ? L.top - first : B - 1 }, (_, index) => copy(slot(L, first + index)));
}
