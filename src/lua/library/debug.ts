import { positionOf, protoOf } from "../frames.ts";
import { charge } from "../meter.ts";
import { bytesOf } from "../numbers/conversion.ts";
import { push } from "../stack.ts";
import { StringBuilder } from "../strings.ts";
import { type CallInfo, NATIVE, THREAD, type Thread } from "../vm.ts";
import { argument, calledAs, checkInteger, isAbsent, natives } from "./arguments.ts";

const MOST_LEVELS = 22;

export const DEBUG = natives({
  traceback(L) {
    const first = argument(L, 1);
    const [thread, at] = first.type === THREAD ? [first.value, 2] : [L, 1];
    const message = bytesOf(argument(L, at));
    if (message === undefined && !isAbsent(L, at)) return push(L, argument(L, at));
    const level = checkInteger(L, at + 1, thread === L ? 1 : 0);

    const text = new StringBuilder();
    text.add(message === undefined ? "stack traceback:" : `${message}\nstack traceback:`);
    for (let frame = thread.ci, depth = 0; frame.previous !== null; frame = frame.previous, depth++) {
      charge(depth < level ? 1 : 100);
      if (depth === level + MOST_LEVELS) {
        text.add("\n\t...");
        break;
      }
      if (depth >= level) text.add(`\n\t${positionOf(frame) || "[C]: "}in ${describe(thread, frame)}`);
    }
    return push(L, text.finish());
  },
});

function describe(thread: Thread, frame: CallInfo): string {
  const proto = protoOf(frame);
  if (proto?.linedefined === 0) return "main chunk";
  const called = calledAs(thread, frame);
  if (called) return `${called.kind === "global" ? "function" : called.kind} '${called.name}'`;
  if (proto) return `function <${proto.chunk.name}:${proto.linedefined}>`;
  return frame.func.type === NATIVE ? `function '${frame.func.value.name}'` : "?";
}
