import { type Annotation, annotationsByLine, docOf } from "./annotations.ts";
import { parseLua } from "./lua-parser.ts";
import { calleeOf, type Expression, type LuaFunction, type LuaTree } from "./lua-tree.ts";

interface ExportedFunction {
  /** What follows the module's own name: `.strike`, `:push`, or nothing for a module that is one function. */
  readonly suffix: string;
  /** Without a method's `self`. */
  readonly params: readonly string[];
  readonly annotations: readonly Annotation[];
  /** Its place among all the functions of its file, in the order that they begin. */
  readonly ordinal: number;
}

/** What a module gives to `require`, as far as the outermost statements of its file show. */
export interface ModuleExports {
  readonly doc: string;
  readonly functions: readonly ExportedFunction[];
  /** The names of all its members, functions too. */
  readonly members: ReadonlySet<string>;
}

/** A table or a function that the file builds. */
interface Value {
  readonly line: number;
  readonly node?: LuaFunction;
  readonly members: Map<string, Value | undefined>;
}

/** How deep functions are looked for in tables within the module's own. */
const DEEPEST = 3;

export function moduleExports(source: string): ModuleExports {
  const tree = parseLua(source);
  const above = annotationsByLine(tree.tokens);
  const inOrder = tree.nodes.filter(({ type }) => type === "function").sort((a, b) => a.start - b.start);
  const ordinals = new Map(inOrder.map((node, ordinal) => [node, ordinal]));
  const functions: ExportedFunction[] = [];
  const seen = new Set<Value>();
  const collect = (value: Value | undefined, path: readonly string[]): void => {
    // A class is often its own `__index`.
    if (value === undefined || seen.has(value) || path.length > DEEPEST) return;
    seen.add(value);
    const { node, members, line } = value;
    for (const [key, member] of members) if (!key.startsWith("__")) collect(member, [...path, key]);
    if (node === undefined) return;
    const isMethod = node.name?.type === "member" && node.name.separator === ":";
    functions.push({
      suffix: path.map((key, at) => (isMethod && at === path.length - 1 ? ":" : ".") + key).join(""),
      params: node.params.map(({ name }) => name),
      annotations: above.get(line) ?? [],
      ordinal: ordinals.get(node) ?? -1,
    });
    // Only the first function of a line has the comments above it.
    above.delete(line);
  };
  const returned = returnedValue(tree);
  const doc = docOf(above.get(returned?.line ?? 0) ?? []);
  collect(returned, []);
  return { doc, functions, members: new Set(returned?.members.keys()) };
}

function returnedValue({ body, tokens }: LuaTree): Value | undefined {
  const variables = new Map<string, Value | undefined>();
  const lines = new Map(tokens.map(({ start, line }) => [start, line]));

  function valueOf(node: Expression | undefined, depth = 0): Value | undefined {
    if (node === undefined || depth > 2 * DEEPEST) return undefined;
    if (node.type === "name") return variables.get(node.name);
    if (node.type === "member") return valueOf(node.base, depth + 1)?.members.get(node.key?.text ?? "");
    if (node.type === "call" && calleeOf(node) === "setmetatable") return valueOf(node.args[0], depth + 1);
    if (node.type === "function") return { line: node.line, node, members: new Map() };
    if (node.type !== "table") return undefined;
    const named = node.fields.flatMap(({ name, value }) =>
      name ? [[name.text, valueOf(value, depth + 1)] as const] : [],
    );
    return { line: lines.get(node.start) ?? 0, members: new Map(named) };
  }

  function assign(target: Expression | undefined, value: Value | undefined): void {
    if (target?.type === "name") variables.set(target.name, value);
    else if (target?.type === "member" && target.key) valueOf(target.base)?.members.set(target.key.text, value);
  }

  for (const node of body) {
    if (node.type === "return") return valueOf(node.values[0]);
    if (node.type === "function") assign(node.name, valueOf(node));
    if (node.type !== "local" && node.type !== "assignment") continue;
    const values = node.values.map((value) => valueOf(value));
    for (const [at, target] of node.targets.entries()) assign(target, values[at]);
  }
  return undefined;
}
