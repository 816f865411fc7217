import { setVariable } from "../look.ts";
import { slot } from "../stack.ts";
import { borderFrom } from "../tables/borders.ts";
import type { Table } from "../tables/table.ts";
import { next } from "../tables/traversal.ts";
import {
  CAPTURED,
  CLOSURE,
  type Closure,
  copy,
  embedder,
  OK,
  store,
  storeNil,
  TABLE,
  tableValue,
  type Thread,
  TValue,
} from "../vm.ts";
import { operate } from "./arithmetic.ts";
import { closeUpvalues, copyVarargs, poscall, precall, tailCall } from "./call.ts";
import { equals, lessOrEqual, lessThan } from "./comparison.ts";
import { concatenate } from "./concat.ts";
import { fillList, makeClosure, makeTable, padList } from "./constructors.ts";
import { getField, putField } from "./fields.ts";
import { assign, index, lengthOf } from "./indexing.ts";
import { type Instruction, OP } from "./instruction.ts";
import { NEXT } from "./iterators.ts";
import { startLoop, stepLoop } from "./loops.ts";

/**
 * Carries out an instruction that the loop in `execute.ts` has no shortcut for. One that ends a run of code gives the
 * instruction that starts the next, or nothing if the running frame has changed or yielded.
 */
export type OpHandler = (L: Thread, ins: Instruction, base: number) => Instruction | void;

const arithmetic: OpHandler = (L, ins, base) =>
  operate(L, ins.op, operandB(L, ins, base), operandC(L, ins, base), slot(L, base + ins.a));

const unary: OpHandler = (L, { op, a, b }, base) =>
  operate(L, op, slot(L, base + b), slot(L, base + b), slot(L, base + a));

const BY_NAME: Partial<Record<keyof typeof OP, OpHandler>> = {
  LOADNIL(L, { a, b }, base) {
    for (let n = 0; n <= b; n++) storeNil(slot(L, base + a + n));
  },
  LOADBOOL(L, ins, base) {
    store(slot(L, base + ins.a), ins.constantB!);
    return ins.target;
  },
  SETUPVAL: (L, { a, b }, base) => setVariable(L.l_G.machine, upvalue(L, b), slot(L, base + a)),

  GET_FIELD: (L, ins, base) => getField(L, ins, slot(L, base + ins.b), slot(L, base + ins.a)),
  GET_UPVALUE_FIELD: (L, ins, base) => getField(L, ins, upvalue(L, ins.b), slot(L, base + ins.a)),
  GET_METHOD(L, ins, base) {
    store(slot(L, base + ins.a + 1), slot(L, base + ins.b));
    getField(L, ins, slot(L, base + ins.b), slot(L, base + ins.a));
  },
  GETTABLE: (L, ins, base) => index(L, slot(L, base + ins.b), operandC(L, ins, base), slot(L, base + ins.a)),
  GETTABUP: (L, ins, base) => index(L, upvalue(L, ins.b), operandC(L, ins, base), slot(L, base + ins.a)),
  SELF(L, ins, base) {
    // The key may lie where the object is to go.
    const key = copy(operandC(L, ins, base));
    store(slot(L, base + ins.a + 1), slot(L, base + ins.b));
    index(L, slot(L, base + ins.b), key, slot(L, base + ins.a));
  },
  SET_FIELD: (L, ins, base) => putField(L, ins, slot(L, base + ins.a), operandC(L, ins, base)),
  SETTABLE: (L, ins, base) => assign(L, slot(L, base + ins.a), operandB(L, ins, base), operandC(L, ins, base)),
  SETTABUP(L, ins, base) {
    if (ins.field === undefined) assign(L, upvalue(L, ins.a), operandB(L, ins, base), operandC(L, ins, base));
    else putField(L, ins, upvalue(L, ins.a), operandC(L, ins, base));
  },
  NEWTABLE: (L, ins, base) => store(slot(L, base + ins.a), tableValue(makeTable(L, ins))),
  SETLIST(L, { a, b, c }, base) {
    const table = slot(L, base + a).value as Table;
    const room = table.list.length >> 1;
    fillList(L, table, c, base + a + 1, b === 0 ? L.top - base - a - 1 : b);
    padList(table, room);
  },
  END_TABLE(L, { a, b }, base) {
    const table = slot(L, base + a).value as Table;
    if (table.shape.hasIntegers || table.holes > 0) table.chooseBorder(borderFrom(table, b));
  },
  LEN: (L, { a, b }, base) => store(slot(L, base + a), lengthOf(L, slot(L, base + b))),

  UNM: unary,
  BNOT: unary,
  CONCAT(L, { a, b, c }, base) {
    concatenate(L, base + b, base + c);
    store(slot(L, base + a), slot(L, base + b));
  },
  EQ: (L, ins, base) => (equals(L, operandB(L, ins, base), operandC(L, ins, base)) ? ins.target : ins.next),
  LT: (L, ins, base) => (lessThan(L, operandB(L, ins, base), operandC(L, ins, base)) ? ins.target : ins.next),
  LE: (L, ins, base) => (lessOrEqual(L, operandB(L, ins, base), operandC(L, ins, base)) ? ins.target : ins.next),
  CLOSE(L, ins, base) {
    if (L.ci.callstatus & CAPTURED) closeUpvalues(L, base, ins.captured);
    return ins.target;
  },

  CALL(L, ins, base) {
    if (ins.b !== 0) L.top = base + ins.a + ins.b;
    return precall(L, base + ins.a, ins.c) && L.status === OK ? ins.next : undefined;
  },
  TAILCALL(L, { a, b, captured }, base) {
    if (b !== 0) L.top = base + a + b;
    tailCall(L, base + a, captured);
  },
  RETURN(L, { a, b, captured }, base) {
    if (L.ci.callstatus & CAPTURED) closeUpvalues(L, base, captured);
    poscall(L, L.ci, base + a, b === 0 ? L.top - base - a : b - 1);
  },
  CLOSURE: (L, ins, base) => store(slot(L, base + ins.a), new TValue(CLOSURE, makeClosure(L, ins.inner!))),
  VARARG: (L, { a, b }, base) => copyVarargs(L, base + a, b - 1),

  FORPREP(L, ins, base) {
    startLoop(L, base + ins.a);
    return ins.target;
  },
  FORLOOP: (L, ins, base) => (stepLoop(L, base + ins.a) ? ins.target : ins.next),
  TFORCALL(L, ins, base) {
    const at = base + ins.a;
    const over = slot(L, at + 1);
    if (slot(L, at).value === NEXT && over.type === TABLE && ins.c <= 2) {
      const key = slot(L, at + 3);
      if (!next(over.value, slot(L, at + 2), key, slot(L, at + 4), L !== L.l_G.machine.main)) storeNil(key);
      return ins.next;
    }
    for (let n = 0; n < 3; n++) store(slot(L, at + 3 + n), slot(L, at + n));
    L.top = at + 6;
    embedder.meter.owe(3);
    return precall(L, at + 3, ins.c) && L.status === OK ? ins.next : undefined;
  },

  TRACE: (L, ins) => L.l_G.machine.tracer?.(L, ins.next),
};

/** By opcode. Those that always have a shortcut never use theirs. */
export const HANDLERS: readonly OpHandler[] = Object.keys(OP).map(
  (name) => BY_NAME[name as keyof typeof OP] ?? arithmetic,
);

function operandB(L: Thread, ins: Instruction, base: number): TValue {
  return ins.constantB ?? L.stack[base + ins.b]!;
}

function operandC(L: Thread, ins: Instruction, base: number): TValue {
  return ins.constantC ?? L.stack[base + ins.c]!;
}

function upvalue(L: Thread, n: number): TValue {
  return (L.ci.func.value as Closure).upvals[n]!;
}
