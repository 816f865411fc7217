import { next } from "../tables/traversal.ts";
import { FIELD_COST, type Table } from "../tables/table.ts";
import {
  CAPTURED,
  type Closure,
  copy,
  embedder,
  OK,
  OUTERMOST,
  RUNS_LUA,
  type Slot,
  store,
  storeNil,
  type Thread,
  type TValue,
} from "../vm.ts";
import { operate } from "./arithmetic.ts";
import { callNative, closeUpvalues, copyVarargs, poscall, precall, tailCall } from "./call.ts";
import { equals, lessOrEqual, lessThan } from "./comparison.ts";
import { concatenate } from "./concat.ts";
import { fillList, makeClosure, makeTable, padList } from "./constructors.ts";
import { getField, putField } from "./fields.ts";
import { assign, index, lengthOf } from "./indexing.ts";
import type { Instruction, Op } from "./instruction.ts";
import { NEXT, NEXT_ITEM } from "./iterators.ts";
import { startLoop, stepLoop } from "./loops.ts";

/**
 * Runs the running frame until it returns or yields.
 *
 * Only the common case of each instruction is here, and all the rest is a call. It is written out, with literal cases
 * and tags, because V8 inlines next to nothing into a function this large and makes a jump table only of literals.
 * `continue` goes on to the next instruction, `continue run` charges for a run of code that starts at `ins`, and
 * `continue frame` picks up whichever frame is now running.
 */
export function execute(L: Thread): void {
  const NIL = 0;
  const BOOLEAN = 1;
  const FLOAT = 3;
  const INTEGER = 19;
  const STRING = 20;
  const TABLE = 5;
  const CLOSURE = 6;
  const NATIVE = 38;
  const { stack } = L;
  const { meter } = embedder;
  const { watching, tracer } = L.l_G.machine;
  L.ci.callstatus |= OUTERMOST;

  frame: for (;;) {
    let { ci } = L;
    let base = ci.l_base;
    let upvalues = (ci.func.value as Closure).upvals;
    let ins = ci.l_code[ci.l_savedpc]!;
    run: for (;;) {
      if ((meter.fuel -= ins.cost) < 0) runOut(L, ins);
      for (; ; ins = ins.next) {
        switch (ins.op) {
          case 0 satisfies Op["MOVE"]: {
            const from = stack[base + ins.b]!;
            const to: Slot = stack[base + ins.a]!;
            to.type = from.type;
            to.value = from.value;
            continue;
          }
          case 1 satisfies Op["LOADK"]: {
            const from = ins.constantB!;
            const to: Slot = stack[base + ins.a]!;
            to.type = from.type;
            to.value = from.value;
            continue;
          }
          case 3 satisfies Op["LOADBOOL"]:
            store(stack[base + ins.a]!, ins.constantB!);
            ins = ins.target;
            continue run;
          case 4 satisfies Op["LOADNIL"]:
            for (let n = 0; n <= ins.b; n++) storeNil(stack[base + ins.a + n]!);
            continue;
          case 5 satisfies Op["GETUPVAL"]: {
            const from = upvalues[ins.b]!;
            const to: Slot = stack[base + ins.a]!;
            to.type = from.type;
            to.value = from.value;
            continue;
          }
          case 9 satisfies Op["SETUPVAL"]:
            store(upvalues[ins.b]!, stack[base + ins.a]!);
            continue;

          case 47 satisfies Op["GET_FIELD"]:
          case 48 satisfies Op["GET_UPVALUE_FIELD"]: {
            const from = ins.op === (47 satisfies Op["GET_FIELD"]) ? stack[base + ins.b]! : upvalues[ins.b]!;
            const to: Slot = stack[base + ins.a]!;
            if (from.type === TABLE && from.value.shape.id === ins.shapeId) {
              const { values } = from.value;
              const type = values[ins.offset] as number;
              if (type !== NIL) {
                to.type = type;
                to.value = values[ins.offset + 1];
                continue;
              }
            }
            getField(pause(L, ins), ins, from, to);
            continue;
          }
          case 49 satisfies Op["GET_METHOD"]: {
            const from = stack[base + ins.b]!;
            store(stack[base + ins.a + 1]!, from);
            getField(pause(L, ins), ins, from, stack[base + ins.a]!);
            continue;
          }
          case 12 satisfies Op["SELF"]: {
            const key = ins.constantC ?? stack[base + ins.c]!;
            getMethod(pause(L, ins), stack[base + ins.b]!, key, base + ins.a);
            continue;
          }
          case 6 satisfies Op["GETTABUP"]:
          case 7 satisfies Op["GETTABLE"]: {
            const from = ins.op === (7 satisfies Op["GETTABLE"]) ? stack[base + ins.b]! : upvalues[ins.b]!;
            const key = ins.constantC ?? stack[base + ins.c]!;
            const to: Slot = stack[base + ins.a]!;
            if (from.type === TABLE && key.type === INTEGER && key.value > 0 && key.value <= from.value.size) {
              const { list } = from.value;
              const at = (key.value - 1) << 1;
              const type = list[at] as number;
              if (type !== NIL) {
                to.type = type;
                to.value = list[at + 1];
                continue;
              }
            }
            index(pause(L, ins), from, key, to);
            continue;
          }
          case 50 satisfies Op["SET_FIELD"]: {
            const into = stack[base + ins.a]!;
            const value = ins.constantC ?? stack[base + ins.c]!;
            if (into.type === TABLE && value.type !== NIL && !watching) {
              const table = into.value;
              if (table.shape.id === ins.shapeId && table.guard === undefined) {
                const { values } = table;
                const { offset, grown } = ins;
                if (grown === undefined ? values[offset] !== NIL : table.metatable === null && offset < values.length) {
                  values[offset] = value.type;
                  values[offset + 1] = value.value;
                  if (grown === undefined) continue;
                  table.shape = grown;
                  meter.fuel -= FIELD_COST;
                  continue;
                }
              }
            }
            putField(pause(L, ins), ins, into, value);
            continue;
          }
          case 8 satisfies Op["SETTABUP"]:
          case 10 satisfies Op["SETTABLE"]: {
            const into = ins.op === (10 satisfies Op["SETTABLE"]) ? stack[base + ins.a]! : upvalues[ins.a]!;
            const key = ins.constantB ?? stack[base + ins.b]!;
            const value = ins.constantC ?? stack[base + ins.c]!;
            if (into.type === TABLE && key.type === INTEGER && value.type !== NIL && !watching) {
              const table = into.value;
              const at = (key.value - 1) << 1;
              if (key.value > 0 && key.value <= table.size && table.guard === undefined && table.list[at] !== NIL) {
                table.list[at] = value.type;
                table.list[at + 1] = value.value;
                continue;
              }
            }
            if (ins.field === undefined) assign(pause(L, ins), into, key, value);
            else putField(pause(L, ins), ins, into, value);
            continue;
          }
          case 11 satisfies Op["NEWTABLE"]: {
            const to: Slot = stack[base + ins.a]!;
            to.value = makeTable(pause(L, ins), ins);
            to.type = TABLE;
            continue;
          }
          case 43 satisfies Op["SETLIST"]:
            setList(L, ins, base + ins.a);
            continue;
          case 28 satisfies Op["LEN"]: {
            const of = stack[base + ins.b]!;
            const to: Slot = stack[base + ins.a]!;
            if (of.type === TABLE && of.value.metatable === null && of.value.holes === 0) {
              to.value = of.value.size;
              to.type = INTEGER;
            } else store(to, lengthOf(pause(L, ins), of));
            continue;
          }

          // `type | 16` is INTEGER for a float too.
          case 13 satisfies Op["ADD"]:
          case 14 satisfies Op["SUB"]:
          case 15 satisfies Op["MUL"]:
          case 16 satisfies Op["MOD"]:
          case 17 satisfies Op["POW"]:
          case 18 satisfies Op["DIV"]:
          case 19 satisfies Op["IDIV"]:
          case 20 satisfies Op["BAND"]:
          case 21 satisfies Op["BOR"]:
          case 22 satisfies Op["BXOR"]:
          case 23 satisfies Op["SHL"]:
          case 24 satisfies Op["SHR"]: {
            const a = ins.constantB ?? stack[base + ins.b]!;
            const b = ins.constantC ?? stack[base + ins.c]!;
            const to: Slot = stack[base + ins.a]!;
            const { op } = ins;
            if (a.type === INTEGER && b.type === INTEGER && op !== (18 satisfies Op["DIV"])) {
              const x = a.value | 0;
              const y = b.value | 0;
              let n = 0;
              let fits = true;
              if (op === (13 satisfies Op["ADD"])) fits = ((x ^ (n = (x + y) | 0)) & (y ^ n)) >= 0;
              else if (op === (14 satisfies Op["SUB"])) fits = ((x ^ y) & (x ^ (n = (x - y) | 0))) >= 0;
              else if (op === (15 satisfies Op["MUL"])) fits = (n = Math.imul(x, y)) === x * y;
              else if (op === (16 satisfies Op["MOD"]) && y > 0) n = (n = (x % y) | 0) < 0 ? (n + y) | 0 : n;
              else if (op === (19 satisfies Op["IDIV"]) && y > 0 && x >= 0) n = (x / y) | 0;
              else if (op === (20 satisfies Op["BAND"])) n = x & y;
              else if (op === (21 satisfies Op["BOR"])) n = x | y;
              else if (op === (22 satisfies Op["BXOR"])) n = x ^ y;
              else if (op === (23 satisfies Op["SHL"]) && y >= 0 && y < 32) fits = (n = x << y) >> y === x;
              else if (op === (24 satisfies Op["SHR"]) && y >= 0 && y < 32 && x >= 0) n = x >> y;
              else fits = false;
              if (fits) {
                to.type = INTEGER;
                to.value = n;
                continue;
              }
            } else if ((a.type | 16) === INTEGER && (b.type | 16) === INTEGER && op < 19 && op !== 16 && op !== 17) {
              const x = a.value as number;
              const y = b.value as number;
              to.type = FLOAT;
              if (op === (15 satisfies Op["MUL"])) to.value = x * y;
              else if (op === (13 satisfies Op["ADD"])) to.value = x + y;
              else to.value = op === (14 satisfies Op["SUB"]) ? x - y : x / y;
              continue;
            }
            operate(pause(L, ins), op, a, b, to);
            continue;
          }
          case 25 satisfies Op["UNM"]:
          case 26 satisfies Op["BNOT"]: {
            const a = stack[base + ins.b]!;
            operate(pause(L, ins), ins.op, a, a, stack[base + ins.a]!);
            continue;
          }
          case 27 satisfies Op["NOT"]: {
            const a = stack[base + ins.b]!;
            const to: Slot = stack[base + ins.a]!;
            to.value = a.type === NIL || a.value === false;
            to.type = BOOLEAN;
            continue;
          }
          case 29 satisfies Op["CONCAT"]:
            concatenate(pause(L, ins), base + ins.b, base + ins.c);
            store(stack[base + ins.a]!, stack[base + ins.b]!);
            continue;

          case 30 satisfies Op["JMP"]:
            ins = ins.target;
            continue run;
          case 51 satisfies Op["CLOSE"]:
            if (ci.callstatus & CAPTURED) closeUpvalues(L, base, ins.captured);
            ins = ins.target;
            continue run;
          case 31 satisfies Op["EQ"]: {
            const a = ins.constantB ?? stack[base + ins.b]!;
            const b = ins.constantC ?? stack[base + ins.c]!;
            let holds: boolean;
            if (a.type === INTEGER && b.type === INTEGER) holds = a.value === b.value;
            else if (((a.type ^ b.type) & 15) !== 0) holds = false;
            else if (a.type === STRING && b.type === STRING && b.value.hash.length < 64)
              holds = a.value.hash === b.value.hash;
            else holds = a.type === NIL || equals(pause(L, ins), a, b);
            ins = holds ? ins.target : ins.next;
            continue run;
          }
          case 32 satisfies Op["LT"]: {
            const a = ins.constantB ?? stack[base + ins.b]!;
            const b = ins.constantC ?? stack[base + ins.c]!;
            let holds: boolean;
            if (a.type === INTEGER && b.type === INTEGER) holds = a.value < b.value;
            else if ((a.type | 16) === INTEGER && (b.type | 16) === INTEGER) holds = a.value! < b.value!;
            else holds = lessThan(pause(L, ins), a, b);
            ins = holds ? ins.target : ins.next;
            continue run;
          }
          case 33 satisfies Op["LE"]: {
            const a = ins.constantB ?? stack[base + ins.b]!;
            const b = ins.constantC ?? stack[base + ins.c]!;
            let holds: boolean;
            if (a.type === INTEGER && b.type === INTEGER) holds = a.value <= b.value;
            else if ((a.type | 16) === INTEGER && (b.type | 16) === INTEGER) holds = a.value! <= b.value!;
            else holds = lessOrEqual(pause(L, ins), a, b);
            ins = holds ? ins.target : ins.next;
            continue run;
          }
          case 34 satisfies Op["TEST"]: {
            const a = stack[base + ins.a]!;
            ins = a.type === NIL || a.value === false ? ins.next : ins.target;
            continue run;
          }
          case 35 satisfies Op["TESTSET"]: {
            const from = stack[base + ins.b]!;
            const isFalse = from.type === NIL || from.value === false;
            if (isFalse === (ins.c === 0)) store(stack[base + ins.a]!, from);
            ins = isFalse ? ins.next : ins.target;
            continue run;
          }

          case 36 satisfies Op["CALL"]: {
            const at = base + ins.a;
            const callee = stack[at]!;
            const top = ins.b === 0 ? L.top : at + ins.b;
            ci.l_savedpc = ins.pc;
            if (callee.type === CLOSURE) {
              const { p, upvals } = callee.value;
              const code = p.decoded;
              const inner = ci.next;
              const end = at + 1 + p.maxstacksize;
              const isPlain = !p.is_vararg && top - at > p.numparams && end <= L.stack_last && tracer === undefined;
              if (isPlain && code !== null && inner !== null) {
                inner.func = callee;
                inner.funcOff = at;
                inner.top = end;
                inner.nresults = ins.c;
                inner.callstatus = RUNS_LUA;
                inner.l_code = code;
                inner.l_base = base = at + 1;
                L.ci = ci = inner;
                upvalues = upvals;
                ins = code[0]!;
                continue run;
              }
            }
            L.top = top;
            if (callee.type === NATIVE) callNative(L, callee.value, at, ins.c);
            else if (!precall(L, at, ins.c)) continue frame;
            if (L.status !== OK) return;
            ins = ins.next;
            continue run;
          }
          case 37 satisfies Op["TAILCALL"]:
            ci.l_savedpc = ins.pc;
            if (ins.b !== 0) L.top = base + ins.a + ins.b;
            tailCall(L, base + ins.a, ins.captured);
            if (L.status !== OK) return;
            continue frame;
          case 38 satisfies Op["RETURN"]: {
            const first = base + ins.a;
            const status = ci.callstatus;
            if (status & CAPTURED) closeUpvalues(L, base, ins.captured);
            if (ins.b === 2 && ci.nresults === 1) {
              const from = stack[first]!;
              const to: Slot = ci.func;
              to.type = from.type;
              to.value = from.value;
              L.top = ci.funcOff + 1;
              L.ci = ci.previous!;
            } else poscall(L, ci, first, ins.b === 0 ? L.top - first : ins.b - 1);
            if (status & OUTERMOST) return;
            continue frame;
          }
          case 44 satisfies Op["CLOSURE"]: {
            const to: Slot = stack[base + ins.a]!;
            to.value = makeClosure(pause(L, ins), ins.inner!, upvalues);
            to.type = CLOSURE;
            continue;
          }
          case 45 satisfies Op["VARARG"]:
            copyVarargs(pause(L, ins), base + ins.a, ins.b - 1);
            continue;

          case 40 satisfies Op["FORPREP"]: {
            const counter = stack[base + ins.a]!;
            const step = stack[base + ins.a + 2]!;
            const isSmall = counter.type === INTEGER && step.type === INTEGER && (counter.value | step.value) >= 0;
            if (isSmall && stack[base + ins.a + 1]!.type === INTEGER) counter.value -= step.value;
            else startLoop(pause(L, ins), base + ins.a);
            ins = ins.target;
            continue run;
          }
          case 39 satisfies Op["FORLOOP"]: {
            const at = base + ins.a;
            const counter = stack[at]!;
            const limit = stack[at + 1]!;
            const step = stack[at + 2]!;
            if (counter.type === INTEGER && limit.type === INTEGER && step.type === INTEGER) {
              const n = (counter.value | 0) + (step.value | 0);
              if (step.value > 0 ? n > limit.value : n < limit.value) ins = ins.next;
              else if ((n | 0) === n) {
                const to: Slot = stack[at + 3]!;
                to.type = INTEGER;
                to.value = counter.value = n | 0;
                ins = ins.target;
              } else ins = stepLoop(pause(L, ins), at) ? ins.target : ins.next;
            } else ins = stepLoop(pause(L, ins), at) ? ins.target : ins.next;
            continue run;
          }
          case 41 satisfies Op["TFORCALL"]: {
            const at = base + ins.a;
            const iterator = stack[at]!;
            const over = stack[at + 1]!;
            const control = stack[at + 2]!;
            const first: Slot = stack[at + 3]!;
            if (over.type === TABLE && ins.c <= 2) {
              const table = over.value;
              if (iterator.value === NEXT_ITEM && control.type === INTEGER && control.value >= 0) {
                const item = control.value << 1;
                if (control.value < table.size && table.list[item] !== NIL) {
                  const second: Slot = stack[at + 4]!;
                  second.type = table.list[item] as number;
                  second.value = table.list[item + 1];
                  first.type = INTEGER;
                  first.value = ++control.value;
                  ins = ins.target;
                  continue run;
                }
                if (table.metatable === null && control.value <= table.size) {
                  first.type = NIL;
                  first.value = null;
                  ins = ins.next;
                  continue run;
                }
              } else if (iterator.value === NEXT) {
                pause(L, ins);
                if (!next(table, control, first, stack[at + 4]!)) storeNil(first);
                ins = ins.next;
                continue run;
              }
            }
            callIterator(L, ins, at);
            if (L.status !== OK) return;
            continue frame;
          }
          case 42 satisfies Op["TFORLOOP"]: {
            const from = stack[base + ins.a + 1]!;
            if (from.type === NIL) ins = ins.next;
            else {
              const to: Slot = stack[base + ins.a]!;
              to.type = from.type;
              to.value = from.value;
              ins = ins.target;
            }
            continue run;
          }
          default:
            L.l_G.machine.tracer?.(L, ins.next);
        }
      }
    }
  }
}

/** Brings the frame up to date, before anything that may fail, allocate or call. */
function pause(L: Thread, ins: Instruction): Thread {
  const { ci } = L;
  ci.l_savedpc = ins.pc;
  L.top = ci.top;
  return L;
}

function runOut(L: Thread, ins: Instruction): void {
  pause(L, ins);
  embedder.meter.runOut();
}

function getMethod(L: Thread, self: TValue, key: TValue, at: number): void {
  // The key may lie where the object is to go.
  const name = copy(key);
  store(L.stack[at + 1]!, self);
  index(L, self, name, L.stack[at]!);
}

function setList(L: Thread, ins: Instruction, at: number): void {
  const table = L.stack[at]!.value as Table;
  const room = table.list.length >> 1;
  const count = ins.b === 0 ? L.top - at - 1 : ins.b;
  L.ci.l_savedpc = ins.pc;
  fillList(L, table, ins.c, at + 1, count);
  padList(table, room);
}

function callIterator(L: Thread, ins: Instruction, at: number): void {
  const { stack } = L;
  for (let n = 0; n < 3; n++) store(stack[at + 3 + n]!, stack[at + n]!);
  L.ci.l_savedpc = ins.pc;
  L.top = at + 6;
  embedder.meter.owe(3);
  precall(L, at + 3, ins.c);
}
