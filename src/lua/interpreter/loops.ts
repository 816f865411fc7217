import { charge } from "../meter.ts";
import { toFloat, toInteger, toNumber } from "../numbers/conversion.ts";
import { add, fromFloat, type Integer, MAX_INTEGER, MIN_INTEGER, subtract } from "../numbers/integers.ts";
import { slot } from "../stack.ts";
import { FLOAT, float, integer, isInteger, type NumberValue, store, type Thread, type TValue } from "../vm.ts";
import { fail } from "./errors.ts";

// A numeric `for` keeps its counter, limit and step in three slots from `at`, and the visible variable in a fourth.

/** Makes the three all integers or all floats, with the counter a step before its start. */
export function startLoop(L: Thread, at: number): void {
  const [counter, limit, step] = [slot(L, at), slot(L, at + 1), slot(L, at + 2)];
  const bound = toNumber(limit) ?? fail(L, "'for' limit must be a number");
  if (isInteger(counter) && isInteger(step)) {
    const last = integerLimit(bound, step.value);
    const isAbove = Number(bound.value) > 0;
    // A limit that no integer reaches, on the side that the loop moves away from.
    const neverRuns = last === undefined && (isAbove ? step.value < 0 : step.value >= 0);
    store(counter, integer(subtract(neverRuns ? 0 : counter.value, step.value)));
    store(limit, integer(last ?? (isAbove ? MAX_INTEGER : MIN_INTEGER)));
    return;
  }
  const by = toFloat(step) ?? fail(L, "'for' step must be a number");
  const from = toFloat(counter) ?? fail(L, "'for' initial value must be a number");
  store(limit, float(Number(bound.value)));
  store(step, float(by));
  store(counter, float(from - by));
}

function integerLimit(limit: TValue, step: Integer): Integer | undefined {
  if (limit.type !== FLOAT) return toInteger(limit);
  return fromFloat(step < 0 ? Math.ceil(limit.value) : Math.floor(limit.value));
}

/** Whether the body runs again. */
export function stepLoop(L: Thread, at: number): boolean {
  const counter = slot(L, at) as NumberValue;
  const limit = (slot(L, at + 1) as NumberValue).value;
  const step = (slot(L, at + 2) as NumberValue).value;
  charge(1);
  const value = counter.type === FLOAT ? counter.value + Number(step) : add(counter.value, step);
  if (!(step > 0 ? value <= limit : value >= limit)) return false;
  store(counter, counter.type === FLOAT ? float(Number(value)) : integer(value));
  store(slot(L, at + 3), counter);
  return true;
}
