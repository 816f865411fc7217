import type { ApiDeclarations } from "../../src/protocol/declarations.ts";
import type { Schema } from "../../src/protocol/schema.ts";
import { type Block, expectedIn, type Frame } from "./frames.ts";
import type { Token } from "./lua-tokens.ts";
import { alternatives, globals, type Meaning, type Members, membersOf, valueOf } from "./meaning.ts";

const ANNOTATION = /^---\s*@param\s+(\w+)\??\s+(\w+)/;
const CLOSERS = new Set([")", "]", "}"]);
/** What may come after a local's value without making it another kind of thing. */
const KEEPS_TYPE = new Set(["or", ";", ","]);

/**
 * Reads Lua from the top, keeping track of what is open, which locals there are, and what each expression stands for.
 * It needs no valid syntax, so it can stop at the cursor in the middle of a call.
 */
export class Reader {
  readonly #api: ApiDeclarations;
  readonly #globals: Members;
  readonly #root: Block = { type: "block", locals: new Map() };
  readonly #annotated = new Map<string, Schema>();
  /** Outermost first. */
  readonly frames: Frame[] = [this.#root];
  /** The last token read, comments aside. */
  previous: Token | undefined;
  /** Set from `local`, `for` or `function` to the end of the names that they declare. */
  declaring: { readonly by: string; readonly names: string[]; inBrackets?: boolean } | undefined;
  #loopNames: readonly string[] = [];

  constructor(api: ApiDeclarations) {
    this.#api = api;
    this.#globals = globals(api);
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
  visible(): Map<string, Meaning | undefined> {
    return new Map([...this.#globals, ...this.#blocks().flatMap((block) => [...block.locals])]);
  }

  /** What a name would stand for if it came next. */
  meaningOf(name: string): Meaning | undefined {
    if (this.separator) return membersOf(this.#api, this.top.last, this.separator).get(name);
    const block = this.#blocks().findLast(({ locals }) => locals.has(name));
    return block ? block.locals.get(name) : this.#globals.get(name);
  }

  read(token: Token, next: Token | undefined): void {
    if (token.type === "comment") return this.#annotate(token.text);
    if (!this.#declare(token)) {
      this.#followAssignment(token);
      if (token.type === "name") this.#name(token.text, next);
      else if (token.type === "keyword") this.#keyword(token.text);
      else if (token.type === "symbol") this.#symbol(token.text);
      else this.#literal(token);
      const { top } = this;
      if (top.type === "block" && top.assigning !== undefined) top.locals.set(top.assigning, top.last);
    }
    this.previous = token;
  }

  #blocks(): Block[] {
    return this.frames.filter((frame) => frame.type === "block");
  }

  #annotate(comment: string): void {
    const [, name, type] = ANNOTATION.exec(comment) ?? [];
    if (name && type && this.#api.classes.some((declared) => declared.name === type)) {
      this.#annotated.set(name, { type: "handle", class: type });
    }
  }

  /** True if the token belongs to a declaration's list of names. */
  #declare({ type, text }: Token): boolean {
    const { declaring } = this;
    if (!declaring) return false;
    const block = this.#blocks().at(-1) ?? this.#root;
    if (declaring.by === "local" && text === "function") {
      this.declaring = { by: "local function", names: [] };
    } else if (declaring.by.endsWith("function")) {
      if (type === "name" && declaring.inBrackets) declaring.names.push(text);
      else if (type === "name" && declaring.by === "local function") block.locals.set(text, undefined);
      else if (text === "(") declaring.inBrackets = true;
      else if (text === ")" || type === "keyword") this.#enterFunction(declaring.names);
    } else if (type === "name" && (declaring.names.length === 0 || this.previous?.text === ",")) {
      declaring.names.push(text);
    } else if (text !== ",") {
      this.declaring = undefined;
      if (declaring.by === "for") this.#loopNames = declaring.names;
      else for (const name of declaring.names) block.locals.set(name, undefined);
      block.assigning = declaring.by === "local" && text === "=" ? declaring.names[0] : undefined;
      return text === "=";
    }
    return true;
  }

  #enterFunction(names: readonly string[]): void {
    const { top } = this;
    const hook = expectedIn(this.#api, top).find((schema) => schema.type === "function");
    const given = Object.entries(hook?.params ?? {});
    const own = top.type === "table" ? top.paramNames : undefined;
    const locals = names.map((name, index) => {
      const [role, schema] = given[index] ?? [];
      if (role !== "params" || !own) return [name, valueOf(this.#annotated.get(name) ?? schema)] as const;
      const fields = Object.fromEntries(own.map((param): [string, Schema] => [param, { type: "any" }]));
      return [name, valueOf({ type: "record", fields, doc: schema?.doc })] as const;
    });
    this.frames.push({ type: "block", locals: new Map(locals) });
    this.#annotated.clear();
    this.declaring = undefined;
  }

  /** A local takes the type of the chain of names, calls and indexes that it is set to. */
  #followAssignment({ type, text }: Token): void {
    const { top } = this;
    if (top.type !== "block" || top.assigning === undefined) return;
    const continues =
      type === "name"
        ? this.separator !== undefined || this.previous?.text === "="
        : type === "symbol" && ".:([".includes(text);
    if (continues) return;
    if ((type === "symbol" && !KEEPS_TYPE.has(text)) || text === "and") top.locals.set(top.assigning, undefined);
    top.assigning = undefined;
  }

  #name(name: string, next: Token | undefined): void {
    const { top } = this;
    if (top.type === "table" && this.atItem && next?.type === "symbol" && next.text === "=") {
      top.key = name;
      top.keys.add(name);
    } else top.last = this.meaningOf(name);
  }

  #literal({ type, text }: Token): void {
    const { top } = this;
    top.last = undefined;
    if (type !== "string" || !("position" in top) || top.position > 0) return;
    if (top.type === "call" || top.key === undefined) top.subject = text;
  }

  #keyword(word: string): void {
    const { last } = this.top;
    this.top.last = undefined;
    if (word === "local" || word === "for" || word === "function") {
      this.declaring = { by: word, names: [] };
    } else if (word === "do" || word === "if" || word === "repeat") {
      const locals = this.#loopNames.map((name, index) => [name, index === 1 ? itemOf(last) : undefined] as const);
      this.frames.push({ type: "block", locals: new Map(locals) });
      this.#loopNames = [];
    } else if (word === "end" || word === "until") {
      this.frames.length = Math.max(
        1,
        this.frames.findLastIndex((frame) => frame.type === "block"),
      );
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
      this.frames.push({ type: "brackets", indexed: symbol === "[" ? last : undefined });
    } else if (symbol === "{") {
      // `f{ ... }` is a call with one argument.
      const receiver: Frame = followsValue ? { type: "call", callee: last, name: previous.text, position: 0 } : top;
      this.frames.push({ type: "table", schemas: expectedIn(this.#api, receiver), keys: new Set(), position: 0 });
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
    if (closed.type === "brackets") top.last = closed.indexed ? itemOf(closed.indexed) : closed.last;
    else if (closed.type === "table") {
      if (top.type === "table" && top.key === "params") top.paramNames = [...closed.keys];
    } else if (["ipairs", "pairs", "assert"].includes(closed.name)) top.last = closed.last;
    else top.last = closed.callee?.is === "function" ? valueOf(closed.callee.declaration.returns[0]) : undefined;
  }
}

function itemOf(collection: Meaning | undefined): Meaning | undefined {
  const schemas = alternatives(collection?.is === "value" ? collection.schema : undefined);
  return valueOf(schemas.flatMap((schema) => (schema.type === "list" || schema.type === "map" ? schema.of : []))[0]);
}
