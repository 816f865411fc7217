import { positionOf, protoOf } from "../frames.ts";
import { charge } from "../meter.ts";
import { bytesOf } from "../numbers/conversion.ts";
import { push } from "../stack.ts";
import { StringBuilder } from "../strings.ts";
import { type CallInfo, NATIVE, TAIL_CALLED, THREAD, type Thread } from "../vm.ts";
import { argument, calledAs, checkInteger, isAbsent, natives } from "./arguments.ts";
import { standardName } from "./names.ts";

/** A long traceback keeps this many of its innermost calls, and of its outermost. */
const INNER_LEVELS = 10;
const OUTER_LEVELS = 11;

export const DEBUG = natives({
  traceback(L) {
    const first = argument(L, 1);
    const [thread, at] = first.type === THREAD ? [first.value, 2] : [L, 1];
    const message = bytesOf(argument(L, at));
    if (message === undefined && !isAbsent(L, at)) return push(L, argument(L, at));
    const level = checkInteger(L, at + 1, thread === L ? 1 : 0);

    const frames: CallInfo[] = [];
    for (let frame = thread.ci; frame.previous !== null; frame = frame.previous) frames.push(frame);
    charge(frames.length);
    const shown = level < 0 ? [] : frames.slice(level);
    const text = new StringBuilder();
    const write = (frame: CallInfo): void => {
      charge(100);
      text.add(`\n\t${positionOf(frame) || "[C]: "}in ${describe(thread, frame)}`);
      if (frame.callstatus & TAIL_CALLED) text.add("\n\t(...tail calls...)");
    };
    text.add(message === undefined ? "stack traceback:" : `${message}\nstack traceback:`);
    if (shown.length > INNER_LEVELS + OUTER_LEVELS + 1) {
      shown.slice(0, INNER_LEVELS).forEach(write);
      text.add("\n\t...");
      shown.slice(-OUTER_LEVELS).forEach(write);
    } else shown.forEach(write);
    return push(L, text.finish());
  },
});

function describe(thread: Thread, frame: CallInfo): string {
  const standard = standardName(frame.func);
  if (standard !== undefined) return `function '${standard}'`;
  const proto = protoOf(frame);
  if (proto?.linedefined === 0) return "main chunk";
  const called = calledAs(thread, frame);
  if (called) return `${called.kind === "global" ? "function" : called.kind} '${called.name}'`;
  if (proto) return `function <${proto.chunk.name}:${proto.linedefined}>`;
  return frame.func.type === NATIVE ? `function '${frame.func.value.name}'` : "?";
}
