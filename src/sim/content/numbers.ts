import type { Schema } from "../../protocol/schema.ts";
import type { Operation } from "./types.ts";

export type NumberField = Extract<Schema, { readonly type: "integer" | "number" }>;

/** Less than this is the error of floating point, and no part of a value. */
export const TOLERANCE = 1e-9;

export function isNumberField(field: Schema | undefined): field is NumberField {
  return field?.type === "integer" || field?.type === "number";
}

/** A number after an operation's `multiply` and `add`, neither rounded nor held to a range. */
export function exactNumber(value: unknown, { multiply = 1, add }: Operation): number {
  return (typeof value === "number" ? value : 0) * multiply + (typeof add === "number" ? add : 0);
}

/** Like `exactNumber`, after the operation's `set`. Undefined for an optional field that is cleared. */
export function numberAfter(field: NumberField, current: unknown, operation: Operation): unknown {
  const value = operation.set === false ? field.default : (operation.set ?? current);
  const isOnlySet = operation.set !== undefined && operation.multiply === undefined && operation.add === undefined;
  return isOnlySet ? value : exactNumber(value, operation);
}

export function roundNumber(field: NumberField, exact: number): number {
  return field.type === "integer" ? Math.round(exact + TOLERANCE) : exact;
}

/** The nearest number that the field can hold. */
export function fitNumber(field: NumberField, exact: number): number {
  const safe = Number.MAX_SAFE_INTEGER;
  return Math.min(field.max ?? safe, Math.max(field.min ?? -safe, roundNumber(field, exact) || 0));
}

/** What to tell a mod whose operation takes a field past the end of its range. */
export function rangeWarning(name: string, field: Schema, current: unknown, operation: Operation): string | undefined {
  if (!isNumberField(field)) return undefined;
  const exact = numberAfter(field, current, operation);
  if (typeof exact !== "number") return undefined;
  const [wanted, fitted] = [roundNumber(field, exact), fitNumber(field, exact)];
  if (wanted === fitted) return undefined;
  return `"${name}" cannot be ${wanted > fitted ? "more" : "less"} than ${fitted}, and this change stopped there.`;
}
