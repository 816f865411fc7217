import { groupBy } from "../../protocol/grouping.ts";
import type { Token } from "./lua-tokens.ts";
import { calleeOf, type LuaTree, type Node, targetsOf, textOfLiteral } from "./lua-tree.ts";

/** A member that a file reads from a module, as in `noise.make`. `module` is what `require` was given. */
export interface ModuleRead {
  readonly module: string;
  readonly key: Token;
}

/** Follows a module only into a local whose name has no other meaning in the file. */
export function moduleReads({ nodes, error }: LuaTree): ModuleRead[] {
  if (error) return [];
  const bindings = groupBy(nodes.flatMap(bindingsOf), ([name]) => (name.type === "name" ? name.name : ""));
  return nodes.flatMap((node) => {
    if (node.type !== "member" || node.key === undefined) return [];
    const { base, key } = node;
    const [only, other] = base.type === "name" && !base.isGlobal ? (bindings.get(base.name) ?? []) : [];
    const module = requiredBy(only && !other ? only[1] : base);
    return module === undefined ? [] : { module, key };
  });
}

function requiredBy(node: Node | undefined): string | undefined {
  return node?.type === "call" && calleeOf(node) === "require" ? textOfLiteral(node.args[0]) : undefined;
}

/** Each variable that a node declares or sets, with its value where that is written beside it. */
function bindingsOf(node: Node): [target: Node, value?: Node][] {
  if (node.type === "local") return node.targets.map((target, at) => [target, node.values[at]]);
  const declared = node.type === "function" ? node.params : node.type === "block" ? node.names : [];
  return [...declared, ...targetsOf(node)].map((target) => [target]);
}
