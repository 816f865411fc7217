import { readHandle, writeHandle } from "../classes.ts";
import { protoOf } from "../frames.ts";
import { readCell, writeCell } from "../tables/cells.ts";
import { ABSENT } from "../tables/shape.ts";
import type { Table } from "../tables/table.ts";
import { HANDLE, NIL, type Slot, storeNil, STRING, TABLE, type Thread, type TValue } from "../vm.ts";
import { assign, index } from "./indexing.ts";
import type { Instruction } from "./instruction.ts";

// What an instruction with a field's name does when its own cache has missed.

/** An `__index` chain of tables this long is followed at no charge. */
const FREE_STEPS = 4;

export function getField(L: Thread, ins: Instruction, target: TValue, to: Slot): void {
  if (target.type === HANDLE) readHandle(target.value, ins.constantC!, to, ins.field);
  else searchField(L, ins, target, to);
}

export function putField(L: Thread, ins: Instruction, target: TValue, value: TValue): void {
  if (target.type === HANDLE) writeHandle(target.value, ins.constantB!, value, ins.field);
  else placeField(L, ins, target, value);
}

function searchField(L: Thread, ins: Instruction, target: TValue, to: Slot): void {
  const field = ins.field!;
  let table: Table | undefined;
  if (target.type === TABLE) table = target.value;
  else if (target.type === STRING) table = L.l_G.machine.environments.get(protoOf(L.ci)!.chunk.mod)?.strings;

  for (let step = 0; table !== undefined && step <= FREE_STEPS; step++) {
    const { shape, values, metatable }: Table = table;
    const at = field.offsetIn(shape);
    if (at !== ABSENT && values[at] !== NIL) {
      if (step === 0) {
        ins.shapeId = shape.id;
        ins.offset = at;
      }
      return readCell(values, at, to);
    }
    if (metatable === null) return storeNil(to);
    const { indexAt } = metatable.shape;
    // An `__index` that was removed must cost what an absent one does, as a save forgets it.
    if (indexAt === ABSENT || metatable.values[indexAt] === NIL) return storeNil(to);
    table = metatable.values[indexAt] === TABLE ? (metatable.values[indexAt + 1] as Table) : undefined;
  }
  index(L, target, ins.constantC!, to);
}

function placeField(L: Thread, ins: Instruction, target: TValue, value: TValue): void {
  if (target.type !== TABLE || value.type === NIL || target.value.guard !== undefined || L.l_G.machine.watching)
    return assign(L, target, ins.constantB!, value, true);
  const table = target.value;
  table.touch();
  const { shape } = table;
  const at = ins.field!.offsetIn(shape);
  if (at !== ABSENT && table.values[at] !== NIL) {
    ins.shapeId = shape.id;
    ins.offset = at;
    ins.grown = undefined;
    return writeCell(table.values, at, value);
  }
  const isPlain = at === ABSENT && table.metatable === null && table.removed === 0;
  assign(L, target, ins.constantB!, value, true);
  if (!isPlain || table.shape.tree === undefined) return;
  ins.shapeId = shape.id;
  ins.offset = shape.end;
  ins.grown = table.shape;
}
