import type { Json } from "../../protocol/schema.ts";
import { parseLuaLiteral } from "../lua/lua-literal.ts";
import { parseLua } from "../lua/lua-parser.ts";
import { type Span, stringsAndComments, tokenise } from "../lua/lua-tokens.ts";
import { type Call as CallNode, calleeOf, type Node, type Table as TableNode } from "../lua/lua-tree.ts";
import { writeLuaLiteral } from "../lua/lua-writer.ts";

export interface Item extends Span {
  /** Absent for a positional item. A key that is no plain text is its source in brackets. */
  readonly key?: string;
  readonly value: Span;
}

export interface Table extends Span {
  readonly items: readonly Item[];
}

/** A call such as `define.monster("rat", { ... })`, or an override, whose name and table are both written out. */
export interface Call extends Span {
  /** Such as `define.monster`, or `override.monster`. */
  readonly callee: string;
  readonly name: string;
  readonly table: Table;
  /** It is in no function, loop or condition, so it runs whenever its file does. */
  readonly always: boolean;
}

export interface LuaSource {
  readonly calls: readonly Call[];
  /** Where a statement can be added: at the end, or before a closing `return`. */
  readonly end: number;
}

/** Nothing, if the text has a syntax error. */
export function readLuaSource(text: string): LuaSource | undefined {
  const { body, nodes, error } = parseLua(text);
  if (error) return undefined;
  const top = new Set<Node>(body.flatMap((node) => (node.type === "statement" ? node.value : [])));
  const last = body.at(-1);
  return {
    calls: nodes
      .filter((node) => node.type === "call")
      .flatMap((node) => {
        const call = callOf(text, node) ?? overrideOf(text, node);
        return call ? { ...call, start: node.start, end: node.end, always: top.has(node) } : [];
      }),
    end: last?.type === "return" ? last.start : text.length,
  };
}

/** The table that a text starts with, if it is nothing more. */
export function readTable(text: string): Table | undefined {
  const keyword = { type: "keyword", text: "return", start: 0, end: 0, line: 1, open: false } as const;
  const { body, error } = parseLua(text, [keyword, ...tokenise(text)]);
  const [node] = !error && body[0]?.type === "return" ? body[0].values : [];
  return node?.type === "table" ? tableOf(text, node) : undefined;
}

/** The comments within an expression or an item of a table, as they are written. */
export function commentsIn(text: string, span: Span): string[] {
  const item = text.slice(span.start, span.end);
  return stringsAndComments(item).flatMap(({ type, start, end }) => (type === "comment" ? item.slice(start, end) : []));
}

/** The value of a piece of Lua, unless it has to be run to be known. */
export function literalAt(text: string, { start, end }: Span): Json | undefined {
  const read = parseLuaLiteral(text.slice(start, end));
  return "value" in read ? read.value : undefined;
}

type Written = Pick<Call, "callee" | "name" | "table">;

function callOf(text: string, node: CallNode): Written | undefined {
  const [callee, [first, second]] = [calleeOf(node), node.args];
  if (!first || second?.type !== "table" || !callee.includes(".")) return undefined;
  const name = literalAt(text, first);
  return typeof name === "string" ? { callee, name, table: tableOf(text, second) } : undefined;
}

/** A `patch.each` that changes one definition, with an empty table. It runs after every patch, so its fields win. */
export function writeOverride(kind: string, id: string): string {
  const [kindName, name] = [writeLuaLiteral(kind), writeLuaLiteral(id)];
  return `patch.each(${kindName}, function(def)\n  if def.id == ${name} then return {} end\nend)`;
}

/** What `writeOverride` gives, however it has been filled and laid out since. */
function overrideOf(text: string, node: CallNode): Written | undefined {
  const [first, hook] = node.args;
  if (!first || hook?.type !== "function" || calleeOf(node) !== "patch.each") return undefined;
  const [[param], [statement]] = [hook.params, hook.body];
  const isAlone = hook.body.length === 1 && statement?.type === "if" && statement.branches.length === 1;
  const branch = isAlone ? statement.branches[0] : undefined;
  const [condition, result] = [branch?.head[0], branch?.body[0]];
  const table = result?.type === "return" ? result.values[0] : undefined;
  if (!param || condition?.type !== "binary" || condition.operator !== "==" || table?.type !== "table")
    return undefined;
  if (text.slice(condition.left.start, condition.left.end) !== `${param.name}.id`) return undefined;
  const [kind, name] = [literalAt(text, first), literalAt(text, condition.right)];
  if (typeof kind !== "string" || typeof name !== "string") return undefined;
  return { callee: `override.${kind}`, name, table: tableOf(text, table) };
}

function tableOf(text: string, table: TableNode): Table {
  const items = table.fields.map(({ start, end, name, key, value }): Item => {
    if (!key) return { start, end, value, key: name?.text };
    const literal = literalAt(text, key);
    return { start, end, value, key: typeof literal === "string" ? literal : `[${text.slice(key.start, key.end)}]` };
  });
  return { start: table.start, end: table.end, items };
}
