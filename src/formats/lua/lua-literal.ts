import { fromBigInt, isNumeric, type Numeric, parseNumeric, plus } from "../../protocol/numeric.ts";
import { catchMistake, Mistake } from "../../protocol/problem.ts";
import type { Json } from "../../protocol/schema.ts";
import { quote } from "../text/wording.ts";
import { unescaped } from "./lua-strings.ts";
import { type Punctuation, type Token, tokenise } from "./lua-tokens.ts";

const DEEPEST = 16;

const NUMBER = /^(?:0x[\da-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?![\w.])/i;

/** Cells come from word processors too, which have their own spaces and curl quotes, not always both of a pair. */
const CELL: Punctuation = {
  space: /\s*/y,
  quotes: { '"': '"', "'": "'", "“": '”“"', "”": '”"', "„": '“”"', "‘": "’'" },
};

/**
 * Reads one Lua value that needs no running: a boolean, number, string or table. A positional or empty table gives an
 * array. Any other gives an object, whose positional items have the keys "1", "2" and so on.
 */
export function parseLuaLiteral(text: string): { readonly value: Json } | { readonly error: string } {
  const value = catchMistake(() => new LiteralReader(text).whole());
  return value instanceof Mistake ? { error: value.message } : { value };
}

/** As in Lua, a hexadecimal integer wraps round at 64 bits, and a decimal one that needs more is a float. */
export function numeralValue(numeral: string, sign: 1 | -1 = 1): Numeric {
  if (/^0x[\da-f]+$/i.test(numeral)) return fromBigInt(BigInt.asIntN(64, BigInt(sign) * BigInt(numeral)));
  const [, whole, fraction = "", power = 0] = /^0x([\da-f]*)\.?([\da-f]*)(?:p(.+))?$/i.exec(numeral) ?? [];
  if (whole !== undefined) return sign * parseInt(whole + fraction, 16) * 2 ** (Number(power) - 4 * fraction.length);
  return plus(parseNumeric(sign < 0 ? `-${numeral}` : numeral), 0);
}

class LiteralReader {
  readonly #text: string;
  readonly #tokens: Token[];
  #at = 0;

  constructor(text: string) {
    this.#text = text;
    this.#tokens = tokenise(text, CELL).filter(({ type }) => type !== "comment");
  }

  whole(): Json {
    const value = this.#value(0);
    this.#eat(",");
    if (this.#next) throw this.#expected("one plain value and nothing more");
    return value;
  }

  get #next(): Token | undefined {
    return this.#tokens[this.#at];
  }

  #value(depth: number): Json {
    if (this.#eat("{")) return this.#table(depth + 1);
    const sign = this.#eat("-") ? -1 : 1;
    const token = this.#next;
    const isSound =
      token?.type === "number"
        ? NUMBER.test(this.#text.slice(token.start, token.end + 1))
        : sign === 1 && token?.type !== "symbol";
    if (!token || !isSound) throw this.#expected('a value, such as 2, true, "text" or { "a", "b" }');
    this.#at++;
    const { type, text } = token;
    if (type === "string") return this.#string(token);
    if (type === "number") {
      const value = numeralValue(text, sign);
      if (Number.isFinite(Number(value))) return value;
      throw new Mistake(`the number ${quote(text)} is too large.`);
    }
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
    if (text === "nil") throw new Mistake("nil is no value here. Leave it out.");
    if (text === "function") throw new Mistake("a function cannot go here. Set it with a patch in init.lua.");
    throw new Mistake(`text needs quotes: write ${quote(text)}.`);
  }

  #table(depth: number): Json {
    if (depth > DEEPEST) throw new Mistake(`tables are nested more than ${DEEPEST} deep.`);
    const items = new Map<string, Json>();
    let positions = 0;
    while (!this.#eat("}")) {
      if (!this.#next) throw new Mistake('a "{" is never closed. A table must end on its own line.');
      const key = this.#key(depth) ?? String(++positions);
      if (items.has(key)) throw new Mistake(`the key ${quote(key)} is given twice. Keep one of them.`);
      items.set(key, this.#value(depth));
      if (!this.#eat(",") && !this.#eat(";") && this.#next && !this.#is("}")) throw this.#expected('"," or "}"');
    }
    return positions === items.size ? [...items.values()] : Object.fromEntries(items);
  }

  #key(depth: number): string | undefined {
    const { type, text } = this.#next ?? {};
    if ((type === "name" || type === "keyword") && this.#is("=", 1)) {
      this.#at += 2;
      return text;
    }
    if (!this.#eat("[")) return undefined;
    const key = this.#value(depth);
    if (typeof key !== "string" && !isNumeric(key)) throw new Mistake("a key must be text or a number.");
    if (!this.#eat("]") || !this.#eat("=")) throw this.#expected('"] =" after the key');
    return String(key);
  }

  #string({ text, start, end, open }: Token): string {
    if (this.#text[start] === "[") {
      const closer = this.#text.slice(start, end - text.length).replaceAll("[", "]");
      if (open) throw new Mistake(`a long string is never closed with ${quote(closer)}.`);
      return text;
    }
    const value = unescaped(text);
    if (typeof value !== "string") throw new Mistake("a backslash starts no escape that Lua knows. Double it.");
    if (open) throw new Mistake("a quote is never closed.");
    return value;
  }

  #is(symbol: string, ahead = 0): boolean {
    const token = this.#tokens[this.#at + ahead];
    return token?.type === "symbol" && token.text === symbol;
  }

  #eat(symbol: string): boolean {
    const found = this.#is(symbol);
    if (found) this.#at++;
    return found;
  }

  #expected(wanted: string): Mistake {
    const found = this.#next ? quote(this.#text.slice(this.#next.start)) : "nothing";
    return new Mistake(`expected ${wanted}, but found ${found}.`);
  }
}
