import { bareName } from "../../protocol/ids.ts";
import { isNumeric, numeralOf, type Numeric } from "../../protocol/numeric.ts";
import type { Json, Schema, Schemas } from "../../protocol/schema.ts";
import { multipliedCell, readCell } from "../edit-file/cell-value.ts";
import { withoutEmptyEnd } from "../edit-file/edit-cells.ts";
import { type JsonObject, listOf, member, objectOf, sameJson, textOf } from "./json.ts";
import { fullColour } from "../text/colour.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Column {
  readonly field: string;
  readonly multiply?: Numeric;
  readonly lowerCase?: boolean;
}

/** What a game's `edit_line` says that a letter means. */
export interface LineMeaning {
  readonly key: string;
  /** The field that a repeating line adds to. */
  readonly field?: string;
  readonly columns: readonly Column[];
}

export function lineMeanings(words: Vocabulary): LineMeaning[] {
  const meanings = words.definitions("edit_line").map(({ id, fields }) => ({
    key: bareName(id).toUpperCase(),
    field: textOf(fields["field"]) || undefined,
    columns: listOf(fields["columns"]).map((column): Column => {
      if (typeof column === "string") return { field: column };
      const { field, multiply, lower_case } = objectOf(column);
      return { field: textOf(field), lowerCase: lower_case === true, ...(isNumeric(multiply) && { multiply }) };
    }),
  }));
  return [...new Map(meanings.map((meaning) => [meaning.key, meaning])).values()];
}

/** What a cell is loaded as. */
export function cellValue(schema: Schema, column: Column, text: string, words: Vocabulary): unknown {
  if (text === "") return undefined;
  if (schema.type === "id") return words.match(schema.kind, text);
  const value = readCell(schema, column.lowerCase ? text.toLowerCase() : text);
  if (typeof value === "string" && schema.type === "colour") return fullColour(value);
  if (!isNumeric(value) || column.multiply === undefined) return value;
  return multipliedCell(schema, value, column.multiply);
}

/** The text of a cell that loads as `value`, in the case and notation of `old`. Undefined if there is none. */
export function cellFor(
  schema: Schema,
  column: Column,
  value: Json,
  old: string,
  words: Vocabulary,
): string | undefined {
  return [old, ...spellings(schema, column, value, old)].find(
    (text) => cellValue(schema, column, text, words) === value,
  );
}

/** The cells of a line that gives one record of a list, such as a blow. */
export function recordCells(
  fields: Schemas,
  columns: readonly Column[],
  record: JsonObject,
  old: readonly string[],
  words: Vocabulary,
): string[] | undefined {
  const hasColumn = (name: string): boolean => columns.some(({ field }) => field === name);
  const isHeld = ([name, value]: [string, Json]): boolean =>
    hasColumn(name) || sameJson(value, member(fields, name)?.default);
  if (!Object.entries(record).every(isHeld)) return undefined;
  const cells = columns.map((column, place) => {
    const [schema, value] = [member(fields, column.field), member(record, column.field)];
    if (!schema || value === undefined) return "";
    const isLeftOut = old.length > 0 && !old[place] && sameJson(value, schema.default);
    return isLeftOut ? "" : cellFor(schema, column, value, old[place] ?? "", words);
  });
  return cells.every((cell) => cell !== undefined) ? withoutEmptyEnd(cells) : undefined;
}

function spellings(schema: Schema, column: Column, value: Json, old: string): string[] {
  if (typeof value === "boolean") return [casedLike(old || "Yes", value ? "yes" : "no")];
  if (isNumeric(value)) {
    const divided = (Number(value) / Number(column.multiply ?? 1)).toFixed(6);
    const quotient = typeof value === "bigint" ? String(Number(divided)) : numeralOf(Number(divided));
    return [quotient, numeralOf(value)];
  }
  const text = textOf(value);
  if (schema.type === "id") return [casedLike(old, bareName(text)), text];
  if (schema.type === "colour" && old.startsWith("$")) return [text.replace(/#(..)(..)(..)/, "$$$3$2$1").toUpperCase()];
  return [schema.type === "choice" || column.lowerCase ? casedLike(old, text) : text];
}

function casedLike(model: string, text: string): string {
  if (!/^[A-Z]/.test(model)) return text;
  return model === model.toUpperCase() ? text.toUpperCase() : text.charAt(0).toUpperCase() + text.slice(1);
}
