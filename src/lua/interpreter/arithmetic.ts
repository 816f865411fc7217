import { pow } from "../../grid/portable-math.ts";
import { charge } from "../meter.ts";
import { toFloat, toInteger } from "../numbers/conversion.ts";
import { combine, divide, type Integer, modulo } from "../numbers/integers.ts";
import { FieldCache } from "../tables/field-cache.ts";
import { embedder, FLOAT, INTEGER, integer, isInteger, type Slot, store, type Thread, type TValue } from "../vm.ts";
import { fail, failOnType, variableOf } from "./errors.ts";
import { OP } from "./instruction.ts";
import { callBinary } from "./metamethods.ts";

/** In the order of the opcodes, from `ADD`. */
const EVENTS = "add sub mul mod pow div idiv band bor bxor shl shr unm bnot"
  .split(" ")
  .map((name) => new FieldCache(`__${name}`));

/** Any arithmetic or bitwise operation, on any operands. A unary one has the same operand twice. */
export function operate(L: Thread, op: number, a: TValue, b: TValue, to: Slot): void {
  if ((op === OP.MOD || op === OP.IDIV) && b.type === INTEGER && b.value === 0 && isInteger(a)) {
    fail(L, op === OP.MOD ? "attempt to perform 'n%0'" : "attempt to divide by zero");
  }
  if (!calculate(op, a, b, to)) store(to, callBinary(L, EVENTS[op - OP.ADD]!, a, b) ?? refuse(L, op, a, b));
}

/** False unless the operands are numbers that suit the operation, or strings that spell such. */
export function calculate(op: number, a: TValue, b: TValue, to: Slot): boolean {
  if (isInteger(a) && isInteger(b) && op !== OP.POW && op !== OP.DIV)
    store(to, integer(onIntegers(op, a.value, b.value)));
  else if (isBitwise(op)) {
    const x = toInteger(a);
    const y = x === undefined ? undefined : toInteger(b);
    if (x === undefined || y === undefined) return false;
    store(to, integer(onIntegers(op, x, y)));
  } else {
    const x = toFloat(a);
    const y = x === undefined ? undefined : toFloat(b);
    if (x === undefined || y === undefined) return false;
    to.value = onFloats(op, x, y);
    to.type = FLOAT;
  }
  return true;
}

function isBitwise(op: number): boolean {
  return op >= OP.BAND && op !== OP.UNM;
}

function onIntegers(op: number, a: Integer, b: Integer): Integer {
  if (op !== OP.MOD && op !== OP.IDIV) {
    embedder.meter.owe(3);
    return op === OP.UNM ? combine(OP.SUB, 0, a) : combine(op, a, b);
  }
  embedder.meter.owe(typeof a === "number" && typeof b === "number" ? 2 : 24);
  return op === OP.MOD ? modulo(a, b) : divide(a, b);
}

function onFloats(op: number, a: number, b: number): number {
  switch (op) {
    case OP.ADD:
      return a + b;
    case OP.SUB:
      return a - b;
    case OP.MUL:
      return a * b;
    case OP.MOD: {
      // It takes longer the further apart the two are.
      charge(Math.abs(a) > 1e18 * Math.abs(b) ? 400 : 4);
      const rest = a % b;
      return rest * b < 0 ? rest + b : rest;
    }
    case OP.POW:
      if (b !== 2 && b !== 0.5) charge(60);
      return pow(a, b);
    case OP.DIV:
      return a / b;
    case OP.IDIV:
      return Math.floor(a / b);
    default:
      return -a;
  }
}

function refuse(L: Thread, op: number, a: TValue, b: TValue): never {
  const culprit = toFloat(a) === undefined ? a : b;
  if (!isBitwise(op)) failOnType(L, culprit, "perform arithmetic on");
  if (toFloat(culprit) === undefined) failOnType(L, culprit, "perform bitwise operation on");
  return fail(L, `number${variableOf(L, toInteger(a) === undefined ? a : b)} has no integer representation`);
}
