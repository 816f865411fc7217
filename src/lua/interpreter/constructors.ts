import { protoOf } from "../frames.ts";
import { SIZES } from "../limits.ts";
import { slot } from "../stack.ts";
import { MOST_SHARED_KEYS } from "../tables/shape.ts";
import { Table } from "../tables/table.ts";
import { CAPTURED, Closure, embedder, nil, type Proto, type Thread, type TValue } from "../vm.ts";
import type { Instruction } from "./instruction.ts";

export function makeTable(L: Thread, ins: Instruction): Table {
  const { chunk, tablelines } = protoOf(L.ci)!;
  const table = new Table(L, chunk.mod, ins.b, Math.min(ins.c, MOST_SHARED_KEYS));
  if (L.l_G.machine.recording) table.source = { site: { chunk, lines: tablelines[ins.pc - 1] ?? [] } };
  return table;
}

/** Puts `count` slots from `first` into a new table, after the `before` items that it has been given. */
export function fillList(L: Thread, table: Table, before: number, first: number, count: number): void {
  embedder.meter.charge(count);
  table.touch();
  for (let offset = 0; offset < count; offset++) {
    const value = slot(L, first + offset);
    // A nil that replaces a field such as `[2] = x` shortens the list.
    while (table.size < before + offset) table.extendList(nil());
    if (before + offset < table.size) table.replaceItem(before + offset + 1, value);
    else table.extendList(value);
  }
}

/** Lua seeks the length of a list with holes in all the room that its constructor asked for. */
export function padList(table: Table, room: number): void {
  while (table.holes > 0 && table.size < room) table.extendList(nil());
}

export function makeClosure(L: Thread, proto: Proto): Closure {
  const { ci, stack } = L;
  const { upvalues } = proto;
  const outer = (ci.func.value as Closure).upvals;
  embedder.meter.charge(14 + 6 * upvalues.length);
  embedder.meter.hold(SIZES.closure + upvalues.length * SIZES.upvalue);
  const upvals = Array<TValue>(upvalues.length);
  for (let at = 0; at < upvalues.length; at++) {
    const { instack, idx } = upvalues[at]!;
    upvals[at] = instack ? stack[ci.l_base + idx]! : outer[idx]!;
    if (instack) L.l_G.machine.look?.ownVariables.add(upvals[at]!);
  }
  ci.callstatus |= CAPTURED;
  return new Closure(proto, upvals);
}
