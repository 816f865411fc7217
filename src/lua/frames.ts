import type { Origin } from "../protocol/problem.ts";
import type { Machine } from "./machine.ts";
import { charge } from "./meter.ts";
import { type CallInfo, CLOSURE, type Proto, RUNS_LUA, type Thread } from "./vm.ts";

const MOST_FRAMES = 24;

/** The place of what no mod wrote. */
export const NOWHERE: Origin = { mod: "", file: "", line: 1 };

/** Undefined for a native's frame. */
export function protoOf(frame: CallInfo): Proto | undefined {
  return frame.callstatus & RUNS_LUA && frame.func.type === CLOSURE ? frame.func.value.p : undefined;
}

export function lineOf(frame: CallInfo, proto: Proto): number {
  return proto.lineinfo[Math.max(frame.l_savedpc - 1, 0)] ?? proto.linedefined;
}

/** `file:line: `, as Lua starts a message, or nothing for a native's frame. In bytes. */
export function positionOf(frame: CallInfo | null | undefined): string {
  const proto = frame && protoOf(frame);
  return proto ? `${proto.chunk.name}:${lineOf(frame, proto)}: ` : "";
}

/** Level 0 is the running function, and 1 its caller. */
export function frameAt(L: Thread, level: number): CallInfo | undefined {
  let frame = L.ci;
  for (let up = 0; frame.previous !== null; up++, frame = frame.previous) {
    if (up === level) return frame;
    charge(1);
  }
  return undefined;
}

/** The innermost frame that runs Lua. A coroutine may have none of its own. */
export function runningFrame(machine: Machine): CallInfo | undefined {
  let thread: Thread | undefined = machine.thread;
  for (let outer = machine.resumers.length - 1; thread !== undefined; thread = machine.resumers[outer--]) {
    for (let frame: CallInfo | null = thread.ci; frame !== null; frame = frame.previous) {
      if (frame.callstatus & RUNS_LUA) return frame;
    }
  }
  return undefined;
}

export function runningMod(machine: Machine): string {
  const frame = runningFrame(machine);
  return (frame && protoOf(frame))?.chunk.mod ?? NOWHERE.mod;
}

export function runningOrigin(machine: Machine): Origin {
  const frame = runningFrame(machine);
  const proto = frame && protoOf(frame);
  return proto ? proto.chunk.origin(lineOf(frame, proto)) : NOWHERE;
}

export function definedAt(proto: Proto): Origin {
  return proto.chunk.origin(Math.max(proto.linedefined, 1));
}

/** The innermost Lua calls of a thread, out to `stop`. */
export function traceback(L: Thread, stop: CallInfo | null = null): Origin[] {
  const origins: Origin[] = [];
  for (let frame: CallInfo | null = L.ci; frame !== null && frame !== stop; frame = frame.previous) {
    const proto = protoOf(frame);
    if (proto && origins.push(proto.chunk.origin(lineOf(frame, proto))) === MOST_FRAMES) break;
  }
  return origins;
}

/** Keeps the frames of an error that is leaving a coroutine or the compiler. */
export function carry(machine: Machine, error: unknown, frames: readonly Origin[]): void {
  machine.carried = { error, frames: withCarried(machine, error, frames) };
}

export function withCarried({ carried }: Machine, error: unknown, frames: readonly Origin[]): readonly Origin[] {
  return carried !== undefined && carried.error === error
    ? [...carried.frames, ...frames].slice(0, MOST_FRAMES)
    : frames;
}
