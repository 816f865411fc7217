import {
  greatest,
  isNumeric,
  least,
  MAX_INTEGER,
  MIN_INTEGER,
  type Numeric,
  plus,
  times,
  toInteger,
} from "../../protocol/numeric.ts";
import type { Schema } from "../../protocol/schema.ts";
import type { Operation } from "./types.ts";

export type NumberField = Extract<Schema, { readonly type: "integer" | "number" }>;

/** Less than this is the error of floating point, and no part of a value. */
export const TOLERANCE = 1e-9;

export function isNumberField(field: Schema | undefined): field is NumberField {
  return field?.type === "integer" || field?.type === "number";
}

export function isFiniteNumber(value: unknown): value is Numeric {
  return typeof value === "bigint" || Number.isFinite(value);
}

/** A number after an operation's `multiply` and `add`, neither rounded nor held to a range. */
export function exactNumber(value: unknown, { multiply = 1, add }: Operation): Numeric {
  return plus(times(isNumeric(value) ? value : 0, multiply), isNumeric(add) ? add : 0);
}

/** Like `exactNumber`, after the operation's `set`. Undefined for an optional field that is cleared. */
export function numberAfter(field: NumberField, current: unknown, operation: Operation): unknown {
  const value = operation.set === false ? field.default : (operation.set ?? current);
  const isOnlySet = operation.set !== undefined && operation.multiply === undefined && operation.add === undefined;
  return isOnlySet ? value : exactNumber(value, operation);
}

export function roundNumber(field: NumberField, exact: Numeric): Numeric {
  if (field.type !== "integer" || typeof exact === "bigint") return exact;
  const whole = Math.round(exact + TOLERANCE);
  return toInteger(whole) ?? whole;
}

/** The nearest number that the field can hold. */
export function fitNumber(field: NumberField, exact: Numeric): Numeric {
  const fitted = least(field.max ?? Infinity, greatest(field.min ?? -Infinity, roundNumber(field, exact) || 0));
  if (field.type === "integer") return least(MAX_INTEGER, greatest(MIN_INTEGER, toInteger(fitted) ?? fitted));
  return least(Number.MAX_VALUE, greatest(-Number.MAX_VALUE, fitted));
}

/** What to tell a mod whose operation takes a field past the end of its range. */
export function rangeWarning(name: string, field: Schema, current: unknown, operation: Operation): string | undefined {
  if (!isNumberField(field)) return undefined;
  const exact = numberAfter(field, current, operation);
  if (!isNumeric(exact)) return undefined;
  const [wanted, fitted] = [roundNumber(field, exact), fitNumber(field, exact)];
  if (wanted === fitted) return undefined;
  return `"${name}" cannot be ${wanted > fitted ? "more" : "less"} than ${fitted}, and this change stopped there.`;
}
