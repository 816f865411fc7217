import { runningMod, runningOrigin } from "../frames.ts";
import type { Machine } from "../machine.ts";
import { push } from "../stack.ts";
import { decode } from "../strings.ts";
import { copy, nil, TABLE, type Thread, type TValue } from "../vm.ts";
import { argument, argumentCount, checkString, natives } from "./arguments.ts";
import { show } from "./tostring.ts";

const LINE_COST = 100;

export const PRINT = natives({
  print(L) {
    const { machine } = L.l_G;
    const words = Array.from({ length: argumentCount(L) }, (_, index) => show(L, argument(L, index + 1)));
    words.forEach((word, index) => append(machine, index === 0 ? word : `\t${word}`));
    endLine(machine);
    return 0;
  },
});

export const IO = natives({
  flush(L) {
    finishLine(L.l_G.machine);
    return push(L, standardOutput(L));
  },
  write(L) {
    write(L, 1);
    return push(L, standardOutput(L));
  },
});

/** The methods of `io.stdout` and `io.stderr`. */
export const FILE = natives({
  flush(L) {
    finishLine(L.l_G.machine);
    return push(L, argument(L, 1));
  },
  setvbuf: (L) => push(L, argument(L, 1)),
  write(L) {
    write(L, 2);
    return push(L, argument(L, 1));
  },
});

export function finishLine(machine: Machine): void {
  const line = machine.unfinishedLine;
  machine.unfinishedLine = undefined;
  if (line !== undefined) machine.host.print(line.origin, decode(line.bytes));
}

function write(L: Thread, first: number): void {
  const { machine } = L.l_G;
  for (let n = first; n <= argumentCount(L); n++) {
    const bytes = checkString(L, n);
    let start = 0;
    for (let end = bytes.indexOf("\n"); end >= 0; end = bytes.indexOf("\n", start)) {
      append(machine, bytes.slice(start, end));
      endLine(machine);
      start = end + 1;
    }
    if (start < bytes.length) append(machine, bytes.slice(start));
  }
}

function append(machine: Machine, bytes: string): void {
  const origin = runningOrigin(machine);
  if (machine.unfinishedLine?.origin.mod !== origin.mod) finishLine(machine);
  const line = (machine.unfinishedLine ??= { origin, bytes: "" });
  machine.meter.charge(10 + (bytes.length >> 2));
  machine.meter.checkLength(line.bytes.length + bytes.length);
  line.bytes += bytes;
}

function endLine(machine: Machine): void {
  append(machine, "");
  machine.meter.charge(LINE_COST);
  finishLine(machine);
}

function standardOutput({ l_G: { machine } }: Thread): TValue {
  const loaded = machine.environments.get(runningMod(machine))?.loaded;
  const io = loaded && loaded.field("io");
  return copy((io?.type === TABLE ? io.value.field("stdout") : undefined) ?? nil());
}
