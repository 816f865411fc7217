import luaparse, { type CallExpression, type Chunk, type Node, type TableConstructorExpression } from "luaparse";
import type { Json } from "../../protocol/schema.ts";
import { parseLuaLiteral } from "../lua/lua-literal.ts";
import { writeLuaLiteral } from "../lua/lua-writer.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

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
  const chunk = parse(text);
  if (!chunk) return undefined;
  const top = new Set(chunk.body.flatMap((node): Node[] => (node.type === "CallStatement" ? [node.expression] : [])));
  const last = chunk.body.at(-1);
  return {
    calls: chunk.calls.flatMap(
      (node) => callOf(text, node, top.has(node)) ?? overrideOf(text, node, top.has(node)) ?? [],
    ),
    end: last?.type === "ReturnStatement" ? spanOf(last).start : text.length,
  };
}

/** The table that a text starts with, if it is nothing more. */
export function readTable(text: string): Table | undefined {
  const lead = "return ";
  const [statement] = parse(lead + text)?.body ?? [];
  const [node] = statement?.type === "ReturnStatement" ? statement.arguments : [];
  return node?.type === "TableConstructorExpression" ? tableOf(lead + text, node, lead.length) : undefined;
}

/** The comments within an expression or an item of a table, as they are written. */
export function commentsIn(text: string, { start, end }: Span): string[] {
  const item = text.slice(start, end);
  if (!item.includes("--")) return [];
  const lua = `return {${item}}`;
  const { comments = [] } = luaparse.parse(lua, { luaVersion: "5.3", comments: true });
  return comments.map(({ raw }) => raw);
}

/** The value of a piece of Lua, unless it has to be run to be known. */
export function literalAt(text: string, { start, end }: Span): Json | undefined {
  const read = parseLuaLiteral(text.slice(start, end));
  return "value" in read ? read.value : undefined;
}

function parse(text: string): { body: Chunk["body"]; calls: CallExpression[] } | undefined {
  const calls: CallExpression[] = [];
  const onCreateNode = (node: Node): void => void (node.type === "CallExpression" && calls.push(node));
  try {
    return {
      body: luaparse.parse(text, { luaVersion: "5.3", ranges: true, comments: false, onCreateNode }).body,
      calls,
    };
  } catch {
    // Text that is nested too deeply overflows the stack, and is as unreadable as a syntax error.
    return undefined;
  }
}

function callOf(text: string, node: CallExpression, always: boolean): Call | undefined {
  const { base } = node;
  const [first, second] = node.arguments;
  if (base.type !== "MemberExpression" || base.base.type !== "Identifier") return undefined;
  const name = first && literalAt(text, spanOf(first));
  if (typeof name !== "string" || second?.type !== "TableConstructorExpression") return undefined;
  const callee = `${base.base.name}.${base.identifier.name}`;
  return { ...spanOf(node), callee, name, table: tableOf(text, second, 0), always };
}

/** A `patch.each` that changes one definition, with an empty table. It has the last word on the fields put there. */
export function writeOverride(kind: string, id: string): string {
  const [kindName, name] = [writeLuaLiteral(kind), writeLuaLiteral(id)];
  return `patch.each(${kindName}, function(def)\n  if def.id == ${name} then return {} end\nend)`;
}

/** What `writeOverride` gives, however it has been filled and laid out since. */
function overrideOf(text: string, node: CallExpression, always: boolean): Call | undefined {
  const written = (part: Node): string => text.slice(spanOf(part).start, spanOf(part).end);
  const [first, hook] = node.arguments;
  if (!first || hook?.type !== "FunctionDeclaration" || written(node.base) !== "patch.each") return undefined;
  const [[param], [statement]] = [hook.parameters, hook.body];
  const isAlone = hook.body.length === 1 && statement?.type === "IfStatement" && statement.clauses.length === 1;
  const clause = isAlone ? statement.clauses[0] : undefined;
  if (!param || clause?.type !== "IfClause") return undefined;
  const { condition, body } = clause;
  const table = body[0]?.type === "ReturnStatement" ? body[0].arguments[0] : undefined;
  if (condition.type !== "BinaryExpression" || condition.operator !== "==") return undefined;
  if (written(condition.left) !== `${written(param)}.id` || table?.type !== "TableConstructorExpression")
    return undefined;
  const [kind, name] = [first, condition.right].map((part) => literalAt(text, spanOf(part)));
  if (typeof kind !== "string" || typeof name !== "string") return undefined;
  return { ...spanOf(node), callee: `override.${kind}`, name, table: tableOf(text, table, 0), always };
}

function tableOf(text: string, node: TableConstructorExpression, offset: number): Table {
  const items = node.fields.map((field): Item => {
    const spans = { ...spanOf(field, offset), value: spanOf(field.value, offset) };
    if (field.type === "TableValue") return spans;
    if (field.type === "TableKeyString") return { ...spans, key: field.key.name };
    const span = spanOf(field.key);
    const key = literalAt(text, span);
    return { ...spans, key: typeof key === "string" ? key : `[${text.slice(span.start, span.end)}]` };
  });
  return { ...spanOf(node, offset), items };
}

export function spanOf(node: Node, offset = 0): Span {
  // luaparse's declarations leave out what its `ranges` option adds.
  const [start, end] = (node as Node & { range: [number, number] }).range;
  return { start: start - offset, end: end - offset };
}
