import { catchMistake, Mistake } from "../../protocol/problem.ts";
import { definedAt } from "../frames.ts";
import type { Handle } from "../handle.ts";
import { bytesOf } from "../numbers/conversion.ts";
import { decode } from "../strings.ts";
import type { Table } from "../tables/table.ts";
import { forEachEntry } from "../tables/traversal.ts";
import { BOOLEAN, CLOSURE, HANDLE, INTEGER, NIL, STRING, TABLE, tableValue, type TValue, typeName } from "../vm.ts";
import type { Named, Peek } from "./contract.ts";

const LONGEST_STRING = 200;
/** How much of a table its one line spells out. */
const SUMMARY = { entries: 6, depth: 2 };
const NAME = /^[A-Za-z_]\w*$/;

export function peek(value: TValue): Peek {
  const shown = { type: typeName(value), text: textOf(value, SUMMARY.depth) };
  if (value.type === CLOSURE) return { ...shown, origin: definedAt(value.value.p) };
  if (value.type === HANDLE) return { ...shown, host: value.value.host };
  if (value.type !== TABLE) return shown;
  const table = value.value;
  if (table.count === 0 && table.metatable === null) return shown;
  return {
    ...shown,
    entries(most) {
      const first = entriesOf(table, most).map(([key, item]): Named => [keyText(key), peek(item)]);
      const metatable = table.metatable === null ? [] : [["(metatable)", peek(tableValue(table.metatable))] as const];
      return { first: [...first, ...metatable], count: table.count + metatable.length };
    },
  };
}

function entriesOf(table: Table, most: number): [TValue, TValue][] {
  const entries: [TValue, TValue][] = [];
  if (most > 0) forEachEntry(table, (key, item) => entries.push([key, item]) < most);
  return entries;
}

function keyText(key: TValue): string {
  const isName = key.type === STRING && key.value.hash.length <= LONGEST_STRING && NAME.test(key.value.hash);
  return isName ? key.value.hash : `[${textOf(key, 0)}]`;
}

function textOf(value: TValue, depth: number): string {
  switch (value.type) {
    case NIL:
      return "nil";
    case BOOLEAN:
      return String(value.value);
    case STRING: {
      const { hash } = value.value;
      return JSON.stringify(decode(hash.slice(0, LONGEST_STRING))) + (hash.length > LONGEST_STRING ? "…" : "");
    }
    case HANDLE:
      return handleText(value.value);
    case TABLE:
      return tableText(value.value, depth);
    default:
      return bytesOf(value) ?? typeName(value);
  }
}

function tableText(table: Table, depth: number): string {
  if (table.count === 0) return "{}";
  if (depth === 0) return "{…}";
  const parts = entriesOf(table, SUMMARY.entries).map(([key, item], index) => {
    const text = textOf(item, depth - 1);
    return key.type === INTEGER && key.value === index + 1 ? text : `${keyText(key)} = ${text}`;
  });
  return `{ ${[...parts, ...(table.count > parts.length ? ["…"] : [])].join(", ")} }`;
}

function handleText({ host, kind }: Handle): string {
  const text = catchMistake(() => kind.handles.describe(host));
  return text instanceof Mistake ? kind.handles.name : text;
}
