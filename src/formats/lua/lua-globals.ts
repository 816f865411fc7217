import { nearest } from "../../protocol/suggestion.ts";
import type { Span } from "./lua-tokens.ts";
import {
  calleeOf,
  isGlobal,
  type Locals,
  type LuaFinding,
  type LuaTree,
  type Name,
  type Node,
  targetsOf,
  textOfLiteral,
} from "./lua-tree.ts";

/** What one Lua file does with globals. */
export interface GlobalUse {
  readonly reads: readonly Name[];
  readonly set: ReadonlySet<string>;
  /** The names of all its locals, wherever they are in scope. */
  readonly locals: ReadonlySet<string>;
  /** The names of the members that it sets, on any table. */
  readonly members: ReadonlySet<string>;
  /** It may set globals whose names only running it would tell. */
  readonly setsUnknown: boolean;
}

/** The globals of other versions and hosts of Lua, which portable libraries ask after. */
const FOREIGN = new Set(
  `setfenv getfenv loadstring loadfile dofile module newproxy gcinfo warn arg jit ffi bit bit32 love ngx vim js
  typeof game script minetest core _TEST _PROMPT _DEBUG`.split(/\s+/),
);
/** Any other function that is given the table of globals may set names in it unseen. */
const UNDERSTOOD = new Set("rawset rawget type pairs next getmetatable print tostring load setfenv".split(" "));
/** A shorter name is near too many others for that to mean a slip. */
const SHORTEST_SLIP = 6;
const LOGICAL = new Set(["and", "or"]);
const LOGICAL_OR_EQUAL = new Set([...LOGICAL, "==", "~="]);
const PLAIN_NODES = new Set<Node["type"]>(["name", "string", "number", "other", "field", "table", "statement"]);
const MOST_FINDINGS = 100;

export function globalUse({ nodes: all, error }: LuaTree, source: string): GlobalUse {
  // A file with a syntax error may set any name that is in it.
  if (error)
    return { reads: [], set: new Set(wordsIn(source)), locals: new Set(), members: new Set(), setsUnknown: false };
  // Most nodes are of these types, which none of the passes below looks at.
  const nodes = all.filter(({ type }) => !PLAIN_NODES.has(type));
  const targets = new Set(nodes.flatMap(targetsOf));
  const globals = all.filter((node) => isGlobal(node));
  const isTable = globalsTableTest(nodes);
  const writes = nodes.flatMap((node) => writeBy(node, targets) ?? []);
  const keys = writes.filter(({ table }) => isTable(table)).map(({ key }) => key);
  const isHandedOver = nodes.some((node) => argumentsOf(node).some(isTable) && !UNDERSTOOD.has(calleeOf(node)));
  const loaded = nodes.flatMap((node) =>
    calleeOf(node) === "load" ? (textOfLiteral(argumentsOf(node)[0]) ?? []) : [],
  );

  const tested = new Set(nodes.flatMap(testedBy).flatMap((node) => (isGlobal(node) ? node.name : [])));
  const isPortable = globals.some(({ name }) => name === "_VERSION" || (FOREIGN.has(name) && tested.has(name)));
  const counters = new Set(nodes.flatMap(countedBy));
  const copied = new Set(nodes.flatMap(copiedBy));
  const declared = nodes.flatMap(declaredBy);
  const ownScopes = ownEnvironments(all, new Set([...declared, ...targets]), source.length);
  const reads = globals
    .filter((node) => !targets.has(node) && node.name !== "_ENV")
    .filter((node) => !(FOREIGN.has(node.name) && (isPortable || copied.has(node))))
    .filter(({ start }) => !ownScopes.some((scope) => start >= scope.start && start < scope.end));
  return {
    reads,
    set: new Set([
      ...globals.filter((node) => targets.has(node) && !counters.has(node)).map(({ name }) => name),
      ...keys.filter((key) => key !== undefined),
      ...loaded.flatMap(wordsIn),
    ]),
    locals: new Set(declared.map(({ name }) => name)),
    members: new Set(writes.flatMap(({ key }) => key ?? [])),
    setsUnknown: isHandedOver || keys.includes(undefined),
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
    for (; rest?.type === "binary" && LOGICAL.has(rest.operator); rest = rest.left)
      if (isTable(rest.right)) return true;
    return rest?.type === "name" && names.has(rest.name);
  };
  for (const [name, value] of nodes.flatMap(bindingsOf)) if (isTable(value)) names.add(name.name);
  return isTable;
}

/** The table in which a node sets a member, and that member's name if it is written out. */
function writeBy(node: Node, targets: ReadonlySet<Node>): { table?: Node; key?: string } | undefined {
  if (node.type === "member" && targets.has(node)) return { table: node.base, key: node.key?.text };
  if (node.type === "index" && targets.has(node)) return { table: node.base, key: textOfLiteral(node.key) };
  if (node.type !== "call" || calleeOf(node) !== "rawset") return undefined;
  return { table: node.args[0], key: textOfLiteral(node.args[1]) };
}

function argumentsOf(node: Node): readonly Node[] {
  return node.type === "call" ? node.args : [];
}

function declaredBy(node: Node): readonly Name[] {
  if (node.type === "local") return node.targets;
  if (node.type === "block") return node.names;
  if (node.type !== "function") return [];
  return node.isLocal && node.name?.type === "name" ? [node.name, ...node.params] : node.params;
}

function bindingsOf(node: Node): [Name, Node | undefined][] {
  if (node.type !== "local" && node.type !== "assignment") return [];
  return node.targets.flatMap((name, at) => (name.type === "name" ? [[name, node.values[at]]] : []));
}

/** The expressions that a node only asks about, so that nil is an answer and no fault. */
function testedBy(node: Node): readonly Node[] {
  if (node.type === "if") return node.branches.flatMap(({ head }) => head);
  if (node.type === "unary" && node.operator === "not") return [node.operand];
  if (node.type === "binary" && LOGICAL_OR_EQUAL.has(node.operator)) return [node.left, node.right];
  return calleeOf(node) === "type" ? argumentsOf(node) : [];
}

/** The target of `kills = kills + 1`, which cannot be what gives it its first value. */
function countedBy(node: Node): Node[] {
  return bindingsOf(node).flatMap(([name, value]) => {
    const isSum = value?.type === "binary" && !LOGICAL_OR_EQUAL.has(value.operator);
    const sides = isSum ? [value.left, value.right] : [];
    return sides.some((side) => isGlobal(side) && side.name === name.name) ? name : [];
  });
}

/** The globals in `local setfenv = setfenv`. */
function copiedBy(node: Node): Node[] {
  return bindingsOf(node).flatMap(([, value]) => (isGlobal(value) ? value : []));
}

/** Where names mean the fields of another table: from each new `_ENV` to the end of its function. */
function ownEnvironments(nodes: readonly Node[], written: ReadonlySet<Node>, length: number): Span[] {
  const scopes: Span[] = [];
  const open: number[] = [];
  for (const node of nodes) {
    const { start, end } = node;
    if (node.type === "name" && node.name === "_ENV" && written.has(node)) open.push(start);
    if (node.type !== "function") continue;
    while ((open.at(-1) ?? -1) >= start) scopes.push({ start: open.pop() ?? start, end });
  }
  return [...scopes, ...open.map((start) => ({ start, end: length }))];
}
