import { Mistake } from "../../protocol/problem.ts";
import { runningMod, runningOrigin } from "../frames.ts";
import { indexed } from "../interpreter/indexing.ts";
import type { Machine } from "../machine.ts";
import { bytesOf } from "../numbers/conversion.ts";
import { bareFloatText } from "../numbers/numerals.ts";
import { callValue, push } from "../stack.ts";
import { decode, textValue } from "../strings.ts";
import { copy, FLOAT, nil, TABLE, tableValue, type Thread, type TValue } from "../vm.ts";
import { argument, argumentCount, checkString, natives } from "./arguments.ts";
import { standardName } from "./names.ts";
import { show } from "./tostring.ts";

const LINE_COST = 100;

export const PRINT = natives({
  print(L) {
    const { machine } = L.l_G;
    const words = Array.from({ length: argumentCount(L) }, (_, index) => printed(L, argument(L, index + 1)));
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

/** `print` goes through the global `tostring`, which a mod may replace. */
function printed(L: Thread, value: TValue): string {
  const { machine } = L.l_G;
  const globals = machine.environments.get(runningMod(machine))?.globals;
  const tostring = globals && indexed(L, tableValue(globals), textValue("tostring"));
  if (tostring === undefined || standardName(tostring) === "tostring") return show(L, value);
  const bytes = bytesOf(callValue(L, tostring, value));
  if (bytes === undefined) throw new Mistake("'tostring' must return a string to 'print'");
  return bytes;
}

function write(L: Thread, first: number): void {
  const { machine } = L.l_G;
  for (let n = first; n <= argumentCount(L); n++) {
    const value = argument(L, n);
    const bytes = value.type === FLOAT ? bareFloatText(value.value) : checkString(L, n);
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
