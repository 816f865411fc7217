import { calleeOf, lastName, type LuaFunction, type LuaTree, type Node, textOfLiteral } from "./lua-tree.ts";

const LONGEST_LABEL = 200;

/**
 * What each function of a file is called, in the order that they begin: by its name, or by what it is assigned or
 * passed to, as in `define.behaviour("ritual").script`. A label does not depend on lines or on the function's body.
 */
export function functionLabels(source: string, { nodes }: LuaTree): string[] {
  const labels = new Map<Node, string>();
  const written = (node: Node | undefined): string =>
    node === undefined
      ? ""
      : source.slice(node.start, Math.min(node.end, node.start + LONGEST_LABEL)).replace(/\s+/g, "");
  const give = (node: Node, label: string): void => void labels.set(node, label.slice(-LONGEST_LABEL));

  // Backwards, each node comes before those that it holds.
  for (const node of nodes.toReversed()) {
    const label = labels.get(node) ?? "";
    if (node.type === "local" || node.type === "assignment") {
      node.values.forEach((value, at) => give(value, written(node.targets[at])));
    } else if (node.type === "call") {
      const texts = node.args.flatMap((argument) => textOfLiteral(argument) ?? []).map((text) => `"${text}"`);
      for (const argument of node.args)
        give(argument, `${calleeOf(node) || (lastName(node.base) ?? "")}(${texts.join(", ")})`);
    } else if (node.type === "table") {
      for (const { name, key, value } of node.fields)
        give(value, label + (name ? `.${name.text}` : `[${written(key)}]`));
    } else if (node.type === "binary") {
      for (const operand of [node.left, node.right]) give(operand, label);
    } else if (node.type === "return") {
      for (const value of node.values) give(value, "return");
    } else if (node.type === "function" && node.name) give(node, written(node.name));
  }
  const functions = nodes.filter((node): node is LuaFunction => node.type === "function");
  return functions.sort((a, b) => a.start - b.start).map((node) => labels.get(node) ?? "");
}
