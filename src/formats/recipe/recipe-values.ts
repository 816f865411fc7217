import { fits32Bits, numeralOf, type Numeric, parseNumeric, plus, toInteger } from "../../protocol/numeric.ts";
import type { Scalar, Schema } from "../../protocol/schema.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { describeRange } from "../text/wording.ts";

const YES = new Set(["yes", "true", "on", "y"]);
const NO = new Set(["no", "false", "off", "n"]);
const LONGEST_QUOTE = 60;

/** A value, or what was expected in its place. */
export type Reading = { readonly value: Scalar } | { readonly expected: string };

/** Reads the text after a key as a value of `schema`. */
export function readValue(text: string, schema: Schema): Reading {
  switch (schema.type) {
    case "boolean": {
      const value = readFlag(text);
      return value === undefined ? { expected: "yes or no, 1 or 0." } : { value };
    }
    case "integer":
    case "number": {
      const value = readNumber(text);
      const { min = -Infinity, max = Infinity } = schema;
      const whole = schema.type === "integer";
      if (value !== undefined && value >= min && value <= max && (!whole || toInteger(value) !== undefined))
        return { value };
      return { expected: `a ${whole ? "whole " : ""}number${describeRange(schema.min, schema.max)}.` };
    }
    case "choice": {
      const value = schema.choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
      if (value !== undefined) return { value };
      return { expected: `one of ${schema.choices.join(", ")}.${didYouMean(text, schema.choices)}` };
    }
    default:
      return { value: text };
  }
}

/** A comma before exactly three digits groups thousands; any other is a decimal comma. */
export function readNumber(text: string): Numeric | undefined {
  if (text.length > LONGEST_QUOTE) return undefined;
  const plain = /^[+-]?[1-9]\d{0,2}(,\d{3})+$/.test(text) ? text.replaceAll(",", "") : text.replace(",", ".");
  const isNumeral = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) && Number.isFinite(Number(plain));
  return isNumeral ? plus(parseNumeric(plain), 0) : undefined;
}

/** Only a large whole float may have an exponent. */
export function writeNumber(value: Numeric): string {
  if (Number.isInteger(value) && !fits32Bits(value)) return numeralOf(value);
  return plus(value, 0).toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 21 });
}

export function readFlag(text: string): boolean | undefined {
  if (YES.has(text.toLowerCase())) return true;
  if (NO.has(text.toLowerCase())) return false;
  const number = readNumber(text);
  return number === undefined ? undefined : number > 0;
}

/** A user's text in quotes, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
