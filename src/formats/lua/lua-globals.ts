import type { Identifier, Node } from "luaparse";
import { nearest } from "../../protocol/suggestion.ts";
import { type Span, spanOf } from "../editing/lua-source.ts";
import { isGlobal, type Locals, type LuaFinding, type LuaTree, targetsOf, textOfLiteral } from "./lua-tree.ts";

/** What one Lua file does with globals. */
export interface GlobalUse {
  readonly reads: readonly (Span & { readonly name: string; readonly locals: Locals | undefined })[];
  readonly set: ReadonlySet<string>;
  /** The names of all its locals, wherever they are in scope. */
  readonly locals: ReadonlySet<string>;
  /** It may set globals whose names only running it would tell. */
  readonly setsUnknown: boolean;
}

/** The globals of other versions and hosts of Lua, which portable libraries ask after. */
const FOREIGN = new Set(
  `setfenv getfenv loadstring loadfile dofile module newproxy gcinfo warn arg jit ffi bit bit32 love ngx vim js
  typeof game script minetest core _TEST _PROMPT _DEBUG`.split(/\s+/),
);
/** These only look at a table that they are given. */
const READERS = new Set(["rawget", "type", "pairs", "next", "getmetatable", "print", "tostring", "load", "setfenv"]);
/** A shorter name is near too many others for that to mean a slip. */
const SHORTEST_SLIP = 6;
const MOST_FINDINGS = 100;

export function globalUse({ nodes, localsAt }: LuaTree, source: string): GlobalUse {
  // A file with a syntax error may set any name that is in it.
  if (nodes.length === 0) return { reads: [], set: new Set(wordsIn(source)), locals: new Set(), setsUnknown: false };
  const targets = new Set(nodes.flatMap(targetsOf));
  const globals = nodes.filter((node) => isGlobal(node));
  const isTable = globalsTableTest(nodes);
  const keys = nodes.flatMap((node) => keysSetBy(node, targets, isTable));
  const loaded = nodes.flatMap((node) =>
    calleeOf(node) === "load" ? (textOfLiteral(argumentsOf(node)[0]) ?? []) : [],
  );

  const tested = new Set(nodes.flatMap(testedBy).flatMap((node) => (isGlobal(node) ? node.name : [])));
  const isPortable = globals.some(({ name }) => name === "_VERSION" || (FOREIGN.has(name) && tested.has(name)));
  const counters = new Set(nodes.flatMap(countedBy));
  const copied = new Set(nodes.flatMap(copiedBy));
  const declared = nodes.flatMap(declaredBy).filter((node) => node.type === "Identifier");
  const ownScopes = ownEnvironments(nodes, new Set([...declared, ...targets]), source.length);
  const reads = globals
    .filter((node) => !targets.has(node) && node.name !== "_ENV")
    .filter((node) => !(FOREIGN.has(node.name) && (isPortable || copied.has(node))))
    .map((node) => ({ name: node.name, locals: localsAt.get(node), ...spanOf(node) }))
    .filter(({ start }) => !ownScopes.some((scope) => start >= scope.start && start < scope.end));
  return {
    reads,
    set: new Set([
      ...globals.filter((node) => targets.has(node) && !counters.has(node)).map(({ name }) => name),
      ...keys.filter((key) => key !== undefined),
      ...loaded.flatMap(wordsIn),
    ]),
    locals: new Set(declared.map(({ name }) => name)),
    setsUnknown: keys.includes(undefined),
  };
}

/** Gives a function that finds the globals which a file reads, though no file of the `mod` sets them and none is `given`. */
export function undefinedGlobals(mod: readonly GlobalUse[], given: Iterable<string>): (use: GlobalUse) => LuaFinding[] {
  const known = new Set([...given, ...mod.flatMap(({ set }) => [...set])]);
  const isUnsure = mod.some(({ setsUnknown }) => setsUnknown);
  return (use) =>
    use.reads
      .filter(({ name }) => !known.has(name))
      .slice(0, MOST_FINDINGS)
      .flatMap(({ name, locals, start, end }) => {
        const isLocal = use.locals.has(name);
        const fix = isLocal || FOREIGN.has(name) ? undefined : nearest(name, [...namesOf(locals), ...known]);
        if (isUnsure && (fix === undefined || name.length < SHORTEST_SLIP)) return [];
        const advice = isLocal
          ? "This file has a local of that name, which is not in scope here. Declare it earlier, or further out."
          : FOREIGN.has(name)
            ? "The sandbox does not have it."
            : fix === undefined
              ? "Nothing in the mod sets it, so it is nil."
              : `Did you mean "${fix}"?`;
        return { start, end, fix, message: `"${name}" is not defined. ${advice}` };
      });
}

function wordsIn(text: string): string[] {
  return text.match(/\w+/g) ?? [];
}

function* namesOf(locals: Locals | undefined): Generator<string> {
  for (let each = locals; each !== undefined; each = each.outer) yield each.name;
}

/** Tells whether an expression is the table of globals, as `G` is after `local G = _G or _ENV`. */
function globalsTableTest(nodes: readonly Node[]): (node: Node | undefined) => boolean {
  const names = new Set(["_G", "_ENV"]);
  const isTable = (node: Node | undefined): boolean => {
    let rest = node;
    for (; rest?.type === "LogicalExpression"; rest = rest.left) if (isTable(rest.right)) return true;
    return rest?.type === "Identifier" && names.has(rest.name);
  };
  for (const [name, value] of nodes.flatMap(bindingsOf)) if (isTable(value)) names.add(name.name);
  return isTable;
}

/** The globals that a node sets through their table. Undefined stands for any that cannot be told. */
function keysSetBy(
  node: Node,
  targets: ReadonlySet<Node>,
  isTable: (node: Node | undefined) => boolean,
): (string | undefined)[] {
  if (node.type === "MemberExpression") return targets.has(node) && isTable(node.base) ? [node.identifier.name] : [];
  if (node.type === "IndexExpression")
    return targets.has(node) && isTable(node.base) ? [textOfLiteral(node.index)] : [];
  const [callee, given] = [calleeOf(node) ?? "", argumentsOf(node)];
  if (callee === "rawset") return isTable(given[0]) ? [textOfLiteral(given[1])] : [];
  return given.some(isTable) && !READERS.has(callee) ? [undefined] : [];
}

function calleeOf(node: Node): string | undefined {
  const isCall = node.type === "CallExpression" || node.type === "StringCallExpression";
  return isCall && node.base.type === "Identifier" ? node.base.name : undefined;
}

function argumentsOf(node: Node): readonly Node[] {
  if (node.type === "CallExpression") return node.arguments;
  return node.type === "StringCallExpression" ? [node.argument] : [];
}

function declaredBy(node: Node): readonly Node[] {
  if (node.type === "LocalStatement" || node.type === "ForGenericStatement") return node.variables;
  if (node.type === "ForNumericStatement") return [node.variable];
  if (node.type !== "FunctionDeclaration") return [];
  return node.isLocal && node.identifier ? [node.identifier, ...node.parameters] : node.parameters;
}

function bindingsOf(node: Node): [Identifier, Node | undefined][] {
  if (node.type !== "LocalStatement" && node.type !== "AssignmentStatement") return [];
  return node.variables.flatMap((name, at) => (name.type === "Identifier" ? [[name, node.init[at]]] : []));
}

/** The expressions that a node only asks about, so that nil is an answer and no fault. */
function testedBy(node: Node): readonly Node[] {
  if (node.type === "IfClause" || node.type === "ElseifClause") return [node.condition];
  if (node.type === "UnaryExpression" && node.operator === "not") return [node.argument];
  if (node.type === "LogicalExpression") return [node.left, node.right];
  if (node.type === "BinaryExpression" && ["==", "~="].includes(node.operator)) return [node.left, node.right];
  return calleeOf(node) === "type" ? argumentsOf(node) : [];
}

/** The target of `kills = kills + 1`, which cannot be what gives it its first value. */
function countedBy(node: Node): Node[] {
  return bindingsOf(node).flatMap(([name, value]) => {
    const isSum = value?.type === "BinaryExpression" && !["==", "~="].includes(value.operator);
    const sides = isSum ? [value.left, value.right] : [];
    return sides.some((side) => isGlobal(side) && side.name === name.name) ? name : [];
  });
}

/** The globals in `local setfenv = setfenv`. */
function copiedBy(node: Node): Node[] {
  return bindingsOf(node).flatMap(([, value]) => (value && isGlobal(value) ? value : []));
}

/** Where names mean the fields of another table: from each new `_ENV` to the end of its function. */
function ownEnvironments(nodes: readonly Node[], written: ReadonlySet<Node>, length: number): Span[] {
  const scopes: Span[] = [];
  const open: number[] = [];
  for (const node of nodes) {
    const { start, end } = spanOf(node);
    if (node.type === "Identifier" && node.name === "_ENV" && written.has(node)) open.push(start);
    if (node.type !== "FunctionDeclaration") continue;
    while ((open.at(-1) ?? -1) >= start) scopes.push({ start: open.pop() ?? start, end });
  }
  return [...scopes, ...open.map((start) => ({ start, end: length }))];
}
