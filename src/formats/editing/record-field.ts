import type { Json, Schema, Schemas } from "../../protocol/schema.ts";
import { withoutEmptyEnd } from "../edit-file/edit-cells.ts";
import { type EditLine, type EditRecord, openingOf } from "../edit-file/edit-file.ts";
import { snakeCase } from "../mod/id.ts";
import { type FieldChange, isOperation, writtenChange } from "./change.ts";
import { cellFor, cellValue, type Column, type LineMeaning, lineMeanings, recordCells } from "./edit-columns.ts";
import { canHold } from "./edit-line-text.ts";
import { align, listOf, objectOf, sameJson, textOf } from "./json.ts";
import { RecordText } from "./record-text.ts";
import { spell } from "./spelling.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Changes a field of an edit file's record: on the line that the game has for it, or failing that on an `X` line. */
export function setRecordField(text: string, record: EditRecord, change: FieldChange, words: Vocabulary): string {
  const meanings = lineMeanings(words);
  const file = new RecordText(text, record, meanings);
  const { field, schema, wanted } = change;
  const had = record.extras.find((extra) => extra.field === field)?.value;
  const repeating = meanings.find((meaning) => meaning.field === field);
  const inColumn = meanings.filter((meaning) => !meaning.field && meaning.columns.some((each) => each.field === field));
  const names = schema.type === "list" && ["id", "string"].includes(schema.of.type) ? schema.of : undefined;

  const isUnwritten = had === undefined && repeating && file.linesOf(repeating.key).length === 0;
  if (isUnwritten && sameJson(wanted, change.below)) return text;
  if (change.reset) {
    if (repeating) for (const line of file.linesOf(repeating.key)) file.remove(line);
    file.setExtra(field, undefined);
  } else if (repeating && names && (had === undefined || isOperation(had))) {
    const below = setNames(file, repeating.key, names, change, had === undefined, words);
    file.setExtra(field, writtenChange({ ...change, below }, had, words, true));
  } else if (!repeating && !inColumn.some(({ key }) => key === "N" || file.linesOf(key).length > 0)) {
    const [alone] = inColumn.filter(({ columns }) => columns.length === 1);
    const isDone = alone && had === undefined && setColumn(file, alone, change, words);
    if (!isDone) file.setExtra(field, writtenChange(change, had, words));
  } else {
    // A box is often emptied on the way to a new value, which then belongs on the usual line again.
    const isFree = had === undefined || had === "" || (had === false && schema.type !== "boolean");
    const isDone =
      isFree &&
      (repeating
        ? setRepeated(file, repeating, change, words)
        : inColumn.some((each) => setColumn(file, each, change, words)));
    const isUnset = field === "plural" && (wanted ?? change.below ?? had ?? record.plural) === undefined;
    file.setExtra(
      field,
      isDone || isUnset ? undefined : wanted === undefined ? false : spell(schema, wanted, had, words),
    );
  }
  return file.text;
}

function setColumn(file: RecordText, { key, columns }: LineMeaning, change: FieldChange, words: Vocabulary): boolean {
  const { record } = file;
  const line = key === "N" ? openingOf(record) : file.linesOf(key).at(-1);
  const place = columns.findIndex(({ field }) => field === change.field);
  const column = columns[place];
  if (!column || change.wanted === undefined || (!line && columns.length > 1)) return false;
  const old = line?.cells ?? [];
  if (!old[place] && change.wanted === change.below) return true;
  const cell = cellFor(change.schema, column, change.wanted, old[place] ?? "", words);
  if (cell === undefined) return false;
  const all = Array.from({ length: Math.max(old.length, place + 1) }, (_, at) =>
    at === place ? cell : (old[at] ?? ""),
  );
  const cells = withoutEmptyEnd(all);
  if (!canHold(key, cells) || (key === "N" && !/^\d{0,9}$/.test(cells[0] ?? ""))) return false;
  if (line) file.put(line, cells);
  else file.add(key, cells);
  // A record's id comes from its name and number, and other definitions and saves know it by that id.
  const movesId = key === "N" && place < 2 && cell !== old[place] && snakeCase(cells[1] ?? "") !== record.id;
  if (movesId && !file.hasLine(/^\s*X\s*:\s*id\s*=/i)) file.setExtra("id", record.id);
  return true;
}

function setRepeated(file: RecordText, meaning: LineMeaning, change: FieldChange, words: Vocabulary): boolean {
  const { schema, wanted, below } = change;
  if (schema.type === "string") return setProse(file, meaning.key, textOf(wanted), textOf(below));
  if (schema.type !== "list" || schema.of.type !== "record") return false;
  const isDone = setRecords(file, meaning, schema.of.fields, listOf(wanted), words);
  // With no line of its own, a record has the inherited ones.
  return isDone && (listOf(wanted).length > 0 || listOf(below).length === 0);
}

/** A text field is its lines joined by spaces. Unchanged lines at the start and the end are kept as written. */
function setProse(file: RecordText, key: string, wanted: string, below: string): boolean {
  const lines = file.linesOf(key);
  const said = (line: EditLine | undefined): string => line?.cells.join(" ") ?? "";
  let rest = wanted;
  while (lines.length > 1 && rest.startsWith(`${said(lines[0])} `)) rest = rest.slice(said(lines.shift()).length + 1);
  while (lines.length > 1 && rest.endsWith(` ${said(lines.at(-1))}`))
    rest = rest.slice(0, -said(lines.pop()).length - 1);
  const isEmpty = wanted === "" && below === "";
  if (!isEmpty && (rest === "" || !canHold(key, [rest]))) return false;
  const first = isEmpty ? undefined : lines.shift();
  if (first) file.put(first, [rest]);
  else if (!isEmpty) file.add(key, [rest]);
  for (const line of lines) file.remove(line);
  return true;
}

function setRecords(
  file: RecordText,
  { key, columns }: LineMeaning,
  fields: Schemas,
  wanted: readonly Json[],
  words: Vocabulary,
): boolean {
  const lines = file.linesOf(key);
  const cellsOf = (item: Json, like?: EditLine): string[] | undefined =>
    recordCells(fields, columns, objectOf(item), like?.cells ?? [], words);
  const sources = align(lines, wanted, (line, item) => sameJson(cellsOf(item, line), line.cells));
  const rows = wanted.flatMap((item, place) => {
    const from = lines[sources[place] ?? -1];
    const cells = cellsOf(item, from ?? lines.at(-1));
    return cells && canHold(key, cells) ? [{ from, cells }] : [];
  });
  if (rows.length < wanted.length) return false;
  const slots = lines.filter((_, place) => sources.includes(place));
  for (const line of lines) if (!slots.includes(line)) file.remove(line);
  let after = slots[0] && slots[0].line - 1;
  for (const { from, cells } of rows) {
    const slot = from && slots.shift();
    if (slot) file.put(slot, cells, from);
    else file.add(key, cells, after);
    after = slot?.line ?? after;
  }
  return true;
}

/**
 * Edits lines of names, such as flags, which add to the inherited list, and returns the list that results.
 * Only with `adding` do they gain names and change their order. A name that the game does not know stays.
 */
function setNames(
  file: RecordText,
  key: string,
  of: Schema,
  change: FieldChange,
  adding: boolean,
  words: Vocabulary,
): Json[] {
  const [wanted, below] = [listOf(change.wanted), listOf(change.below)];
  const column: Column = { field: change.field };
  const meaning = (cell: string): string | undefined => {
    const value = cellValue(of, column, cell, words);
    return typeof value === "string" ? value : undefined;
  };
  const isKept = (cell: string): boolean => meaning(cell) === undefined || wanted.includes(meaning(cell) ?? null);
  const lines = file.linesOf(key);
  const rows = lines.map(({ cells }) => cells.filter(isKept));
  if (adding) {
    const present = new Map(
      rows
        .flat()
        .toReversed()
        .map((cell) => [meaning(cell), cell]),
    );
    const queue = wanted.flatMap((name) => {
      const cell = below.includes(name) ? undefined : cellFor(of, column, name, present.get(textOf(name)) ?? "", words);
      return cell !== undefined && canHold(key, [cell]) ? [cell] : [];
    });
    const seen = new Set<Json | undefined>([undefined, ...below]);
    for (const row of rows) {
      for (const [place, cell] of row.entries()) {
        if (!seen.has(meaning(cell))) row[place] = queue.shift() ?? cell;
        seen.add(meaning(cell));
      }
    }
    const last = rows.at(-1);
    if (last) last.push(...queue);
    else if (queue.length > 0) rows.push(queue);
  }
  for (const [place, cells] of rows.entries()) {
    const line = lines[place];
    if (!line) file.add(key, cells);
    else if (cells.length > 0 || line.cells.length === 0) file.put(line, cells);
    else file.remove(line);
  }
  return [...new Set([...below, ...rows.flat().flatMap((cell) => meaning(cell) ?? [])])];
}
