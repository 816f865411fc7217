import {
  greatest,
  isEqual,
  isNumeric,
  least,
  MAX_INTEGER,
  MIN_INTEGER,
  type Numeric,
  plus,
  round,
  times,
  toInteger,
} from "../protocol/numeric.ts";
import type { Schema } from "../protocol/schema.ts";
import { type Operation, PLAIN } from "./types.ts";

export type NumberField = Extract<Schema, { readonly type: "integer" | "number" }>;

/** A difference smaller than this is taken for a floating-point rounding error. */
export const TOLERANCE = 1e-9;

export function isNumberField(field: Schema | undefined): field is NumberField {
  return field?.type === "integer" || field?.type === "number";
}

export function isFiniteNumber(value: unknown): value is Numeric {
  return typeof value === "bigint" || Number.isFinite(value);
}

/** The form in which a field holds a number of its range. Undefined if it needs an integer, and this equals none. */
export function heldNumber(field: NumberField, value: Numeric): Numeric | undefined {
  const held = field.type === "integer" ? toInteger(value) : value;
  return typeof held === "bigint" && PLAIN in field ? Number(held) : held;
}

/** A number after an operation's `multiply` and `add`, neither rounded nor held to a range. */
export function exactNumber(field: NumberField, value: unknown, { multiply = 1, add }: Operation): Numeric {
  const [start, extra] = [isNumeric(value) ? value : 0, isNumeric(add) ? add : 0];
  if (field.type === "integer") {
    const product = times(start, toInteger(multiply) ?? multiply);
    // A float could not hold every digit of a large integer.
    const whole = toInteger(typeof product === "bigint" ? round(extra) : extra);
    return plus(product, whole ?? extra);
  }
  // A small whole number may have been written as a float, so only a large integer makes the result one.
  if (typeof start === "number" && typeof multiply === "number" && typeof extra === "number")
    return start * multiply + extra;
  return plus(times(start, multiply), extra);
}

/** Like `exactNumber`, after the operation's `set`. Undefined for an optional field that is cleared. */
export function numberAfter(field: NumberField, current: unknown, operation: Operation): unknown {
  const value = operation.set === false ? field.default : (operation.set ?? current);
  const isOnlySet = operation.set !== undefined && operation.multiply === undefined && operation.add === undefined;
  return isOnlySet ? value : exactNumber(field, value, operation);
}

export function roundNumber(field: NumberField, exact: Numeric): Numeric {
  if (field.type !== "integer" || typeof exact === "bigint") return exact;
  const whole = Math.round(exact + TOLERANCE);
  return toInteger(whole) ?? whole;
}

/** The nearest number that the field can hold. */
export function fitNumber(field: NumberField, exact: Numeric): Numeric {
  const fitted = least(greatest(roundNumber(field, exact) || 0, field.min ?? -Infinity), field.max ?? Infinity);
  const finite =
    field.type === "integer"
      ? least(greatest(fitted, MIN_INTEGER), MAX_INTEGER)
      : least(greatest(fitted, -Number.MAX_VALUE), Number.MAX_VALUE);
  return heldNumber(field, finite) ?? finite;
}

/** What to tell a mod whose operation takes a field past the end of its range. */
export function rangeWarning(name: string, field: Schema, current: unknown, operation: Operation): string | undefined {
  if (!isNumberField(field)) return undefined;
  const exact = numberAfter(field, current, operation);
  if (!isNumeric(exact)) return undefined;
  const [wanted, fitted] = [roundNumber(field, exact), fitNumber(field, exact)];
  if (isEqual(wanted, fitted)) return undefined;
  return `"${name}" cannot be ${wanted > fitted ? "more" : "less"} than ${fitted}, and this change stopped there.`;
}
