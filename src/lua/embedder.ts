import { Mistake } from "../protocol/problem.ts";
import { positionOf, runningFrame } from "./frames.ts";
import { calculate } from "./interpreter/arithmetic.ts";
import { poscall, precall } from "./interpreter/call.ts";
import { fail } from "./interpreter/errors.ts";
import { execute } from "./interpreter/execute.ts";
import { OP } from "./interpreter/instruction.ts";
import { finishOp } from "./interpreter/resume.ts";
import { standardName } from "./library/names.ts";
import { charge } from "./meter.ts";
import { parseNumber } from "./numbers/conversion.ts";
import { raise } from "./stack.ts";
import { encode, stringValue } from "./strings.ts";
import { copy, embedder, float, INTEGER, integer, LONG, type Slot, type Thread, type TValue } from "./vm.ts";

/** Making an `Error` records JavaScript's stack, which is slow. */
const MISTAKE_COST = 1200;

/** Answers the calls that the patch adds to Fengari. */
export function connectInterpreter(): void {
  Object.assign(embedder, { precall, poscall, execute, finishOp, caught, overflow, numeral, fold });
}

function caught(L: Thread, thrown: unknown): never {
  if (!(thrown instanceof Mistake)) throw thrown;
  charge(MISTAKE_COST);
  // Lua's own functions give only their direct caller's position, so none in `pcall(string.rep)`.
  const frame = standardName(L.ci.func) === undefined ? runningFrame(L.l_G.machine) : L.ci.previous;
  return raise(L, stringValue(positionOf(frame) + encode(thrown.message)));
}

function overflow(L: Thread): never {
  return fail(L, "C stack overflow");
}

function numeral(bytes: string): Slot | undefined {
  const number = parseNumber(bytes);
  return number && forCompiler(number);
}

/** The compiler numbers the operators from 0, in the order of the opcodes. */
function fold(operator: number, a: TValue, b: TValue): Slot {
  const result = float(NaN);
  calculate(OP.ADD + operator, fromCompiler(a), fromCompiler(b), result);
  return forCompiler(result);
}

function fromCompiler(number: TValue): TValue {
  return number.type === INTEGER ? integer(number.value) : number;
}

function forCompiler(number: TValue): Slot {
  const retagged: Slot = copy(number);
  if (retagged.type === LONG) retagged.type = INTEGER;
  return retagged;
}
