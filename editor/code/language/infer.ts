import {
  type Annotation,
  annotationsByLine,
  declareAnnotated,
  readDescribedType,
} from "../../../src/formats/lua/annotations.ts";
import { parseLua } from "../../../src/formats/lua/lua-parser.ts";
import type { Span } from "../../../src/formats/lua/lua-tokens.ts";
import type * as Lua from "../../../src/formats/lua/lua-tree.ts";
import { lastName } from "../../../src/formats/lua/lua-tree.ts";
import { moduleExports } from "../../../src/formats/lua/module-exports.ts";
import { decodeText } from "../../../src/formats/text/text.ts";
import type { ApiDeclarations } from "../../../src/protocol/declarations.ts";
import type { Schema } from "../../../src/protocol/schema.ts";
import { typesIn } from "./annotations.ts";
import { type EditedFile, findModule, NO_FILE } from "./edited-file.ts";
import { type BlockFrame, type CallFrame, expectedIn, type Frame, type TableFrame } from "./frames.ts";
import { type Binding, globals, type Meaning, membersOf, schemasOf, valueOf } from "./meaning.ts";

/** A name or a string in the source, with what is known where it stands. */
export interface Occurrence extends Span {
  readonly text: string;
  readonly role: "declaration" | "variable" | "member" | "key" | "string";
  /** What is open there, outermost first. The frames change as the walk goes on. */
  readonly frames: readonly Frame[];
  readonly top: Frame;
  /** What a variable or a member stands for. */
  readonly binding?: Binding;
  /** For a member, what stands before it, and the `.` or `:` between them. */
  readonly owner?: Meaning;
  readonly separator?: string;
  /** A member that is being assigned to. */
  readonly isSet?: boolean;
}

type Declared = Pick<Lua.Name, "name" | "line" | keyof Span>;

interface Options {
  /** Called for each place, in the order of the source. */
  readonly visit?: (place: Occurrence) => void;
  /** Places that end before this offset are not visited. */
  readonly from?: number;
  /** Forgets a local's type wherever it may have changed. Completion would rather guess, and findings must not. */
  readonly isCautious?: boolean;
}

/** Walks a file's tree, works out what each expression stands for, and gives that of the value that it returns. */
export function infer(
  api: ApiDeclarations,
  file: EditedFile,
  tree: Lua.LuaTree,
  options: Options = {},
): Meaning | undefined {
  return new Inference(api, file, annotationsByLine(tree.tokens), options).statements(tree.body);
}

class Inference {
  readonly #root: BlockFrame = { type: "block", locals: new Map() };
  readonly #frames: Frame[] = [this.#root];

  constructor(
    private readonly api: ApiDeclarations,
    private readonly file: EditedFile,
    private readonly annotations: Map<number, Annotation[]>,
    private readonly options: Options,
  ) {}

  statements(body: readonly Lua.Statement[]): Meaning | undefined {
    let returned: Meaning | undefined;
    for (const node of body) {
      if (node.type === "return") returned = this.#last(node.values);
      else if (node.type === "statement") this.#expression(node.value);
      else if (node.type === "function") this.#function(node);
      else if (node.type === "local") this.#local(node);
      else if (node.type === "block") this.#block(node);
      else if (node.type === "if") for (const branch of node.branches) this.#block(branch);
      else this.#assignment(node.targets, node.values);
    }
    return returned;
  }

  /** Those directly above a line. Only the line's first declaration gets them. */
  #takeAnnotations(line: number): Annotation[] {
    const above = this.annotations.get(line) ?? [];
    this.annotations.delete(line);
    return above;
  }

  get #top(): Frame {
    return this.#frames.at(-1) ?? this.#root;
  }

  #within<Result>(frame: Frame, read: () => Result): Result {
    this.#frames.push(frame);
    const result = read();
    this.#frames.pop();
    return result;
  }

  #visit({ start, end }: Span, text: string, role: Occurrence["role"], known?: Partial<Occurrence>): void {
    if (end < (this.options.from ?? 0)) return;
    this.options.visit?.({ start, end, text, role, frames: this.#frames, top: this.#top, ...known });
  }

  #declarations(names: readonly Declared[]): void {
    for (const name of names) this.#visit(name, name.name, "declaration");
  }

  #blockOf(name: string): BlockFrame | undefined {
    return this.#frames.findLast((frame): frame is BlockFrame => frame.type === "block" && frame.locals.has(name));
  }

  #variable(name: string): Binding | undefined {
    return (this.#blockOf(name)?.locals ?? globals(this.api)).get(name);
  }

  #binding({ line }: { readonly line: number }, meaning?: Meaning): Binding {
    return { meaning, origin: { mod: this.file.mod, file: this.file.file, line } };
  }

  #block({ keyword, names, head, body }: Lua.Block): void {
    this.#declarations(names);
    const item = itemOf(keyword === "repeat" ? undefined : this.#last(head));
    const locals = new Map(names.map((name, at) => [name.name, this.#binding(name, at === 1 ? item : undefined)]));
    this.#within({ type: "block", locals }, () => {
      this.statements(body);
      // The condition after `until` sees the loop's locals.
      if (keyword === "repeat") this.#last(head);
    });
  }

  /** The first name takes the type that `---@type` gives, or else that of its value. */
  #local({ line, targets, values }: Lua.Local): void {
    const written = this.#takeAnnotations(line).findLast(({ tag }) => tag === "type");
    const type = written && readDescribedType(written.text, typesIn(this.api));
    this.#declarations(targets);
    const [value] = values.map((each) => this.#expression(each, true));
    const isGuess = this.options.isCautious && values[0]?.type === "binary";
    const first = isGuess ? undefined : values.length > 0 && (type?.type ?? "any") === "any" ? value : valueOf(type);
    const { locals } = this.#frames.findLast((frame) => frame.type === "block") ?? this.#root;
    for (const [at, name] of targets.entries())
      locals.set(name.name, this.#binding(name, at === 0 ? first : undefined));
  }

  #assignment(targets: readonly Lua.Expression[], values: readonly Lua.Expression[]): void {
    for (const target of targets) {
      if (target.type === "member") this.#member(target, this.#expression(target.base), true);
      else this.#expression(target);
    }
    this.#last(values);
    for (const target of this.options.isCautious ? targets : []) {
      if (target.type !== "name") continue;
      const locals = this.#blockOf(target.name)?.locals;
      locals?.set(target.name, { origin: locals.get(target.name)?.origin });
    }
  }

  #function({ line, name, isLocal, params, body }: Lua.LuaFunction): void {
    const top = this.#top;
    const path = pathOf(name);
    this.#declarations([...path, ...params]);
    const isMethod = name?.type === "member" && name.separator === ":";
    const [first, last] = [path[0], path.at(-1)];
    const title = path.map((part) => part.name).join(isMethod ? ":" : ".");
    const names = params.map((param) => param.name);
    const declaration = declareAnnotated(title, names, this.#takeAnnotations(line), typesIn(this.api));
    if (first && last && top.type === "block") {
      const bound = this.#binding(last, { is: "function", declaration });
      const holder = path.length === 2 ? this.#variable(first.name)?.meaning : undefined;
      if (path.length === 1) (isLocal ? top : (this.#blockOf(last.name) ?? this.#root)).locals.set(last.name, bound);
      else if (holder?.is === "table") holder.members.set(last.name, bound);
    }
    const hook = expectedIn(this.api, top).find((schema) => schema.type === "function");
    const given = Object.entries(hook?.params ?? {});
    const own = top.type === "table" ? top.paramNames : undefined;
    const locals = new Map<string, Binding>(isMethod ? [["self", {}]] : []);
    for (const [index, param] of params.entries()) {
      const [role, schema] = given[index] ?? [];
      const annotated = declaration.params[param.name];
      let type = (schema && schema.type !== "table") || annotated?.type === "any" ? schema : annotated;
      if (role === "params" && own) {
        const fields = Object.fromEntries(own.map((key): [string, Schema] => [key, { type: "any" }]));
        type = { type: "record", fields, doc: schema?.doc };
      }
      locals.set(param.name, this.#binding(param, valueOf(type)));
    }
    this.#within({ type: "block", locals }, () => this.statements(body));
  }

  /** Reads all of them. */
  #last(values: readonly Lua.Expression[]): Meaning | undefined {
    return values.map((value) => this.#expression(value)).at(-1);
  }

  /** `a or b` is taken for `b`, but for `a` where it gives a local its value: there `b` is usually a fallback. */
  #expression(whole: Lua.Expression, isLocal = false): Meaning | undefined {
    if (!("base" in whole || "left" in whole)) return this.#link(whole, undefined);
    // A loop, as a chain such as `a.b.c` or `a + b + c` may be thousands long.
    const chain: Lua.Expression[] = [whole];
    for (let node: Lua.Expression = whole; "base" in node || "left" in node;)
      chain.push((node = "base" in node ? node.base : node.left));
    return chain.reduceRight<Meaning | undefined>((before, node) => {
      if (node.type !== "binary") return this.#link(node, before);
      const right = this.#expression(node.right);
      return !isLocal ? right : node.operator === "or" ? before : undefined;
    }, undefined);
  }

  /** One link of a chain. `base` is what the links before it stand for. */
  #link(node: Lua.Expression, base: Meaning | undefined): Meaning | undefined {
    const top = this.#top;
    if (node.type === "member") return this.#member(node, base);
    if (node.type === "call") return this.#call(node, base);
    if (node.type === "table") return this.#table(node);
    if (node.type === "name") {
      const binding = this.#variable(node.name);
      this.#visit(node, node.name, "variable", { binding });
      return binding?.meaning;
    }
    if (node.type === "string") {
      this.#visit(node, node.text, "string");
      if ("position" in top && top.position === 0 && (top.type === "call" || top.key === undefined))
        top.subject = node.text;
      return valueOf({ type: "string" });
    }
    if (node.type === "function") this.#function(node);
    else if (node.type === "unary") this.#expression(node.operand);
    else if (node.type === "index") this.#index(node.key);
    return node.type === "index" ? itemOf(base) : undefined;
  }

  #index(key: Lua.Expression): void {
    this.#within({ type: "index" }, () => this.#expression(key));
  }

  #member({ key, separator }: Lua.Member, owner: Meaning | undefined, isSet = false): Meaning | undefined {
    if (!key) return undefined;
    const binding = membersOf(this.api, owner, separator).get(key.text);
    this.#visit(key, key.text, "member", { binding, owner, separator, isSet });
    if (isSet && owner?.is === "table") owner.members.set(key.text, this.#binding(key));
    return binding?.meaning;
  }

  #call({ base, args, hasBrackets }: Lua.Call, callee: Meaning | undefined): Meaning | undefined {
    const name = lastName(base) ?? "";
    const call: CallFrame = { type: "call", callee, name, position: 0 };
    const given = args.map((argument, position) => {
      Object.assign(call, { position, item: hasBrackets ? argument : undefined });
      return this.#within(call, () => this.#expression(argument));
    });
    if (name === "require" && call.subject !== undefined) return moduleMeaning(this.api, this.file, call.subject);
    if (["ipairs", "pairs", "assert"].includes(name)) return given.length === 1 ? given[0] : undefined;
    return callee?.is === "function" ? valueOf(callee.declaration.returns[0]) : undefined;
  }

  #table({ fields }: Lua.Table): Meaning {
    const outer = this.#top;
    const table: TableFrame = { type: "table", schemas: expectedIn(this.api, outer), keys: new Map(), position: 0 };
    this.#within(table, () => {
      for (const [position, { name, key, value }] of fields.entries()) {
        Object.assign(table, { position, key: undefined, item: value });
        if (key) this.#index(key);
        if (name) {
          this.#visit(name, name.text, "key");
          table.key = name.text;
          table.keys.set(name.text, this.#binding(name));
        }
        this.#expression(value);
      }
    });
    if (outer.type === "table" && outer.key === "params") outer.paramNames = [...table.keys.keys()];
    return { is: "table", members: table.keys };
  }
}

/** The names in `function a.b:c`. */
function pathOf(name: Lua.Expression | undefined): Declared[] {
  const path: Declared[] = [];
  let node = name;
  for (; node?.type === "member"; node = node.base) if (node.key) path.push({ ...node.key, name: node.key.text });
  if (node?.type === "name") path.push(node);
  return path.toReversed();
}

function itemOf(collection: Meaning | undefined): Meaning | undefined {
  const items = schemasOf(collection).flatMap((schema) =>
    schema.type === "list" || schema.type === "map" ? schema.of : [],
  );
  return valueOf(items[0]);
}

const modules = new WeakMap<Uint8Array, { readonly api: ApiDeclarations; readonly meaning: Meaning | undefined }>();

/** What a module returns. The modules that it requires in turn are not read. */
function moduleMeaning(api: ApiDeclarations, edited: EditedFile, name: string): Meaning | undefined {
  const found = findModule(edited, name);
  if (found === undefined) return undefined;
  let known = modules.get(found.bytes);
  if (known?.api !== api) {
    const source = decodeText(found.bytes);
    const meaning = infer(api, { ...NO_FILE, mod: found.mod, file: found.file }, parseLua(source));
    if (meaning?.is === "table") describeExports(api, source, meaning.members);
    modules.set(found.bytes, (known = { api, meaning }));
  }
  // The file that requires it may add members, half-typed ones too, and those must not stay.
  return known.meaning?.is === "table" ? { is: "table", members: new Map(known.meaning.members) } : known.meaning;
}

/** Describes the functions that a module gives by assignment or in a constructor, where the walk sees only names. */
function describeExports(api: ApiDeclarations, source: string, members: Map<string, Binding>): void {
  for (const { suffix, params, annotations } of moduleExports(source).functions) {
    const key = suffix.slice(1);
    const known = members.get(key);
    if (known === undefined || known.meaning !== undefined) continue;
    const declaration = declareAnnotated(key, params, annotations, typesIn(api));
    members.set(key, { ...known, meaning: { is: "function", declaration } });
  }
}
