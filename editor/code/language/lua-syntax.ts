import type { Node } from "luaparse";
import { spanOf } from "../../../src/formats/editing/lua-source.ts";
import { type GlobalUse, globalUse } from "../../../src/formats/lua/lua-globals.ts";
import {
  isGlobal,
  type LuaFinding,
  parseLuaTree,
  targetsOf,
  textOfLiteral,
} from "../../../src/formats/lua/lua-tree.ts";
import type { Span } from "./cursor.ts";

export interface Named extends Span {
  readonly name: string;
}

export interface Parsed {
  readonly error: LuaFinding | undefined;
  readonly globals: GlobalUse;
  /** The names of the members that it sets, on any table. */
  readonly members: ReadonlySet<string>;
  /** By their ends, the statements after which a variable may hold another sort of value than it began with. */
  readonly reassigned: readonly Named[];
  /** Statements that make an action and do nothing with it. `name` is the function's, as written. */
  readonly dropped: readonly Named[];
}

/** A Lua file's first syntax error or, if it has none, what only a whole parse can tell. */
export function parseLua(source: string): Parsed {
  const tree = parseLuaTree(source);
  const { error, nodes } = tree;
  const targets = new Set(nodes.flatMap(targetsOf));
  return {
    error,
    globals: globalUse(tree, source),
    members: new Set(nodes.flatMap((node) => memberSet(node, targets) ?? [])),
    reassigned: nodes.flatMap(reassignedBy),
    dropped: nodes.flatMap((node) => droppedBy(node, source) ?? []),
  };
}

function memberSet(node: Node, targets: ReadonlySet<Node>): string | undefined {
  if (node.type === "MemberExpression" && targets.has(node)) return node.identifier.name;
  if (node.type === "IndexExpression" && targets.has(node)) return textOfLiteral(node.index);
  return node.type === "CallExpression" && isGlobal(node.base, "rawset") ? textOfLiteral(node.arguments[1]) : undefined;
}

function reassignedBy(node: Node): Named[] {
  if (node.type !== "AssignmentStatement" && node.type !== "LocalStatement") return [];
  return node.variables.flatMap((variable, place) => {
    const isUnsure = node.type === "AssignmentStatement" || node.init[place]?.type === "LogicalExpression";
    return isUnsure && variable.type === "Identifier" ? { name: variable.name, ...spanOf(node) } : [];
  });
}

function droppedBy(node: Node, source: string): Named | undefined {
  const callee = node.type === "CallStatement" ? node.expression.base : undefined;
  if (callee?.type !== "MemberExpression" || !isGlobal(callee.base, "act")) return undefined;
  const { start, end } = spanOf(callee);
  return { name: source.slice(start, end), ...spanOf(node) };
}
