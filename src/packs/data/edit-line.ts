import { kind } from "../../schema/definition.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";

export const COLUMN = t.record(
  {
    field: required(t.string(), "The field that the column fills."),
    multiply: optional(t.number(), "A number is multiplied by this, and rounded for an integer field."),
    lower_case: optional(t.boolean(), "Text is put in lower case."),
  },
  "Column",
);

export const EDIT_LINE_FIELDS = {
  field: optional(
    t.string(),
    "For a line that repeats, the field that it adds to: a list of names, a list of records made of `columns`, or text.",
  ),
  columns: defaulted(t.list(t.union(t.string(), COLUMN)), [], "What each column fills, in order."),
};

export const EDIT_LINE = kind({
  name: "edit_line",
  doc: "What one line of a monster edit file means. Its name is the line's letter.",
  example: `define.edit_line("W", { columns = { "level", { field = "max_hp", multiply = 10 } } })`,
  fields: EDIT_LINE_FIELDS,
});
