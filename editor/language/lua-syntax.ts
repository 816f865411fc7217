import luaparse, { type Identifier, type Node } from "luaparse";
import type { Span } from "./cursor.ts";

export interface Parsed {
  readonly error?: Span & { readonly message: string };
  /** Each place where a global is read. */
  readonly read: readonly (Span & { readonly name: string })[];
  readonly assigned: ReadonlySet<string>;
}

/** What luaparse's `scope` and `ranges` options add, which its declarations leave out. */
type Scoped = Identifier & { readonly isLocal?: boolean; readonly range: [number, number] };

/** A Lua file's first syntax error or, if it has none, its globals. */
export function parseLua(source: string): Parsed {
  const names: Scoped[] = [];
  const targets = new Set<Node>();
  const assigned = new Set<string>();
  const onCreateNode = (node: Node): void => {
    if (node.type === "Identifier") names.push(node as Scoped);
    const set =
      node.type === "AssignmentStatement"
        ? node.variables
        : node.type === "FunctionDeclaration" && node.identifier
          ? [node.identifier]
          : [];
    for (const target of set) {
      targets.add(target);
      if (target.type === "MemberExpression" && target.base.type === "Identifier" && target.base.name === "_G")
        assigned.add(target.identifier.name);
    }
  };
  try {
    luaparse.parse(source, { luaVersion: "5.3", scope: true, ranges: true, comments: false, onCreateNode });
  } catch (error) {
    // Anything else is text nested too deeply to parse, which the loader reports.
    if (!(error instanceof SyntaxError) || !("index" in error)) return { read: [], assigned };
    const start = Math.max(0, Math.min(Number(error.index), source.trimEnd().length - 1));
    const end = start + (/^\w+/.exec(source.slice(start, start + 80))?.[0].length ?? 1);
    return { error: { start, end, message: error.message.replace(/^\[\d+:\d+\] /, "") }, read: [], assigned };
  }
  const globals = names.filter(({ isLocal }) => isLocal === false);
  for (const node of globals) if (targets.has(node)) assigned.add(node.name);
  const read = globals
    .filter((node) => !targets.has(node))
    .map(({ name, range: [start, end] }) => ({ name, start, end }));
  return { read, assigned };
}
