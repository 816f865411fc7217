import { fromBigInt, isNumeric, type Numeric, parseNumeric, plus } from "../../protocol/numeric.ts";
import type { Json } from "../../protocol/schema.ts";
import { quote } from "../text/wording.ts";

const DEEPEST = 16;

const SPACE = /(?:\s+|--\[(=*)\[[^]*?\]\1\]|--[^\n]*)/y;
const NUMBER = /(?:0x[\da-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?![\w.])/iy;
const WORD = /[a-z_]\w*/iy;
const NAMED_KEY = /([a-z_]\w*)\s*=/iy;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|(\d{1,3})|u\{([\da-fA-F]{1,6})\}|z\s*|([abfnrtv\\"']))/y;
const ESCAPES: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** What may close a string, by what opened it. Word processors curl quotes, and not always both of a pair. */
const CLOSERS: Readonly<Record<string, string>> = { '"': '"', "'": "'", "“": '”“"', "”": '”"', "„": '“”"', "‘": "’'" };

class BadLiteral extends Error {}

/**
 * Reads one Lua value that needs no running: a boolean, number, string or table. A positional or empty table gives an
 * array. Any other gives an object, whose positional items have the keys "1", "2" and so on.
 */
export function parseLuaLiteral(text: string): { readonly value: Json } | { readonly error: string } {
  try {
    return { value: new LiteralReader(text).whole() };
  } catch (error) {
    if (error instanceof BadLiteral) return { error: error.message };
    throw error;
  }
}

/** As in Lua, a hexadecimal integer wraps round at 64 bits, and a decimal one that needs more is a float. */
export function numeralValue(numeral: string, sign: 1 | -1 = 1): Numeric {
  if (/^0x[\da-f]+$/i.test(numeral)) return fromBigInt(BigInt.asIntN(64, BigInt(sign) * BigInt(numeral)));
  return plus(parseNumeric(sign < 0 ? `-${numeral}` : numeral), 0);
}

class LiteralReader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  whole(): Json {
    const value = this.#value(0);
    this.#eat(",");
    if (this.#peek() !== "") throw this.#expected("one plain value and nothing more");
    return value;
  }

  #value(depth: number): Json {
    if (this.#eat("{")) return this.#table(depth + 1);
    const closers = CLOSERS[this.#peek()];
    if (closers !== undefined) return this.#quoted(closers);
    const long = this.#match(/\[(=*)\[/y);
    if (long !== undefined) return this.#long(`]${long[1]}]`);
    const sign = this.#eat("-") ? -1 : 1;
    this.#peek();
    const digits = this.#match(NUMBER)?.[0];
    if (digits !== undefined) {
      const value = numeralValue(digits, sign);
      if (Number.isFinite(Number(value))) return value;
      throw new BadLiteral(`the number ${quote(digits)} is too large.`);
    }
    const word = sign === 1 ? this.#match(WORD)?.[0] : undefined;
    if (word === undefined) throw this.#expected('a value, such as 2, true, "text" or { "a", "b" }');
    if (/^(true|false)$/i.test(word)) return word.toLowerCase() === "true";
    if (word === "nil") throw new BadLiteral("nil is no value here. Leave it out.");
    if (word === "function") throw new BadLiteral("a function cannot go here. Set it with a patch in init.lua.");
    throw new BadLiteral(`text needs quotes: write ${quote(word)}.`);
  }

  #table(depth: number): Json {
    if (depth > DEEPEST) throw new BadLiteral(`tables are nested more than ${DEEPEST} deep.`);
    const items = new Map<string, Json>();
    let positions = 0;
    while (!this.#eat("}")) {
      if (this.#peek() === "") throw new BadLiteral('a "{" is never closed. A table must end on its own line.');
      const key = this.#key(depth) ?? String(++positions);
      if (items.has(key)) throw new BadLiteral(`the key ${quote(key)} is given twice. Keep one of them.`);
      items.set(key, this.#value(depth));
      if (!this.#eat(",") && !this.#eat(";") && !"}".includes(this.#peek())) throw this.#expected('"," or "}"');
    }
    return positions === items.size ? [...items.values()] : Object.fromEntries(items);
  }

  #key(depth: number): string | undefined {
    if (this.#match(/\[(?![[=])/y) === undefined) return this.#match(NAMED_KEY)?.[1];
    const key = this.#value(depth);
    if (typeof key !== "string" && !isNumeric(key)) throw new BadLiteral("a key must be text or a number.");
    if (!this.#eat("]") || !this.#eat("=")) throw this.#expected('"] =" after the key');
    return String(key);
  }

  #quoted(closers: string): string {
    let text = "";
    for (this.#at++; this.#at < this.#text.length;) {
      const character = this.#text.charAt(this.#at);
      if (character === "\\") {
        text += this.#escapes();
        continue;
      }
      this.#at++;
      if (closers.includes(character)) return text;
      text += character;
    }
    throw new BadLiteral("a quote is never closed.");
  }

  /** Reads a whole run of escapes, because several bytes may spell one character. */
  #escapes(): string {
    const bytes: number[] = [];
    while (this.#text[this.#at] === "\\") {
      const [escape, hex, decimal, unicode, letter] = this.#match(ESCAPE) ?? [];
      const code = decimal === undefined ? parseInt(hex ?? unicode ?? "0", 16) : Number(decimal);
      if (escape === undefined || code > (unicode === undefined ? 0xff : 0x10ffff)) {
        throw new BadLiteral("a backslash starts no escape that Lua knows. Double it.");
      }
      if (letter !== undefined) bytes.push((ESCAPES[letter] ?? letter).charCodeAt(0));
      else if (unicode !== undefined) bytes.push(...new TextEncoder().encode(String.fromCodePoint(code)));
      else if ((hex ?? decimal) !== undefined) bytes.push(code);
    }
    return new TextDecoder().decode(Uint8Array.from(bytes));
  }

  #long(closer: string): string {
    const [start, end] = [this.#at, this.#text.indexOf(closer, this.#at)];
    if (end === -1) throw new BadLiteral(`a long string is never closed with ${quote(closer)}.`);
    this.#at = end + closer.length;
    return this.#text.slice(start, end);
  }

  /** The next character after spaces and comments, or the empty string at the end. */
  #peek(): string {
    while (this.#match(SPACE) !== undefined);
    return this.#text.charAt(this.#at);
  }

  #eat(character: string): boolean {
    const found = this.#peek() === character;
    if (found) this.#at++;
    return found;
  }

  #match(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text) ?? undefined;
    if (match !== undefined) this.#at = pattern.lastIndex;
    return match;
  }

  #expected(wanted: string): BadLiteral {
    const rest = this.#text.slice(this.#at);
    return new BadLiteral(`expected ${wanted}, but found ${rest === "" ? "nothing" : quote(rest)}.`);
  }
}
