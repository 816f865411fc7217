import type { Schemas } from "../protocol/schema.ts";
import { defaulted, optional, t } from "./types.ts";

const COMMON = {
  type: t.string(),
  doc: optional(t.string(), "One line that says what it is for."),
  optional: optional(t.boolean(), "It may be left out."),
  section: optional(t.string(), "Its heading in a form."),
  order: optional(t.number(), "Its place under that heading, lowest first."),
};
const RANGED = { ...COMMON, min: optional(t.number(), "The least."), max: optional(t.number(), "The most.") };
const OF_KIND = { ...COMMON, kind: t.string() };
const HOLDING = { ...COMMON, of: t.schema() };

/** What a mod may write in a schema of each type, besides a `default`. */
export const SCHEMA_FORMS: Readonly<Record<string, Schemas>> = {
  boolean: COMMON,
  integer: RANGED,
  number: RANGED,
  string: COMMON,
  colour: COMMON,
  glyph: COMMON,
  dice: COMMON,
  choice: { ...COMMON, choices: t.list(t.string()) },
  id: OF_KIND,
  entry: OF_KIND,
  changes: OF_KIND,
  list: HOLDING,
  map: { ...HOLDING, kind: optional(t.string(), "The kind that its keys are ids of.") },
  record: { ...COMMON, fields: t.map(t.schema()) },
  function: {
    ...COMMON,
    params: optional(t.map(t.schema()), "Its arguments, in order."),
    returns: optional(t.schema(), "Its result."),
  },
  handle: { ...COMMON, class: defaulted(t.choice("Entity", "Level", "Group", "Definition"), "Entity", "Of what.") },
  union: { ...COMMON, of: t.list(t.schema()) },
  table: { ...COMMON, class: optional(t.string(), "The LuaLS class that describes it.") },
  any: COMMON,
};
