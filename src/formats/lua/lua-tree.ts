import type { Span, Token } from "./lua-tokens.ts";

/** Something wrong in a Lua file. `fix` is the text that was probably meant in its place. */
export interface LuaFinding extends Span {
  readonly message: string;
  readonly fix?: string;
}

export interface LuaTree {
  readonly body: readonly Statement[];
  /** Every node, each after those that it holds. A chain such as `a + b + c` can be too deep to recurse into. */
  readonly nodes: readonly Node[];
  /** Comments too. */
  readonly tokens: readonly Token[];
  /** The first syntax error. From there on, the tree is the parser's best guess. */
  readonly error: LuaFinding | undefined;
}

/** The locals that are in scope at some place, innermost first. */
export interface Locals {
  readonly name: string;
  readonly outer: Locals | undefined;
}

type Of<Type extends string, Parts = unknown> = Span & { readonly type: Type } & Readonly<Parts>;

/** A variable, where it is declared or used. */
export type Name = Of<"name", { name: string; line: number; isGlobal: boolean; locals: Locals | undefined }>;
/** `base.key` or `base:key`. Half-typed code may have no key yet. */
export type Member = Of<"member", { base: Expression; separator: string; key: Token | undefined }>;
export type Call = Of<"call", { base: Expression; args: readonly Expression[]; hasBrackets: boolean }>;
export type Table = Of<"table", { fields: readonly Field[] }>;
/** `name = value`, `[key] = value`, or a value alone. */
export type Field = Of<"field", { name?: Token; key?: Expression; value: Expression }>;
/** It has a `name` if it is a statement. */
export type LuaFunction = Of<
  "function",
  { line: number; name: Expression | undefined; isLocal: boolean; params: readonly Name[]; body: readonly Statement[] }
>;

/** Round brackets leave no node. */
export type Expression =
  | Name
  | Member
  | Call
  | Table
  | LuaFunction
  | Of<"string" | "number", { text: string }>
  /** `nil`, `true`, `false` or `...`, or nothing where a value is missing. */
  | Of<"other">
  | Of<"index", { base: Expression; key: Expression }>
  | Of<"unary", { operator: string; operand: Expression }>
  /** The operator is empty if it is missing. */
  | Of<"binary", { operator: string; left: Expression; right: Expression }>;

/** A loop, a `do`, or one branch of an `if`. `head` is its condition or range, and `names` are a `for`'s variables. */
export type Block = Of<
  "block",
  { keyword: string; names: readonly Name[]; head: readonly Expression[]; body: readonly Statement[] }
>;
export type Local = Of<"local", { line: number; targets: readonly Name[]; values: readonly Expression[] }>;

/** Labels, `goto` and `break` leave no node. */
export type Statement =
  | Block
  | Local
  | LuaFunction
  | Of<"if", { branches: readonly Block[] }>
  | Of<"assignment", { targets: readonly Expression[]; values: readonly Expression[] }>
  | Of<"return", { values: readonly Expression[] }>
  /** In sound code, the value is a call. */
  | Of<"statement", { value: Expression }>;

export type Node = Expression | Statement | Field;

export function isGlobal(node: Node | undefined, name?: string): node is Name & { readonly isGlobal: true } {
  return node?.type === "name" && node.isGlobal && node.name === (name ?? node.name);
}

/** The variables and fields that a statement sets. */
export function targetsOf(node: Node): readonly Node[] {
  if (node.type === "assignment") return node.targets;
  return node.type === "function" && node.name ? [node.name] : [];
}

/** A string as it is written, without its quotes. */
export function textOfLiteral(node: Node | undefined): string | undefined {
  return node?.type === "string" ? node.text : undefined;
}

/** What a node calls, if it is a call such as `print(...)` or `define.monster(...)`. Otherwise the empty string. */
export function calleeOf(node: Node): string {
  if (node.type !== "call") return "";
  const { base } = node;
  if (base.type === "name") return base.name;
  return base.type === "member" && base.base.type === "name" ? `${base.base.name}.${base.key?.text}` : "";
}

/** The name that an expression ends in: `b` for both `b` and `a.b`. */
export function lastName(node: Expression): string | undefined {
  return node.type === "member" ? node.key?.text : node.type === "name" ? node.name : undefined;
}
