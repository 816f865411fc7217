import { isList, isObject, textOf } from "../../../../src/formats/editing/json.ts";
import { bareName } from "../../../../src/protocol/ids.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import type { Json } from "../../../../src/protocol/schema.ts";

export function nameOf({ id, fields }: DefinitionView): string {
  return textOf(fields["name"]) || textOf(fields["title"]) || textOf(fields["label"]) || bareName(id);
}

/** A value in a few words, for a column or a search. */
export function brief(value: Json | undefined): string {
  if (isList(value)) return value.map(brief).join(", ");
  if (isObject(value)) return "params" in value ? brief(value["id"]) : Object.values(value).map(brief).join(" ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "bigint" || Number.isInteger(value)) return String(value);
  if (typeof value === "number") return String(Number(value.toPrecision(10)));
  return (value ?? "").replace(/^[a-z0-9_-]+:(?=\S+$)/, "");
}
