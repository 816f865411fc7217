import { FIELD_COST } from "../tables/table.ts";
import { CAPTURED, type Closure, embedder, OK, OUTERMOST, RUNS_LUA, type Slot, type Thread } from "../vm.ts";
import type { Op } from "./instruction.ts";
import { NEXT_ITEM } from "./iterators.ts";
import { HANDLERS } from "./handlers.ts";

/**
 * Runs the running frame until it returns or yields.
 *
 * Each case is a shortcut for the common form of an instruction, and `break` hands any other form to its handler. The
 * shortcuts call nothing and the handlers are called from one place, so that V8 compiles this function quickly and once.
 * Cases and tags are literals, as only those make a jump table.
 *
 * `continue` goes on to the next instruction, `continue run` charges for the run of code that starts at `ins`, and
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
  const { stack } = L;
  const { meter } = embedder;
  const { tracer } = L.l_G.machine;
  // V8 would work out the truth of a boolean field again for each run of code.
  const watched = L.l_G.machine.watching ? 1 : 0;
  L.ci.callstatus |= OUTERMOST;

  frame: for (;;) {
    let { ci } = L;
    let upvalues = (ci.func.value as Closure).upvals;
    let ins = ci.l_code[ci.l_savedpc]!;
    run: for (;;) {
      if ((meter.fuel -= ins.cost) < 0) {
        ci.l_savedpc = ins.pc;
        meter.runOut();
      }
      for (; ; ins = ins.next) {
        const { op } = ins;
        // As a variable of the loop it would be a float, in the code that V8 switches to while the loop runs.
        const base = ci.l_base;
        switch (op) {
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
          case 5 satisfies Op["GETUPVAL"]: {
            const from = upvalues[ins.b]!;
            const to: Slot = stack[base + ins.a]!;
            to.type = from.type;
            to.value = from.value;
            continue;
          }
          case 9 satisfies Op["SETUPVAL"]: {
            if (watched > 0) break;
            const from = stack[base + ins.a]!;
            const to: Slot = upvalues[ins.b]!;
            to.type = from.type;
            to.value = from.value;
            continue;
          }

          case 47 satisfies Op["GET_FIELD"]:
          case 48 satisfies Op["GET_UPVALUE_FIELD"]: {
            const from = op === (47 satisfies Op["GET_FIELD"]) ? stack[base + ins.b]! : upvalues[ins.b]!;
            if (from.type !== TABLE || from.value.shape.id !== ins.shapeId) break;
            const { values } = from.value;
            const type = values[ins.offset] as number;
            if (type === NIL) break;
            const to: Slot = stack[base + ins.a]!;
            to.type = type;
            to.value = values[ins.offset + 1];
            continue;
          }
          case 6 satisfies Op["GETTABUP"]:
          case 7 satisfies Op["GETTABLE"]: {
            const from = op === (7 satisfies Op["GETTABLE"]) ? stack[base + ins.b]! : upvalues[ins.b]!;
            const key = ins.constantC ?? stack[base + ins.c]!;
            if (from.type !== TABLE || key.type !== INTEGER) break;
            const item = (key.value | 0) - 1;
            if (item < 0 || item >= from.value.size) break;
            const { list } = from.value;
            const type = list[item << 1] as number;
            if (type === NIL) break;
            const to: Slot = stack[base + ins.a]!;
            to.type = type;
            to.value = list[(item << 1) | 1];
            continue;
          }
          case 50 satisfies Op["SET_FIELD"]: {
            const into = stack[base + ins.a]!;
            const from = ins.constantC ?? stack[base + ins.c]!;
            if (into.type !== TABLE || from.type === NIL || watched > 0) break;
            const table = into.value;
            if (table.shape.id !== ins.shapeId || table.guard !== undefined || table.watcher !== undefined) break;
            const { values } = table;
            const { offset, grown } = ins;
            if (grown === undefined ? values[offset] === NIL : table.metatable !== null || offset >= values.length)
              break;
            values[offset] = from.type;
            values[offset + 1] = from.value;
            if (grown === undefined) continue;
            table.shape = grown;
            meter.fuel -= FIELD_COST;
            continue;
          }
          case 10 satisfies Op["SETTABLE"]: {
            const into = stack[base + ins.a]!;
            const key = ins.constantB ?? stack[base + ins.b]!;
            const from = ins.constantC ?? stack[base + ins.c]!;
            if (into.type !== TABLE || key.type !== INTEGER || from.type === NIL || watched > 0) break;
            const { list, size, guard, watcher } = into.value;
            if (watcher !== undefined) break;
            const item = (key.value | 0) - 1;
            if (item < 0 || item >= size || guard !== undefined || list[item << 1] === NIL) break;
            list[item << 1] = from.type;
            list[(item << 1) | 1] = from.value;
            continue;
          }
          case 28 satisfies Op["LEN"]: {
            const from = stack[base + ins.b]!;
            if (from.type !== TABLE || from.value.metatable !== null || from.value.holes > 0) break;
            const to: Slot = stack[base + ins.a]!;
            to.value = from.value.size;
            to.type = INTEGER;
            continue;
          }

          // `type | 16` is INTEGER for a float too.
          case 13 satisfies Op["ADD"]:
          case 14 satisfies Op["SUB"]:
          case 15 satisfies Op["MUL"]:
          case 18 satisfies Op["DIV"]: {
            const a = ins.constantB ?? stack[base + ins.b]!;
            const b = ins.constantC ?? stack[base + ins.c]!;
            const to: Slot = stack[base + ins.a]!;
            if (a.type === INTEGER && b.type === INTEGER && op !== (18 satisfies Op["DIV"])) {
              const x = a.value | 0;
              const y = b.value | 0;
              let n: number;
              if (op === (13 satisfies Op["ADD"])) {
                if (((x ^ (n = (x + y) | 0)) & (y ^ n)) < 0) break;
              } else if (op === (14 satisfies Op["SUB"])) {
                if (((x ^ y) & (x ^ (n = (x - y) | 0))) < 0) break;
              } else if ((n = Math.imul(x, y)) !== x * y) break;
              to.type = INTEGER;
              to.value = n;
              continue;
            }
            if ((a.type | 16) !== INTEGER || (b.type | 16) !== INTEGER) break;
            const x = a.value as number;
            const y = b.value as number;
            to.type = FLOAT;
            if (op === (15 satisfies Op["MUL"])) to.value = x * y;
            else if (op === (13 satisfies Op["ADD"])) to.value = x + y;
            else to.value = op === (14 satisfies Op["SUB"]) ? x - y : x / y;
            continue;
          }
          case 16 satisfies Op["MOD"]:
          case 19 satisfies Op["IDIV"]:
          case 20 satisfies Op["BAND"]:
          case 21 satisfies Op["BOR"]:
          case 22 satisfies Op["BXOR"]:
          case 23 satisfies Op["SHL"]:
          case 24 satisfies Op["SHR"]: {
            const a = ins.constantB ?? stack[base + ins.b]!;
            const b = ins.constantC ?? stack[base + ins.c]!;
            if (a.type !== INTEGER || b.type !== INTEGER) break;
            const x = a.value | 0;
            const y = b.value | 0;
            let n: number;
            if (op === (20 satisfies Op["BAND"])) n = x & y;
            else if (op === (21 satisfies Op["BOR"])) n = x | y;
            else if (op === (22 satisfies Op["BXOR"])) n = x ^ y;
            else if (x < 0 || y <= 0) break;
            else if (op === (16 satisfies Op["MOD"])) n = (x % y) | 0;
            else if (op === (19 satisfies Op["IDIV"])) n = (x / y) | 0;
            else if (y >= 32) break;
            else if (op === (24 satisfies Op["SHR"])) n = x >> y;
            else if ((n = x << y) >> y !== x) break;
            const to: Slot = stack[base + ins.a]!;
            to.type = INTEGER;
            to.value = n;
            continue;
          }
          case 27 satisfies Op["NOT"]: {
            const from = stack[base + ins.b]!;
            const to: Slot = stack[base + ins.a]!;
            to.value = from.type === NIL || from.value === false;
            to.type = BOOLEAN;
            continue;
          }

          case 30 satisfies Op["JMP"]:
            ins = ins.target;
            continue run;
          case 31 satisfies Op["EQ"]: {
            const a = ins.constantB ?? stack[base + ins.b]!;
            const b = ins.constantC ?? stack[base + ins.c]!;
            let holds: boolean;
            if (a.type === INTEGER && b.type === INTEGER) holds = (a.value | 0) === (b.value | 0);
            else if (((a.type ^ b.type) & 15) !== 0) holds = false;
            else if (a.type === STRING && b.type === STRING && b.value.hash.length < 64)
              holds = a.value.hash === b.value.hash;
            else if (a.type === NIL) holds = true;
            else break;
            ins = holds ? ins.target : ins.next;
            continue run;
          }
          case 32 satisfies Op["LT"]:
          case 33 satisfies Op["LE"]: {
            const a = ins.constantB ?? stack[base + ins.b]!;
            const b = ins.constantC ?? stack[base + ins.c]!;
            const isStrict = op === (32 satisfies Op["LT"]);
            let holds: boolean;
            if (a.type === INTEGER && b.type === INTEGER)
              holds = isStrict ? (a.value | 0) < (b.value | 0) : (a.value | 0) <= (b.value | 0);
            else if ((a.type | 16) !== INTEGER || (b.type | 16) !== INTEGER) break;
            else holds = isStrict ? a.value! < b.value! : a.value! <= b.value!;
            ins = holds ? ins.target : ins.next;
            continue run;
          }
          case 34 satisfies Op["TEST"]: {
            const from = stack[base + ins.a]!;
            ins = from.type === NIL || from.value === false ? ins.next : ins.target;
            continue run;
          }
          case 35 satisfies Op["TESTSET"]: {
            const from = stack[base + ins.b]!;
            const isFalse = from.type === NIL || from.value === false;
            if (isFalse === (ins.c === 0)) {
              const to: Slot = stack[base + ins.a]!;
              to.type = from.type;
              to.value = from.value;
            }
            ins = isFalse ? ins.next : ins.target;
            continue run;
          }

          case 36 satisfies Op["CALL"]: {
            const at = base + ins.a;
            const callee = stack[at]!;
            if (callee.type !== CLOSURE || tracer !== undefined) break;
            const { p, upvals } = callee.value;
            const code = p.decoded;
            const inner = ci.next;
            const top = at + 1 + p.maxstacksize;
            if (code === null || inner === null || p.is_vararg || ins.b <= p.numparams || top > L.stack_last) break;
            // Another mod's function may have its arguments checked.
            if (code[0]!.party !== ins.party) break;
            ci.l_savedpc = ins.pc;
            inner.func = callee;
            inner.funcOff = at;
            inner.top = top;
            inner.nresults = ins.c;
            inner.callstatus = RUNS_LUA;
            inner.l_code = code;
            inner.l_base = at + 1;
            L.ci = ci = inner;
            upvalues = upvals;
            ins = code[0]!;
            continue run;
          }
          case 38 satisfies Op["RETURN"]: {
            const wanted = ci.nresults;
            if (ci.callstatus & CAPTURED || (wanted !== 0 && (ins.b !== 2 || wanted > 1))) break;
            if (wanted !== 0) {
              const from = stack[base + ins.a]!;
              const to: Slot = ci.func;
              to.type = from.type;
              to.value = from.value;
            }
            L.top = ci.funcOff + (wanted === 0 ? 0 : 1);
            L.ci = ci.previous!;
            if (ci.callstatus & OUTERMOST) return;
            continue frame;
          }

          case 40 satisfies Op["FORPREP"]: {
            const counter = stack[base + ins.a]!;
            const step = stack[base + ins.a + 2]!;
            if (counter.type !== INTEGER || step.type !== INTEGER || stack[base + ins.a + 1]!.type !== INTEGER) break;
            const n = (counter.value | 0) - (step.value | 0);
            if ((n | 0) !== n) break;
            counter.value = n | 0;
            ins = ins.target;
            continue run;
          }
          case 39 satisfies Op["FORLOOP"]: {
            const at = base + ins.a;
            const counter = stack[at]!;
            const limit = stack[at + 1]!;
            const step = stack[at + 2]!;
            if (counter.type !== INTEGER || limit.type !== INTEGER || step.type !== INTEGER) break;
            const from = counter.value | 0;
            const by = step.value | 0;
            const n = (from + by) | 0;
            if (((from ^ n) & (by ^ n)) < 0) break;
            if (by > 0 ? n > (limit.value | 0) : n < (limit.value | 0)) ins = ins.next;
            else {
              const to: Slot = stack[at + 3]!;
              to.type = INTEGER;
              to.value = counter.value = n;
              ins = ins.target;
            }
            continue run;
          }
          case 41 satisfies Op["TFORCALL"]: {
            const at = base + ins.a;
            const over = stack[at + 1]!;
            const control = stack[at + 2]!;
            if (stack[at]!.value !== NEXT_ITEM || over.type !== TABLE || control.type !== INTEGER || ins.c > 2) break;
            const { list, size, metatable } = over.value;
            const item = control.value | 0;
            if (item < 0 || item > size) break;
            const first: Slot = stack[at + 3]!;
            if (item === size || list[item << 1] === NIL) {
              if (metatable !== null) break;
              first.type = NIL;
              first.value = null;
              ins = ins.next;
              continue run;
            }
            const second: Slot = stack[at + 4]!;
            first.type = INTEGER;
            first.value = control.value = item + 1;
            second.type = list[item << 1] as number;
            second.value = list[(item << 1) | 1];
            ins = ins.target;
            continue run;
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
        }

        // A handler may fail, allocate or call, and all of those read the frame.
        if (op !== (52 satisfies Op["TRACE"])) ci.l_savedpc = ins.pc;
        if (!ins.readsTop) L.top = ci.top;
        const status = ci.callstatus;
        const handler = HANDLERS[op]!;
        const following = handler(L, ins, base);
        if (!ins.endsRun) continue;
        if (following !== undefined) {
          ins = following;
          continue run;
        }
        if (L.status !== OK || (op === (38 satisfies Op["RETURN"]) && status & OUTERMOST)) return;
        continue frame;
      }
    }
  }
}
