// A mod reads a field after flags, equipment and statuses, and assigns to it in the same terms. Their share is taken
// out again here, or `e.max_hp = e.max_hp + 1` would make a passing bonus permanent.
import { fromBigInt, isEqual, isNumeric, minus, type Numeric, plus } from "../../protocol/numeric.ts";
import type { Schema } from "../../protocol/schema.ts";
import type { Content } from "../../schema/definition.ts";
import { isPlainObject, isIdenticalValue, own } from "../../schema/given.ts";
import {
  fitNumber,
  heldNumber,
  isNumberField,
  numberAfter,
  type NumberField,
  roundNumber,
  TOLERANCE,
} from "../../schema/numbers.ts";
import { itemKey } from "../../schema/operations.ts";
import type { Operation, Values } from "../../schema/types.ts";
import type { Entity } from "../entity.ts";
import { operationsOn, ownValue } from "./fields.ts";

/** The value that an entity must have of its own for a field to read as `wanted`. */
export function ownValueFor(content: Content, entity: Entity, name: string, field: Schema, wanted: unknown): unknown {
  const operations = operationsOn(content, entity, name);
  // A faction's number is an id, so arithmetic on it would make no sense.
  if (operations.length === 0 || name === "faction") return wanted;
  const [mine, shown] = [ownValue(content, entity, name), entity.fields[name]];
  if (isNumberField(field) && isNumeric(wanted) && isNumeric(shown)) {
    return ownNumber(field, isNumeric(mine) ? mine : 0, shown, wanted, operations);
  }
  if (field.type === "list" && Array.isArray(wanted)) return ownList(listOf(mine), listOf(shown), wanted);
  if (field.type === "map" && isPlainObject(wanted)) return ownMap(mapOf(mine), mapOf(shown), wanted);
  return wanted;
}

/** The result may be a fraction, or out of range: under a doubling, 21 is twice 10.5. */
function ownNumber(
  field: NumberField,
  mine: Numeric,
  shown: Numeric,
  wanted: Numeric,
  operations: readonly Operation[],
): Numeric {
  const factor = operations.reduce(
    (product, { set, multiply = 1 }) => (set === undefined ? product * Number(multiply) : 0),
    1,
  );
  const after = (start: Numeric): Numeric => {
    const end = operations.reduce<unknown>((value, each) => numberAfter(field, value, each), start);
    return isNumeric(end) ? end : NaN;
  };
  const [exact, difference] = [after(mine), minus(wanted, shown)];
  // While the field is set outright or held at the end of its range, no value of its own would read differently.
  const isFixed = factor === 0 || !isEqual(fitNumber(field, exact), roundNumber(field, exact));
  let result = isFixed ? plus(fitNumber(field, mine), difference) : plus(mine, divided(difference, factor));
  // Beside a huge old value, the difference has lost the digits of the new one.
  const isHuge = [mine, shown, wanted].some((number) => Math.abs(Number(number)) > 0x8000_0000);
  if (isHuge && factor !== 0) result = wanted === shown ? mine : divided(minus(wanted, after(0)), factor);
  if (typeof result === "bigint") return result;
  if (!Number.isFinite(result)) return mine;
  if (Math.abs(result - Math.round(result)) >= TOLERANCE) return result;
  return heldNumber(field, Math.round(result)) ?? result;
}

/** Exact where the factor goes into a large integer. */
function divided(amount: Numeric, factor: number): Numeric {
  const isExact = typeof amount === "bigint" && Number.isInteger(factor) && amount % BigInt(factor) === 0n;
  return isExact ? fromBigInt(amount / BigInt(factor)) : Number(amount) / factor;
}

/** Leaves out the items that flags, equipment or statuses added, and puts back those that they removed. */
function ownList(mine: readonly unknown[], shown: readonly unknown[], wanted: readonly unknown[]): readonly unknown[] {
  const list = without(wanted, without(shown, mine));
  const isReplaced = shown.length > 0 && without(wanted, shown).length === wanted.length;
  for (const item of isReplaced ? [] : without(without(mine, shown), list)) list.splice(mine.indexOf(item), 0, item);
  return Object.freeze(list);
}

/** Takes one equal item from a list for each of `others`. */
function without(list: readonly unknown[], others: readonly unknown[]): unknown[] {
  const counts = new Map<unknown, number>();
  for (const key of others.map(itemKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return list.filter((item) => {
    const key = itemKey(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}

function ownMap(mine: Values, shown: Values, wanted: Values): Values {
  const hidden = Object.entries(mine).filter(([key]) => own(shown, key) === undefined);
  const kept = Object.entries(wanted).map(([key, value]) => {
    return [key, isIdenticalValue(value, own(shown, key)) ? own(mine, key) : value] as const;
  });
  return Object.freeze(Object.fromEntries([...hidden, ...kept].filter(([, value]) => value !== undefined)));
}

function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

function mapOf(value: unknown): Values {
  return isPlainObject(value) ? value : {};
}
