import { isNumeric } from "../../src/protocol/numeric.ts";
import type { Schema } from "../../src/protocol/schema.ts";

export interface Option {
  readonly value: string;
  readonly label: string;
}

/** How a form asks for one value. */
export type Control =
  | { readonly type: "menu"; readonly options: readonly Option[] }
  /** The value is the sum of the options that are ticked. */
  | { readonly type: "ticks"; readonly options: readonly Option[] }
  | { readonly type: "slider"; readonly min: number; readonly max: number; readonly step: number }
  | { readonly type: "text" };

const YES_OR_NO = [
  { value: "yes", label: "yes" },
  { value: "no", label: "no" },
];

export function menuOf(names: readonly string[]): Control {
  return { type: "menu", options: names.map((name) => ({ value: name, label: name })) };
}

/** `reach` ends a slider short of the schema's limit, where most of the range is seldom wanted. */
export function controlFor(schema: Schema, reach?: number): Control {
  if (schema.type === "boolean") return { type: "menu", options: YES_OR_NO };
  if (schema.type === "choice") return menuOf(schema.choices);
  if (schema.type !== "integer" && schema.type !== "number") return { type: "text" };

  const usual = held(schema.default) ?? 0;
  const span = Math.abs(usual) * 4 || (schema.type === "integer" ? 20 : 1);
  const min = held(schema.min) ?? Math.min(usual < 0 ? -span : 0, (held(schema.max) ?? Infinity) - span);
  const max = reach ?? held(schema.max) ?? Math.max(min, 0) + span;
  if (schema.type === "number") return { type: "slider", min, max, step: stepWithin(max - min) };

  const named = namedNumbers(schema.doc ?? "");
  const options = [...named].map(([value, label]) => ({ value: String(value), label }));
  const bits = options.filter(({ value }) => value !== "0");
  const isSum = schema.doc?.startsWith("A sum of") && bits.every(({ value }, index) => Number(value) === 2 ** index);
  if (isSum && bits.length > 0) return { type: "ticks", options: bits };
  const namesAll = named.size === max - min + 1 && [...named.keys()].every((value) => value >= min && value <= max);
  return namesAll ? { type: "menu", options } : { type: "slider", min, max, step: 1 };
}

/** No slider could reach an integer beyond 2^53, such as `math.maxinteger`. */
function held(value: unknown): number | undefined {
  return isNumeric(value) && Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER ? Number(value) : undefined;
}

/** The meanings in a doc such as "0 rough, 1 smooth.", in the order of their numbers. */
function namedNumbers(doc: string): Map<number, string> {
  const found = [...doc.matchAll(/(?:^|[,.:;] |sum of )(\d+) ([a-z][^,.;]*)/g)];
  return new Map(found.map(([, value, label = ""]) => [Number(value), label] as const).toSorted(([a], [b]) => a - b));
}

/** A power of ten that gives a slider a hundred places or more. */
function stepWithin(range: number): number {
  return range > 0 ? Number(`1e${Math.floor(Math.log10(range)) - 2}`) : 1;
}
