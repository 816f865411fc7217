import { Scopes } from "./lua-scopes.ts";
import { type Span, type Token, tokenise } from "./lua-tokens.ts";
import type { Block, Expression, Field, LuaFunction, LuaTree, Name, Node, Statement } from "./lua-tree.ts";
import { TokenStream } from "./token-stream.ts";

/** Lua's own limit, which also bounds the recursion here. */
const DEEPEST = 200;
/** A file may start with a byte order mark and a `#!` line. */
const FILE_PREFIX = /^\uFEFF?(#[^\r\n]*)?/;

/** The loosest first. */
const LEVELS = ["or", "and", "< > <= >= ~= ==", "|", "~", "&", "<< >>", "..", "+ -", "* / // %", "<unary>", "^"];
const PRIORITY = new Map(LEVELS.flatMap((row, level) => row.split(" ").map((operator) => [operator, level + 1])));

const BLOCK_ENDS = ["end", "else", "elseif", "until", "<eof>"];
/** None of these can be directly in a table or among arguments, so a list that meets one was left unclosed. */
const LIST_ENDS = new Set([...BLOCK_ENDS, ...") ] } local if then for while do repeat return break goto".split(" ")]);

/**
 * Parses any text as Lua 5.3. It finds the same first syntax error as the compiler, and then reads on, so that
 * half-typed code has a tree too. Given `tokens`, it reads only those.
 */
export function parseLua(source: string, tokens: readonly Token[] = tokensOfFile(source)): LuaTree {
  const stream = new TokenStream(source, tokens);
  const parser = new Parser(stream);
  return {
    body: parser.chunk(),
    nodes: parser.nodes,
    tokens,
    // Explaining an error reads the text again, and completion never asks.
    get error() {
      return stream.firstError();
    },
  };
}

function tokensOfFile(source: string): Token[] {
  return tokenise(source.replace(FILE_PREFIX, (prefix) => " ".repeat(prefix.length)));
}

type Parts<Whole> = Whole extends Node ? Omit<Whole, keyof Span> : never;

/** Recursive descent, with the rules of Lua's own lparser.c. */
class Parser {
  readonly nodes: Node[] = [];
  readonly #scopes: Scopes;
  #depth = 0;
  #hasVarargs = true;

  constructor(private readonly input: TokenStream) {
    this.#scopes = new Scopes(({ start }, message) => input.report(start, message));
  }

  chunk(): Statement[] {
    this.#scopes.enter("function");
    const body = this.#body(["<eof>"]);
    this.#scopes.leave();
    return body;
  }

  /** Makes the node that runs from `first` to the last token read. */
  #node<const Made extends Parts<Node>>({ start }: Span, parts: Made): Made & Span {
    const node = Object.assign(parts, { start, end: Math.max(start, this.input.end) });
    this.nodes.push(node);
    return node;
  }

  /** The statements up to one of `closers`, which is left unread. */
  #body(closers: readonly [string, ...string[]], opener?: Token): Statement[] {
    const { input } = this;
    const body: Statement[] = [];
    while (!input.at(...closers)) {
      // Nothing may follow a `return`. A stray `else` is passed over, as is an `end` with nothing to close.
      if (input.at(...BLOCK_ENDS) || body.at(-1)?.type === "return") input.expect(closers[0], opener);
      if (opener && input.at("end", "until", "<eof>")) break;
      const first = input.token;
      const statement = this.#nested(() => this.#statement());
      if (statement) body.push(statement);
      if (input.token === first) input.take();
    }
    return body;
  }

  #nested<Read>(read: () => Read): Read | undefined {
    if (this.#depth === DEEPEST) return void this.input.fail(`too many C levels (limit is ${DEEPEST})`);
    this.#depth++;
    const result = read();
    this.#depth--;
    return result;
  }

  #statement(): Statement | undefined {
    const { input } = this;
    const first = input.token;
    if (input.accept(";")) return undefined;
    if (input.accept("::")) {
      const label = input.expect("<name>");
      if (label) this.#scopes.label(label);
      return void input.expect("::");
    }
    this.#scopes.goOn();
    if (input.at("break", "goto")) {
      const target = input.accept("goto") ? input.expect("<name>") : input.take();
      return target && void this.#scopes.jump(target);
    }
    if (input.accept("if")) return this.#if(first);
    if (input.accept("for")) return this.#for(first);
    if (input.accept("while")) return this.#loop(first, [], [this.#expression()]);
    if (input.at("do")) return this.#loop(first, [], []);
    if (input.accept("repeat")) return this.#repeat(first);
    if (input.accept("local")) return this.#local(first);
    if (input.accept("function")) return this.#function(first, this.#functionName());
    if (!input.accept("return")) return this.#assignmentOrCall();
    const values = input.at(...BLOCK_ENDS, ";") ? [] : this.#expressions();
    input.accept(";");
    return this.#node(first, { type: "return", values });
  }

  #if(first: Token): Statement {
    const { input } = this;
    const branches: Block[] = [];
    for (let word: Token | undefined = first; word; word = input.accept("elseif") ?? input.accept("else")) {
      const isLast = word.text === "else";
      const head = isLast ? [] : [this.#expression()];
      if (!isLast) input.expect("then");
      this.#scopes.enter("block");
      const body = this.#body(isLast ? ["end"] : ["end", "else", "elseif"], first);
      this.#scopes.leave();
      branches.push(this.#node(word, { type: "block", keyword: word.text, names: [], head, body }));
    }
    input.expect("end", first);
    return this.#node(first, { type: "if", branches });
  }

  #for(first: Token): Block {
    const { input } = this;
    const names = this.#names();
    if (names.length === 1 && input.accept("=")) {
      const from = this.#expression();
      input.expect(",");
      const head = [from, this.#expression(), ...(input.accept(",") ? [this.#expression()] : [])];
      return this.#loop(first, names, head);
    }
    if (names.length === 1 && !input.at("in")) input.fail("'=' or 'in' expected");
    input.expect("in");
    return this.#loop(first, names, this.#expressions());
  }

  /** From `do` to `end`. */
  #loop(first: Token, names: readonly Name[], head: readonly Expression[]): Block {
    this.input.expect("do");
    this.#scopes.enter(first.text === "do" ? "block" : "loop");
    this.#declare(names);
    const body = this.#body(["end"], first);
    this.input.expect("end", first);
    this.#scopes.leave();
    return this.#node(first, { type: "block", keyword: first.text, names, head, body });
  }

  #repeat(first: Token): Block {
    this.#scopes.enter("loop");
    const body = this.#body(["until"], first);
    this.#scopes.goOn();
    const head = this.input.expect("until", first) ? [this.#expression()] : [];
    this.#scopes.leave();
    return this.#node(first, { type: "block", keyword: "repeat", names: [], head, body });
  }

  #local(first: Token): Statement {
    if (this.input.accept("function")) {
      const names = this.#name();
      this.#declare(names);
      return this.#function(first, names[0]);
    }
    const targets = this.#names();
    const values = this.input.accept("=") ? this.#expressions() : [];
    this.#declare(targets);
    return this.#node(first, { type: "local", line: first.line, targets, values });
  }

  #assignmentOrCall(): Statement {
    const { input } = this;
    const first = input.token;
    const value = this.#suffixed();
    // A value that begins after its first token is in round brackets, and is neither a call nor a variable.
    if (!input.at("=", ",")) {
      if (value.type !== "call" || value.start !== first.start) input.fail("syntax error");
      return this.#node(first, { type: "statement", value });
    }
    const targets: Expression[] = [];
    for (let [{ start }, target] = [first, value]; ; [{ start }, target] = [input.token, this.#suffixed()]) {
      if (!["name", "member", "index"].includes(target.type) || target.start !== start) input.fail("syntax error");
      targets.push(target);
      if (!input.accept(",")) break;
    }
    return this.#node(first, { type: "assignment", targets, values: input.expect("=") ? this.#expressions() : [] });
  }

  /** The name that a declaration gives, unless it is missing. */
  #name(): Name[] {
    const token = this.input.expect("<name>");
    return token ? [this.#variable(token, false)] : [];
  }

  #names(): Name[] {
    const names = this.#name();
    while (this.input.accept(",")) names.push(...this.#name());
    return names;
  }

  #declare(names: readonly Name[]): void {
    for (const { name } of names) this.#scopes.declare(name);
  }

  #variable(token: Token, isGlobal = !this.#scopes.has(token.text)): Name {
    const { text: name, line } = token;
    return this.#node(token, { type: "name", name, line, isGlobal, locals: this.#scopes.locals });
  }

  #functionName(): Expression | undefined {
    const first = this.input.expect("<name>");
    if (!first) return undefined;
    let name: Expression = this.#variable(first);
    while (this.input.at(".")) name = this.#member(first, name);
    return this.input.at(":") ? this.#member(first, name) : name;
  }

  #member(first: Token, base: Expression): Expression {
    const separator = this.input.take().text;
    return this.#node(first, { type: "member", base, separator, key: this.input.expect("<name>") });
  }

  /** From the parameters to `end`. */
  #function(first: Token, name?: Expression): LuaFunction {
    const { input } = this;
    const outerHasVarargs = this.#hasVarargs;
    const params: Name[] = [];
    this.#hasVarargs = false;
    input.expect("(");
    for (let isMore = !input.at(")"); isMore; isMore = !this.#hasVarargs && Boolean(input.accept(","))) {
      if (input.at("<name>")) params.push(...this.#name());
      else if (input.accept("...")) this.#hasVarargs = true;
      else input.fail("<name> or '...' expected");
    }
    input.expect(")");
    this.#scopes.enter("function");
    if (name?.type === "member" && name.separator === ":") this.#scopes.declare("self");
    this.#declare(params);
    const opener = { ...first, text: "function" };
    const body = this.#body(["end"], opener);
    input.expect("end", opener);
    this.#scopes.leave();
    this.#hasVarargs = outerHasVarargs;
    const isLocal = first.text === "local";
    return this.#node(first, { type: "function", line: first.line, name, isLocal, params, body });
  }

  #expressions(): Expression[] {
    const values = [this.#expression()];
    while (this.input.accept(",")) values.push(this.#expression());
    return values;
  }

  /** Takes only the binary operators whose priority is above `limit`. */
  #expression(limit = 0): Expression {
    const { input } = this;
    const first = input.token;
    const value = this.#nested(() => {
      let left = this.#operand();
      for (let priority; (priority = PRIORITY.get(input.kind) ?? 0) > limit;) {
        const operator = input.take().text;
        const right = this.#expression(operator === ".." || operator === "^" ? priority - 1 : priority);
        left = this.#node(first, { type: "binary", operator, left, right });
      }
      return left;
    });
    return value ?? this.#node(first, { type: "other" });
  }

  #operand(): Expression {
    const { input } = this;
    const first = input.token;
    if (input.at("<name>")) return this.#suffixed();
    if (input.at("<string>", "<number>")) return this.#literal();
    if (input.at("{")) return this.#table();
    if (input.accept("function")) {
      // One with a name is the next statement, after an expression that was left unfinished.
      if (input.at("<name>")) input.expect("(");
      return this.#function(first, input.at("<name>") ? this.#functionName() : undefined);
    }
    if (input.at("not", "-", "~", "#")) {
      const operator = input.take().text;
      return this.#node(first, { type: "unary", operator, operand: this.#expression(PRIORITY.get("<unary>")) });
    }
    if (!input.at("nil", "true", "false", "...")) return this.#suffixed();
    if (input.at("...") && !this.#hasVarargs) input.fail("cannot use '...' outside a vararg function");
    return this.#node(input.take(), { type: "other" });
  }

  #literal(): Expression {
    const token = this.input.take();
    return this.#node(token, { type: token.type === "string" ? "string" : "number", text: token.text });
  }

  /** A name or a value in round brackets, with the members, indexes and calls that follow it. */
  #suffixed(): Expression {
    const { input } = this;
    const first = input.token;
    let base = this.#primary();
    for (;;) {
      if (input.at(".", ":")) {
        const isMethod = input.at(":");
        base = this.#member(first, base);
        if (isMethod && !input.at("(", "{", "<string>")) input.fail("function arguments expected");
      } else if (input.at("[")) {
        base = this.#node(first, { type: "index", base, key: this.#index() });
      } else if (input.at("(", "{", "<string>")) {
        const hasBrackets = input.at("(");
        const args = hasBrackets ? this.#arguments(first) : [input.at("{") ? this.#table() : this.#literal()];
        base = this.#node(first, { type: "call", base, args, hasBrackets });
      } else return base;
    }
  }

  #primary(): Expression {
    const { input } = this;
    const first = input.token;
    if (input.at("<name>")) return this.#variable(input.take());
    if (!input.accept("(")) {
      input.fail("unexpected symbol");
      return this.#node(first, { type: "other" });
    }
    const inner = this.#item(")", first);
    input.expect(")", first);
    return inner;
  }

  #index(): Expression {
    this.input.take();
    const key = this.#item("]");
    this.input.expect("]");
    return key;
  }

  #arguments({ line }: Token): Expression[] {
    const { input } = this;
    const opener = { ...input.take(), line };
    const args = input.at(")") ? [] : [this.#item(")", opener)];
    while (input.accept(",")) args.push(this.#item(")", opener));
    input.expect(")", opener);
    return args;
  }

  #table(): Expression {
    const { input } = this;
    const opener = input.take();
    const fields: Field[] = [];
    while (!input.at("}")) {
      const first = input.token;
      const key = input.atKey ? { name: input.take() } : input.at("[") ? { key: this.#index() } : undefined;
      if (key) input.expect("=");
      fields.push(this.#node(first, { type: "field", ...key, value: this.#item("}", opener) }));
      if (input.accept(",") ?? input.accept(";")) continue;
      if (!input.atKey) break;
      // Only a comma is missing.
      input.expect("}", opener);
    }
    input.expect("}", opener);
    return this.#node(opener, { type: "table", fields });
  }

  /** A value within brackets. Whatever stands between it and the next comma is joined to it, so the list goes on. */
  #item(closer: string, opener?: Token): Expression {
    const { input } = this;
    const first = input.token;
    let left = this.#expression();
    while (!LIST_ENDS.has(input.kind) && !input.at(",", ";") && !input.atKey) {
      input.expect(closer, opener);
      const stray = input.token;
      const right = this.#expression();
      if (input.token === stray) input.take();
      left = this.#node(first, { type: "binary", operator: "", left, right });
    }
    return left;
  }
}
