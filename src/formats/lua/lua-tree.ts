import luaparse, { type Identifier, type Node } from "luaparse";
import type { Span } from "../editing/lua-source.ts";
import { pastedMistakeInLua } from "../text/look-alikes.ts";

/** Something wrong in a Lua file. `fix` is the text that was probably meant in its place. */
export interface LuaFinding extends Span {
  readonly message: string;
  readonly fix?: string;
}

/** The locals that are in scope at some place, innermost first. */
export interface Locals {
  readonly name: string;
  readonly outer: Locals | undefined;
}

export interface LuaTree {
  /** The first syntax error. There are no nodes then, nor for text that is nested too deeply to parse. */
  readonly error?: LuaFinding;
  /** Every node, each after those that it holds. */
  readonly nodes: readonly Node[];
  readonly localsAt: ReadonlyMap<Node, Locals | undefined>;
}

export function parseLuaTree(source: string): LuaTree {
  const nodes: Node[] = [];
  const localsAt = new Map<Node, Locals | undefined>();
  const outer: (Locals | undefined)[] = [];
  let locals: Locals | undefined;
  try {
    luaparse.parse(source, {
      luaVersion: "5.3",
      scope: true,
      ranges: true,
      comments: false,
      onCreateScope: () => void outer.push(locals),
      onDestroyScope: () => void (locals = outer.pop()),
      // The declarations say that this gets a node, but it gets the name.
      onLocalDeclaration: (name: unknown) => void (locals = { name: String(name), outer: locals }),
      onCreateNode(node) {
        nodes.push(node);
        if (node.type === "Identifier") localsAt.set(node, locals);
      },
    });
  } catch (error) {
    const isSyntax = error instanceof SyntaxError && "index" in error;
    return {
      nodes: [],
      localsAt: new Map(),
      ...(isSyntax && { error: findingOf(source, Number(error.index), error) }),
    };
  }
  return { nodes, localsAt };
}

export function isGlobal(node: Node, name?: string): node is Identifier {
  // luaparse's declarations leave out what its `scope` option adds.
  return node.type === "Identifier" && "isLocal" in node && !node.isLocal && node.name === (name ?? node.name);
}

/** The variables and fields that a statement sets. */
export function targetsOf(node: Node): Node[] {
  if (node.type === "AssignmentStatement") return node.variables;
  return node.type === "FunctionDeclaration" && node.identifier ? [node.identifier] : [];
}

/** A string as it is written, without its quotes. */
export function textOfLiteral(node: Node | undefined): string | undefined {
  return node?.type === "StringLiteral" ? node.raw.replace(/^\[=*\[|\]=*\]$|^["']|["']$/g, "") : undefined;
}

/** Gives the line, from 1, of each offset in a text. */
export function lineFinder(source: string): (offset: number) => number {
  const ends = Array.from(source.matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

function findingOf(source: string, index: number, { message }: Error): LuaFinding {
  const start = Math.max(0, Math.min(index, source.trimEnd().length - 1));
  const end = start + (/^\w+/.exec(source.slice(start, start + 80))?.[0].length ?? 1);
  const [place = "", line = "1"] = /^\[(\d+):\d+\] /.exec(message) ?? [];
  return pastedMistakeInLua(source, Number(line)) ?? { start, end, message: message.slice(place.length) };
}
