import { writeLuaLiteral } from "../../formats/lua/lua-writer.ts";
import type { Numeric } from "../../protocol/numeric.ts";
import type { Schema } from "../../protocol/schema.ts";

/** A value's doc on one line, with what its Lua type cannot say: its meaning, its range and its default. */
export function describe(schema: Schema, doc = schema.doc ?? ""): string {
  const initial = schema.default === undefined ? "" : `Default: \`${writeLuaLiteral(schema.default)}\`.`;
  return oneLine([doc, limits(schema), initial].join(" "));
}

/** Docs come from mods too, and a line break in one would end its comment or its table row. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

function limits(schema: Schema): string {
  switch (schema.type) {
    case "integer":
    case "number":
      return range(schema.min, schema.max);
    case "id":
      return `Id of: \`${schema.kind}\`.`;
    case "entry":
      return `Id of: \`${schema.kind}\`, alone or in a table with its params.`;
    case "dice":
      return 'Dice, such as `"2d6+1"`.';
    case "list":
    case "map":
      return limits(schema.of);
    default:
      return "";
  }
}

function range(min: Numeric | undefined, max: Numeric | undefined): string {
  if (min === undefined) return max === undefined ? "" : `At most ${max}.`;
  return max === undefined ? `At least ${min}.` : `From ${min} to ${max}.`;
}
