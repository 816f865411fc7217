import { type Baseline, isSame } from "../baseline/baseline.ts";
import { protoOf } from "../frames.ts";
import { isCached } from "../guards.ts";
import { CONSTANT } from "../interpreter/decode.ts";
import { OP } from "../interpreter/instruction.ts";
import type { Machine } from "../machine.ts";
import type { Table } from "../tables/table.ts";
import { unmetered } from "../meter.ts";
import { type Closure, TABLE, type Thread, type TValue } from "../vm.ts";

/** Tells whether a field is one that the watched code has set itself. */
type IsOwn = (table: Table, key: TValue) => boolean;

/** Runs Lua, and tells whether it read `state`, or a loaded variable or field that play has changed. */
export function readsPlay(machine: Machine, isOwn: IsOwn, run: () => void): boolean {
  const outer = machine.tracer;
  let hasRead = false;
  const tracer: Machine["tracer"] = (L, coming) => {
    if (outer === undefined) L.ci.l_savedpc = coming.pc;
    else outer(L, coming);
    hasRead ||= unmetered(() => willReadPlay(machine.baseline, L, coming.pc - 1, isOwn));
  };
  machine.tracer = tracer;
  try {
    run();
  } finally {
    if (machine.tracer === tracer) machine.tracer = outer;
  }
  return hasRead;
}

function willReadPlay(baseline: Baseline, { ci, stack }: Thread, at: number, isOwn: IsOwn): boolean {
  const { code, k } = protoOf(ci)!;
  const { opcode, B, C } = code[at]!;
  const isPlays = (value: TValue, loaded: TValue): boolean =>
    !isSame(value, loaded) || (value.type === TABLE && baseline.placeOf(value.value)?.isDefault === true);
  const isUpvalue = opcode === OP.GETUPVAL || opcode === OP.GETTABUP;
  if (!isUpvalue && opcode !== OP.GETTABLE && opcode !== OP.SELF) return false;
  const from = isUpvalue ? (ci.func.value as Closure).upvals[B]! : stack[ci.l_base + B]!;
  if (isUpvalue && isPlays(from, baseline.initial(from))) return true;
  if (opcode === OP.GETUPVAL || from.type !== TABLE || isCached(from.value)) return false;
  const [table, key] = [from.value, C >= CONSTANT ? k[C - CONSTANT]! : stack[ci.l_base + C]!];
  return !isOwn(table, key) && isPlays(table.get(key), baseline.original(table).get(key));
}
