import type { Origin } from "../protocol/problem.ts";
import { copyOf, type Given } from "./given.ts";
import type { Typed } from "./types.ts";

/** Marks a record whose checked values remember their lines. */
export const LOCATED = Symbol("located");

const lines = new WeakMap<object, Given["originOf"]>();

/** For a record deep inside a field, such as a node of a dialogue, whose problems belong on its own line. */
export function located<Value>(record: Typed<Value>): Typed<Value> {
  return copyOf(record, { [LOCATED]: true });
}

export function noteLines(record: object, given: Given): void {
  lines.set(record, given.originOf);
}

/** The line of one field of a located record or, without `field`, of the record itself. */
export function lineOf(record: object, field?: string): Origin | undefined {
  const originOf = lines.get(record);
  return (field === undefined ? undefined : originOf?.(field)) ?? originOf?.();
}
