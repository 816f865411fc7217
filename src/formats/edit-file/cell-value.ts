import { type Numeric, parseNumeric, round, times } from "../../protocol/numeric.ts";
import type { Schema } from "../../protocol/schema.ts";

/** The value that a cell's text means for a field. Text that means nothing is passed on, for the checker to refuse. */
export function readCell(schema: Schema, text: string): unknown {
  switch (schema.type) {
    case "boolean":
      return /^(y|yes|true|1)$/i.test(text) || (/^(n|no|false|0)$/i.test(text) ? false : text);
    case "integer":
    case "number":
      return /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) ? parseNumeric(text) : text;
    case "colour":
      // Kharne writes colours as Delphi does, blue first, sometimes after a zero byte.
      return text.replace(/^\$(?:00)?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i, "#$3$2$1");
    case "choice":
      return schema.choices.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? text;
    default:
      return text;
  }
}

/** A cell's number, for a column that has a `multiply`. */
export function multipliedCell(schema: Schema, value: Numeric, multiply: Numeric): Numeric {
  const product = times(value, multiply);
  return schema.type === "integer" ? round(product) : product;
}
