import { isNumeric, type Numeric } from "../../src/protocol/numeric.ts";
import type { Schema } from "../../src/protocol/schema.ts";
import { type Option, optionsOf } from "../ui/select.tsx";

/** How a form asks for one value. */
export type Control =
  | { readonly type: "menu"; readonly options: readonly Option[] }
  /** A checkbox for each option. The value is the sum of those that are checked. */
  | { readonly type: "bits"; readonly options: readonly Option[] }
  | { readonly type: "slider"; readonly min: number; readonly max: number; readonly step: number }
  | { readonly type: "number"; readonly min?: Numeric; readonly max?: Numeric }
  | { readonly type: "checkbox" | "colour" | "text" | "textarea" };

interface ControlOptions {
  /** The value is a key of a text file, so it may be missing or be any text. Its control must be able to show that. */
  readonly isFileKey?: boolean;
  /** Ends a slider short of the schema's limit, where most of the range is seldom wanted. */
  readonly sliderMax?: number | undefined;
}

/** The control for one value. `ValueControl` takes lists, records and maps apart before it asks. */
export function controlFor(schema: Schema, { isFileKey, sliderMax }: ControlOptions = {}): Control {
  switch (schema.type) {
    case "boolean":
      return isFileKey || mayHaveNoValue(schema)
        ? { type: "menu", options: optionsOf(["yes", "no"]) }
        : { type: "checkbox" };
    case "choice":
      return { type: "menu", options: optionsOf(schema.choices) };
    case "colour":
      return { type: isFileKey ? "text" : "colour" };
    case "integer":
    case "number":
      return isFileKey ? rangeControl(schema, sliderMax) : { type: "number", min: schema.min, max: schema.max };
    default:
      return { type: "text" };
  }
}

export function mayHaveNoValue(schema: Schema): boolean {
  return schema.optional === true && schema.default === undefined;
}

/** A slider, unless the schema's doc gives each number a meaning. */
function rangeControl(
  schema: Schema & { readonly type: "integer" | "number" },
  sliderMax: number | undefined,
): Control {
  const usual = safeNumber(schema.default) ?? 0;
  const span = Math.abs(usual) * 4 || (schema.type === "integer" ? 20 : 1);
  const min = safeNumber(schema.min) ?? Math.min(usual < 0 ? -span : 0, (safeNumber(schema.max) ?? Infinity) - span);
  const max = sliderMax ?? safeNumber(schema.max) ?? Math.max(min, 0) + span;
  if (schema.type === "number") return { type: "slider", min, max, step: stepWithin(max - min) };

  const named = namedNumbers(schema.doc ?? "");
  const options = [...named].map(([value, label]) => ({ value: String(value), label }));
  const bits = options.filter(({ value }) => value !== "0");
  const isSum = schema.doc?.startsWith("A sum of") && bits.every(({ value }, index) => Number(value) === 2 ** index);
  if (isSum && bits.length > 0) return { type: "bits", options: bits };
  const namesAll = named.size === max - min + 1 && [...named.keys()].every((value) => value >= min && value <= max);
  return namesAll ? { type: "menu", options } : { type: "slider", min, max, step: 1 };
}

/** No slider could reach an integer beyond 2^53, such as `math.maxinteger`. */
function safeNumber(value: unknown): number | undefined {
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
