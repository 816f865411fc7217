import { lineFinder } from "../text/line-finder.ts";
import { unescaped } from "./lua-strings.ts";
import type { Token } from "./lua-tokens.ts";
import type { LuaFinding } from "./lua-tree.ts";
import { pastedMistakeInLua } from "./pasted-lua.ts";

const NUMERAL = /^(?:0x(?:[\da-f]+(?:\.[\da-f]*)?|\.[\da-f]+)(?:p[+-]?\d+)?|(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)$/i;
const LONGEST_QUOTED = 80;

/** The parser's place among the tokens, and the first syntax error, in the words of Lua's compiler. */
export class TokenStream {
  /** The next token. At the end of the text it is an empty symbol. */
  token: Token;
  /** What the grammar calls it: a keyword or a symbol itself, or `<name>`, `<string>`, `<number>` or `<eof>`. */
  kind = "";
  /** Where the token before it ends. */
  end = 0;
  #error: { readonly at: number; readonly message: string } | undefined;
  readonly #code: readonly Token[];
  readonly #eof: Token;
  #index = 0;

  constructor(
    private readonly source: string,
    private readonly tokens: readonly Token[],
  ) {
    const { start = 0, line: lastLine = 1 } = tokens.at(-1) ?? {};
    const line = lastLine + source.slice(start).split("\n").length - 1;
    this.#eof = { type: "symbol", text: "", start: source.length, end: source.length, line, open: false };
    this.#code = tokens.filter(({ type }) => type !== "comment");
    this.token = this.#arrive();
  }

  /** Whether `name =` comes next. */
  get atKey(): boolean {
    const after = this.#code[this.#index + 1];
    return this.kind === "<name>" && after?.type === "symbol" && after.text === "=";
  }

  at(...kinds: string[]): boolean {
    return kinds.includes(this.kind);
  }

  take(): Token {
    const { token } = this;
    this.end = token.end;
    this.#index++;
    this.#arrive();
    return token;
  }

  accept(kind: string): Token | undefined {
    return this.kind === kind ? this.take() : undefined;
  }

  /** If the token is missing, the parser goes on as if it were there. `opener` is what it would close. */
  expect(kind: string, opener?: Token): Token | undefined {
    if (this.kind === kind) return this.take();
    const isFar = opener && opener.line !== this.token.line;
    const wanted = kind.startsWith("<") ? kind : `'${kind}'`;
    this.fail(`${wanted} expected${isFar ? ` (to close '${opener.text}' at line ${opener.line})` : ""}`);
    return undefined;
  }

  /** Blames the next token. */
  fail(complaint: string, at = this.token.start): void {
    if (this.#error) return;
    const { start, end } = this.token;
    const near = this.source.slice(start, Math.min(end, start + LONGEST_QUOTED));
    this.report(at, `${complaint} near ${near === "" ? "<eof>" : `'${near}'`}`);
  }

  report(at: number, message: string): void {
    this.#error ??= { at, message };
  }

  /** It spans the word that is blamed, or the pasted character that is the real cause. */
  firstError(): LuaFinding | undefined {
    if (!this.#error) return undefined;
    const [{ source }, { at, message }] = [this, this.#error];
    const start = Math.max(0, Math.min(at, source.trimEnd().length - 1));
    const end = start + (/^\w+/.exec(source.slice(start, start + LONGEST_QUOTED))?.[0].length ?? 1);
    return pastedMistakeInLua(source, lineFinder(source)(at)) ?? { start, end, message };
  }

  #arrive(): Token {
    const token = (this.token = this.#code[this.#index] ?? this.#eof);
    const { type, text, start, open } = token;
    this.kind = token === this.#eof ? "<eof>" : type === "symbol" || type === "keyword" ? text : `<${type}>`;
    if (type === "number" && !NUMERAL.test(text)) this.fail("malformed number");
    if (type === "string" && this.source[start] !== "[") {
      const value = unescaped(text);
      if (typeof value !== "string") this.fail(value.complaint, start + 1 + value.at);
      if (open) this.fail("unfinished string", token.end - 1);
    } else {
      const last = token === this.#eof ? this.tokens.at(-1) : token;
      // A line comment is always open, and only its text begins where the token does.
      if (last?.open && last.text.length < last.end - last.start)
        this.report(last.end, `unfinished long ${last.type} (starting at line ${last.line}) near <eof>`);
    }
    return token;
  }
}
