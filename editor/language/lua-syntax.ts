import luaparse, { type Expression, type Identifier, type Node } from "luaparse";
import { spanOf } from "../../src/formats/editing/lua-source.ts";
import type { Span } from "./cursor.ts";

export interface Named extends Span {
  readonly name: string;
}

export interface Parsed {
  readonly error?: Span & { readonly message: string };
  /** Each place where a global is read. None in a file that has an `_ENV` of its own. */
  readonly read: readonly Named[];
  /** The globals that it sets. */
  readonly assigned: ReadonlySet<string>;
  /** The names of the members that it sets, on any table. */
  readonly members: ReadonlySet<string>;
  /** By their ends, the statements after which a variable may hold another sort of value than it began with. */
  readonly reassigned: readonly Named[];
  /** Statements that make an action and do nothing with it. `name` is the function's, as written. */
  readonly dropped: readonly Named[];
}

const NOTHING: Parsed = { read: [], assigned: new Set(), members: new Set(), reassigned: [], dropped: [] };

/** A Lua file's first syntax error or, if it has none, what only a whole parse can tell. */
export function parseLua(source: string): Parsed {
  const nodes: Node[] = [];
  const onCreateNode = (node: Node): void => void nodes.push(node);
  try {
    luaparse.parse(source, { luaVersion: "5.3", scope: true, ranges: true, comments: false, onCreateNode });
  } catch (error) {
    // Anything else is text nested too deeply to parse, which the loader reports.
    if (!(error instanceof SyntaxError) || !("index" in error)) return NOTHING;
    const start = Math.max(0, Math.min(Number(error.index), source.trimEnd().length - 1));
    const end = start + (/^\w+/.exec(source.slice(start, start + 80))?.[0].length ?? 1);
    return { ...NOTHING, error: { start, end, message: error.message.replace(/^\[\d+:\d+\] /, "") } };
  }
  const targets = new Set<Node>(nodes.flatMap(targetsOf));
  const members = nodes.flatMap((node) => memberSet(node, targets) ?? []);
  const globals = nodes.filter((node) => isGlobal(node));
  const hasOwnGlobals = nodes.some(
    (node) => node.type === "Identifier" && node.name === "_ENV" && (!isGlobal(node) || targets.has(node)),
  );
  return {
    read: globals
      .filter((node) => !hasOwnGlobals && !targets.has(node))
      .map((node) => ({ name: node.name, ...spanOf(node) })),
    assigned: new Set([
      ...globals.filter((node) => targets.has(node)).map(({ name }) => name),
      ...members.filter(({ owner }) => isGlobal(owner, "_G") || isGlobal(owner, "_ENV")).map(({ name }) => name),
    ]),
    members: new Set(members.map(({ name }) => name)),
    reassigned: nodes.flatMap(reassignedBy),
    dropped: nodes.flatMap((node) => droppedBy(node, source) ?? []),
  };
}

function isGlobal(node: Node, name?: string): node is Identifier {
  // luaparse's declarations leave out what its `scope` option adds.
  return node.type === "Identifier" && "isLocal" in node && !node.isLocal && node.name === (name ?? node.name);
}

function targetsOf(node: Node): Node[] {
  if (node.type === "AssignmentStatement") return node.variables;
  return node.type === "FunctionDeclaration" && node.identifier ? [node.identifier] : [];
}

function memberSet(node: Node, targets: ReadonlySet<Node>): { owner: Node; name: string } | undefined {
  if (node.type === "MemberExpression" && targets.has(node)) return { owner: node.base, name: node.identifier.name };
  const [owner, key]: Expression[] =
    node.type === "IndexExpression" && targets.has(node)
      ? [node.base, node.index]
      : node.type === "CallExpression" && isGlobal(node.base, "rawset")
        ? node.arguments
        : [];
  return owner && key?.type === "StringLiteral" ? { owner, name: key.raw.slice(1, -1) } : undefined;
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
