import type { Json } from "../../protocol/schema.ts";
import { writeKey, writeLuaLiteral } from "../lua/lua-writer.ts";
import { align, isList, sameJson } from "./json.ts";
import { indentAt, insertItem, removeItem, reorderItems, rescuedComments, splice } from "./lua-items.ts";
import { type Item, literalAt, readTable, type Table } from "./lua-source.ts";

/** A longer table is written with an item on each line. */
const WIDEST = 90;

/** The indentation of the line that a value starts on or, where a value must keep to one line, nothing. */
type Indent = string | undefined;

/** Changes a Lua value into another with as few edits as it can, so that comments and layout stay. */
export function rewriteLiteral(source: string, wanted: Json, indent: Indent): string {
  if (sameJson(literalAt(source, { start: 0, end: source.length }), wanted)) return source;
  const table = editableTable(source);
  if (!table || !isTable(wanted)) {
    const written = write(wanted, indent);
    return source.startsWith("'") && /^"[^'\\]*"$/.test(written) ? `'${written.slice(1, -1)}'` : written;
  }
  const { positional, named } = partsOf(wanted);
  let text = rewritePositions(source, positional, indent);
  const keys = new Set([...named.keys(), ...table.items.flatMap(({ key }) => key ?? [])]);
  for (const key of keys) text = setKey(text, tableIn(text), key, named.get(key), indent);
  return text;
}

/** Sets one key of a table in `text`, or with `undefined` takes it away. */
export function setKey(text: string, table: Table, key: string, wanted: Json | undefined, indent: Indent): string {
  const item = table.items.findLast((each) => each.key === key);
  if (wanted === undefined) return item ? removeItem(text, table, item, indent) : text;
  if (item) return rewriteItem(text, item, wanted, indent);
  const entry = (inner: string): string => `${writeKey(key)} = ${write(wanted, indent === undefined ? indent : inner)}`;
  return insertItem(text, table, table.items.length, entry, indent);
}

function rewritePositions(source: string, wanted: readonly Json[], indent: Indent): string {
  let text = source;
  const items = (): Item[] => tableIn(text).items.filter(({ key }) => key === undefined);
  const present = items().map(({ value }) => literalAt(source, value));
  const sources = align(present, wanted, sameJson);
  for (const place of [...present.keys()].toReversed()) {
    const item = sources.includes(place) ? undefined : items()[place];
    if (item) text = removeItem(text, tableIn(text), item, indent);
  }
  const kept = sources.filter((place) => place !== undefined);
  const ranks = kept.toSorted((a, b) => a - b);
  text = reorderItems(
    text,
    items(),
    kept.map((place) => ranks.indexOf(place)),
  );
  for (const [place, value] of wanted.entries()) {
    const from = sources[place];
    if (from !== undefined && sameJson(present[from], value)) continue;
    const table = tableIn(text);
    const placed = table.items.filter(({ key }) => key === undefined);
    const [before, item] = [placed[place - 1], placed[place]];
    const written = (inner: string): string => write(value, indent === undefined ? indent : inner);
    if (from !== undefined && item) text = rewriteItem(text, item, value, indent);
    else text = insertItem(text, table, before ? table.items.indexOf(before) + 1 : 0, written, indent);
  }
  return text;
}

function rewriteItem(text: string, item: Item, wanted: Json, indent: Indent): string {
  const { value } = item;
  const inner = indent === undefined ? indent : indentAt(text, value.start, indent);
  const source = text.slice(value.start, value.end);
  const written = rewriteLiteral(source, wanted, inner);
  const isReplaced = written !== source && !(isTable(wanted) && editableTable(source));
  const comments = isReplaced ? rescuedComments(text, item, value, indent) : "";
  return splice(splice(text, value, written), { start: item.start, end: item.start }, comments);
}

function editableTable(source: string): Table | undefined {
  const table = readTable(source);
  return table?.items.some(({ key }) => key?.startsWith("[")) ? undefined : table;
}

function isTable(value: Json): value is Extract<Json, object> {
  return typeof value === "object" && value !== null;
}

function tableIn(text: string): Table {
  const table = readTable(text);
  if (!table) throw new Error(`An edit broke the table ${text}`);
  return table;
}

function partsOf(table: Extract<Json, object>): { positional: readonly Json[]; named: Map<string, Json> } {
  if (isList(table)) return { positional: table, named: new Map() };
  const named = new Map(Object.entries(table));
  const positional: Json[] = [];
  for (let item = named.get("1"); item !== undefined; item = named.get(String(positional.length + 1))) {
    named.delete(String(positional.push(item)));
  }
  return { positional, named };
}

function write(value: Json, indent: Indent): string {
  const line = writeLuaLiteral(value);
  if (indent === undefined || line.length <= WIDEST || !isTable(value)) return line;
  const inner = `${indent}  `;
  const { positional, named } = partsOf(value);
  const items = [
    ...positional.map((item) => write(item, inner)),
    ...[...named].map(([key, item]) => `${writeKey(key)} = ${write(item, inner)}`),
  ];
  return `{\n${items.map((item) => `${inner}${item},\n`).join("")}${indent}}`;
}
