import { decodeText } from "../../../src/formats/text/text.ts";
import type { ApiDeclarations } from "../../../src/protocol/declarations.ts";
import type { Origin } from "../../../src/protocol/problem.ts";
import type { Schema } from "../../../src/protocol/schema.ts";
import { Annotations } from "./annotations.ts";
import { type Block, type Call, expectedIn, type Frame } from "./frames.ts";
import { type Token, tokenise } from "./lua-tokens.ts";
import { type Binding, globals, type Meaning, type Members, membersOf, schemasOf, valueOf } from "./meaning.ts";
import { findModule, NO_PROJECT, type Project } from "./project.ts";

const CLOSERS = new Set([")", "]", "}"]);
/** What may come after a local's value without making it another kind of thing. */
const KEEPS_TYPE = new Set(["or", ";", ","]);

/** From `local`, `for` or `function` to the end of the names that they declare. */
interface Declaring {
  readonly by: string;
  readonly names: Token[];
  /** A function's own name, as in `M.run`. */
  readonly path: Token[];
  isMethod?: boolean;
  inBrackets?: boolean;
}

/**
 * Reads Lua from the top, keeping track of what is open, which locals there are, and what each expression stands for.
 * It needs no valid syntax, so it can stop at the cursor in the middle of a call.
 */
export class Reader {
  readonly #root: Block = { type: "block", locals: new Map() };
  /** Outermost first. */
  readonly frames: Frame[] = [this.#root];
  /** The last token read, comments aside. */
  previous: Token | undefined;
  declaring: Declaring | undefined;
  #annotations: Annotations;
  /** The last line of the comments that `#annotations` has read. */
  #annotatedLine: number | undefined;
  #loopNames: readonly Token[] = [];

  constructor(
    private readonly api: ApiDeclarations,
    private readonly project: Project = NO_PROJECT,
  ) {
    this.#annotations = new Annotations(api);
  }

  get top(): Frame {
    return this.frames.at(-1) ?? this.#root;
  }

  /** `.` or `:`, if the next name is a member of what came before. */
  get separator(): string | undefined {
    const { type, text } = this.previous ?? {};
    return type === "symbol" && (text === "." || text === ":") ? text : undefined;
  }

  /** The next token begins an item of a table. */
  get atItem(): boolean {
    return this.top.type === "table" && this.previous?.type === "symbol" && "{,;".includes(this.previous.text);
  }

  /** The locals in scope, over the globals that they hide. */
  visible(): Members {
    return new Map([...globals(this.api), ...this.#blocks().flatMap((block) => [...block.locals])]);
  }

  /** What a name would stand for if it came next. */
  bindingOf(name: string): Binding | undefined {
    return this.separator ? membersOf(this.api, this.top.last, this.separator).get(name) : this.#variable(name);
  }

  /** From here on, nothing is known of what a local holds. */
  forgetType(name: string): void {
    const block = this.#blockOf(name);
    if (block) retype(block, name, undefined);
  }

  read(token: Token, next: Token | undefined): void {
    if (token.type === "comment") return this.#comment(token);
    if (token.line > (this.#annotatedLine ?? Infinity) + 1 && !this.declaring) this.#dropAnnotations();
    if (!this.#declare(token)) {
      this.#followAssignment(token);
      if (token.type === "name") this.#name(token, next);
      else if (token.type === "keyword") this.#keyword(token.text);
      else if (token.type === "symbol") this.#symbol(token.text);
      else this.#literal(token);
      const { top } = this;
      if (top.type === "block" && top.assigning !== undefined) retype(top, top.assigning, top.last);
    }
    this.previous = token;
  }

  /** Annotations speak of the line below them, and of no later one. */
  #comment({ text, line }: Token): void {
    if (line === this.previous?.line) return;
    if (line - 1 !== this.#annotatedLine) this.#dropAnnotations();
    this.#annotations.read(text);
    this.#annotatedLine = line;
  }

  #dropAnnotations(): void {
    this.#annotations = new Annotations(this.api);
    this.#annotatedLine = undefined;
  }

  #blocks(): Block[] {
    return this.frames.filter((frame) => frame.type === "block");
  }

  #blockOf(name: string): Block | undefined {
    return this.frames.findLast((frame): frame is Block => frame.type === "block" && frame.locals.has(name));
  }

  #variable(name: string): Binding | undefined {
    return (this.#blockOf(name)?.locals ?? globals(this.api)).get(name);
  }

  #originOf({ line }: Token): Origin {
    return { mod: this.project.mod, file: this.project.file, line };
  }

  #bind(name: Token, meaning: Meaning | undefined): [string, Binding] {
    return [name.text, { meaning, origin: this.#originOf(name) }];
  }

  /** True if the token belongs to a declaration's list of names. */
  #declare(token: Token): boolean {
    const { declaring } = this;
    if (!declaring) return false;
    const { type, text } = token;
    if (declaring.by === "local" && text === "function") {
      this.declaring = { by: "local function", names: [], path: [] };
    } else if (declaring.by.endsWith("function")) {
      if (type === "name") (declaring.inBrackets ? declaring.names : declaring.path).push(token);
      else if (text === ":") declaring.isMethod = true;
      else if (text === "(") declaring.inBrackets = true;
      else if (text === ")" || type === "keyword") this.#enterFunction(declaring);
    } else if (type === "name" && (declaring.names.length === 0 || this.previous?.text === ",")) {
      declaring.names.push(token);
    } else if (text !== ",") {
      this.declaring = undefined;
      if (declaring.by === "for") this.#loopNames = declaring.names;
      else this.#declareLocals(declaring.names, text === "=");
      return text === "=";
    }
    return true;
  }

  #declareLocals(names: readonly Token[], haveValues: boolean): void {
    const block = this.#blocks().at(-1) ?? this.#root;
    const { type } = this.#annotations;
    for (const [index, name] of names.entries())
      block.locals.set(...this.#bind(name, valueOf(index === 0 ? type : undefined)));
    block.assigning = haveValues && (type === undefined || type.type === "any") ? names[0]?.text : undefined;
    this.#dropAnnotations();
  }

  #enterFunction({ by, names, path, isMethod }: Declaring): void {
    const { top } = this;
    const notes = this.#annotations;
    const [first, name] = [path[0], path.at(-1)];
    const holder = first && path.length === 2 ? this.#variable(first.text)?.meaning : undefined;
    if (name !== undefined && top.type === "block") {
      const title = path.map(({ text }) => text).join(isMethod ? ":" : ".");
      const declaration = notes.declaration(
        title,
        names.map(({ text }) => text),
      );
      const bound = this.#bind(name, { is: "function", declaration });
      if (path.length === 1)
        (by === "local function" ? top : (this.#blockOf(name.text) ?? this.#root)).locals.set(...bound);
      else if (holder?.is === "table") holder.members.set(...bound);
    }
    const hook = expectedIn(this.api, top).find((schema) => schema.type === "function");
    const given = Object.entries(hook?.params ?? {});
    const own = top.type === "table" ? top.paramNames : undefined;
    const locals = names.map((param, index) => {
      const [role, schema] = given[index] ?? [];
      const noted = notes.params.get(param.text);
      if (role !== "params" || !own)
        return this.#bind(param, valueOf(schema && schema.type !== "table" ? schema : (noted ?? schema)));
      const fields = Object.fromEntries(own.map((key): [string, Schema] => [key, { type: "any" }]));
      return this.#bind(param, valueOf({ type: "record", fields, doc: schema?.doc }));
    });
    this.frames.push({ type: "block", locals: new Map([...(isMethod ? [["self", {}] as const] : []), ...locals]) });
    this.#dropAnnotations();
    this.declaring = undefined;
  }

  /** A local takes the type of the chain of names, calls and indexes that it is set to. */
  #followAssignment({ type, text }: Token): void {
    const { top } = this;
    if (top.type !== "block" || top.assigning === undefined) return;
    const begins = this.previous?.type === "symbol" && this.previous.text === "=";
    const continues = begins
      ? type !== "keyword" && (type !== "symbol" || "({".includes(text))
      : type === "name"
        ? this.separator !== undefined
        : type === "symbol" && ".:([".includes(text);
    if (continues) return;
    if ((type === "symbol" && !KEEPS_TYPE.has(text)) || text === "and") retype(top, top.assigning, undefined);
    top.assigning = undefined;
  }

  #name(token: Token, next: Token | undefined): void {
    const { top } = this;
    const isSet = next?.type === "symbol" && next.text === "=";
    if (top.type === "table" && this.atItem && isSet) {
      top.key = token.text;
      top.keys.set(...this.#bind(token, undefined));
      return;
    }
    if (isSet && this.separator && top.last?.is === "table") top.last.members.set(...this.#bind(token, undefined));
    top.last = this.bindingOf(token.text)?.meaning;
  }

  #literal({ type, text }: Token): void {
    const { top } = this;
    top.last = type === "string" ? valueOf({ type: "string" }) : undefined;
    if (type !== "string" || !("position" in top) || top.position > 0) return;
    if (top.type === "call" || top.key === undefined) top.subject = text;
  }

  #keyword(word: string): void {
    const { last } = this.top;
    this.top.last = undefined;
    if (word === "local" || word === "for" || word === "function") {
      this.declaring = { by: word, names: [], path: [] };
    } else if (word === "do" || word === "if" || word === "repeat") {
      const locals = this.#loopNames.map((name, index) => this.#bind(name, index === 1 ? itemOf(last) : undefined));
      this.frames.push({ type: "block", locals: new Map(locals) });
      this.#loopNames = [];
    } else if ((word === "else" || word === "elseif") && this.top !== this.#root && this.top.type === "block") {
      this.top.locals.clear();
    } else if (word === "end" || word === "until") {
      const closed = this.#blocks().at(-1);
      this.frames.length = Math.max(
        1,
        this.frames.findLastIndex((frame) => frame === closed),
      );
      // The condition sees the loop's locals. Where it ends is unknown, so they stay unless they would hide another.
      const { top } = this;
      if (word === "until" && closed && top.type === "block") {
        for (const [name, binding] of closed.locals) if (!this.#variable(name)) top.locals.set(name, binding);
      }
    }
  }

  #symbol(symbol: string): void {
    const { top, previous } = this;
    if (symbol === "." || symbol === ":") return;
    const { last } = top;
    if (CLOSERS.has(symbol)) return this.#close();
    top.last = undefined;
    const followsValue = previous?.type === "name" || (previous?.type === "symbol" && CLOSERS.has(previous.text));
    if (symbol === "(" && followsValue) {
      this.frames.push({ type: "call", callee: last, name: previous.text, position: 0 });
    } else if (symbol === "(" || symbol === "[") {
      this.frames.push({ type: "brackets", ...(symbol === "[" && { indexes: true, indexed: last }) });
    } else if (symbol === "{") {
      // `f{ ... }` is a call with one argument.
      const receiver: Frame = followsValue ? { type: "call", callee: last, name: previous.text, position: 0 } : top;
      const schemas = expectedIn(this.api, receiver);
      this.frames.push({ type: "table", schemas, keys: new Map(), position: 0, isArgument: followsValue });
    } else if ((symbol === "," || symbol === ";") && "position" in top) {
      top.position++;
      if (top.type === "table") top.key = undefined;
    }
  }

  #close(): void {
    const closed = this.top;
    if (closed.type === "block") return;
    this.frames.pop();
    const { top } = this;
    if (closed.type === "brackets") top.last = closed.indexes ? itemOf(closed.indexed) : closed.last;
    else if (closed.type === "call") top.last = this.#resultOf(closed);
    else {
      if (top.type === "table" && top.key === "params") top.paramNames = [...closed.keys.keys()];
      top.last = closed.isArgument ? undefined : { is: "table", members: closed.keys };
    }
  }

  #resultOf({ name, last, callee, subject, position }: Call): Meaning | undefined {
    if (name === "require" && subject !== undefined) return moduleMeaning(this.api, this.project, subject);
    if (["ipairs", "pairs", "assert"].includes(name)) return position === 0 ? last : undefined;
    return callee?.is === "function" ? valueOf(callee.declaration.returns[0]) : undefined;
  }
}

function retype({ locals }: Block, name: string, meaning: Meaning | undefined): void {
  locals.set(name, { origin: locals.get(name)?.origin, meaning });
}

function itemOf(collection: Meaning | undefined): Meaning | undefined {
  const items = schemasOf(collection).flatMap((schema) =>
    schema.type === "list" || schema.type === "map" ? schema.of : [],
  );
  return valueOf(items[0]);
}

const modules = new WeakMap<Uint8Array, { readonly api: ApiDeclarations; readonly meaning: Meaning | undefined }>();

/** What a module returns, which is its last expression. The modules that it requires in turn are not read. */
function moduleMeaning(api: ApiDeclarations, project: Project, name: string): Meaning | undefined {
  const found = findModule(project, name);
  if (found === undefined) return undefined;
  let known = modules.get(found.bytes);
  if (known?.api !== api) {
    const reader = new Reader(api, { ...NO_PROJECT, mod: found.mod, file: found.file });
    tokenise(decodeText(found.bytes)).forEach((token, index, all) => reader.read(token, all[index + 1]));
    modules.set(found.bytes, (known = { api, meaning: reader.top.last }));
  }
  // The file that requires it may add members, half-typed ones too, and those must not stay.
  return known.meaning?.is === "table" ? { is: "table", members: new Map(known.meaning.members) } : known.meaning;
}
