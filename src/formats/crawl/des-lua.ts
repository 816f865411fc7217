import { parseLua } from "../lua/lua-parser.ts";
import { unescaped } from "../lua/lua-strings.ts";
import {
  type Block,
  type Call,
  calleeOf,
  type Expression,
  lastName,
  type LuaFunction,
  type Statement,
} from "../lua/lua-tree.ts";
import { DES_LIMITS, type DesVault, type Directive, type Drawing, type Lua } from "./des-file.ts";

/** A vault's lines once a branch of each `if` has been chosen. */
export interface Header {
  readonly directives: Directive[];
  readonly drawings: Drawing[];
  /** The Lua that had no effect, in words. */
  readonly unread: Set<string>;
}

/** Stands in the Lua for a part of the vault that is not Lua. */
const PART = "des_part";
const DEEPEST_CALL = 4;
/** For the whole file: characters of functions and strings that are read again at each use. */
const MOST_REREAD = 16_000_000;
const WORDS =
  /^(?:n?subst|shuffle|clear|kfeat|k?mons|k?item|weight|depth|tags|orient|place|subvault|colour|[fr]?tile|kmask|kprop|marker)$/;
/** These can do without a piece that only Lua knows: the monster or item is then a random one. */
const FORGIVING = /^k?(?:mons|item)$/;
/** Functions of Crawl's own library, which are called as `f(_G, glyph, text)`. */
const LIBRARY = new Map<string, (text: string) => [word: string, value: string]>([
  ["decorative_floor", () => ["KFEAT", "decorative_floor"]],
  ["vault_metal_statue_setup", () => ["KFEAT", "metal_statue"]],
  ["vault_granite_statue_setup", () => ["KFEAT", "granite_statue"]],
  ["delayed_decay", (text) => ["KITEM", text]],
  ["delayed_decay_extra", (text) => ["KITEM", text]],
]);

interface Reading {
  readonly header: Header;
  readonly vault: DesVault;
  /** The names that stand for plain text. */
  readonly texts: Map<string, string | undefined>;
  readonly depth: number;
}

/**
 * Finds a vault's lines among its Lua, which is never run. A call such as `subst("a = b")` counts as its line, also in
 * a function of the file that the vault calls. Conditions are not worked out, and loops are passed over.
 */
export class HeaderReader {
  readonly #functions = new Map<string, LuaFunction>();
  #reread = 0;

  constructor(preludes: readonly Lua[]) {
    for (const node of parseLua(preludes.map(({ lua }) => lua).join("\n")).body) this.#define(node);
  }

  read(vault: DesVault): Header {
    const header: Header = { directives: [], drawings: [], unread: new Set() };
    const reading: Reading = { header, vault, texts: new Map(), depth: 0 };
    const source = vault.parts.map((part, index) => ("lua" in part ? part.lua : `${PART}(${index})`));
    const tree = vault.parts.some((part) => "lua" in part) ? parseLua(source.join("\n")) : undefined;
    if (tree?.error) header.unread.add("Lua that cannot be read");
    if (tree && !tree.error) this.#walk(tree.body, reading);
    else for (const index of vault.parts.keys()) takePart(reading, index);
    if (header.drawings.length === 0) header.drawings.push(...vault.parts.filter((it) => "rows" in it).slice(0, 1));
    return header;
  }

  #define(node: Statement): void {
    if (node.type === "function" && node.name) this.#functions.set(lastName(node.name) ?? "", node);
  }

  #walk(body: readonly Statement[], reading: Reading): void {
    const { header, texts } = reading;
    for (const node of body) {
      this.#define(node);
      if (node.type === "statement" && node.value.type === "call") this.#call(node.value, reading);
      else if (node.type === "if") {
        header.unread.add("if");
        this.#walk(usualBranch(node.branches), reading);
      } else if (node.type === "block" && node.keyword === "do") this.#walk(node.body, reading);
      else if (node.type === "block") header.unread.add(node.keyword);
      else if (node.type === "local" || node.type === "assignment") {
        for (const [index, target] of node.targets.entries())
          if (target.type === "name") texts.set(target.name, this.#text(node.values[index], texts));
      }
    }
  }

  #call(call: Call, reading: Reading): void {
    const { header, texts, vault, depth } = reading;
    const name = lastName(call.base) ?? "";
    const [first] = call.args;
    if (name === PART && first?.type === "number" && depth === 0) return takePart(reading, Number(first.text));
    const args = call.args.map((arg) => this.#text(arg, texts, FORGIVING.test(name) ? "" : undefined));
    const add = (word: string, text: string): void => void header.directives.push({ word, text, line: vault.line });
    const [defined, known] = [this.#functions.get(name), LIBRARY.get(name)];
    if (WORDS.test(name) && args[0] !== undefined) add(name.toUpperCase(), args[0]);
    else if (known && args[1] !== undefined) {
      const [word, value] = known(args[2] ?? "");
      add(word, `${args[1]} = ${value}`);
    } else if (defined && depth < DEEPEST_CALL && (this.#reread += defined.end - defined.start) < MOST_REREAD) {
      const params = new Map(defined.params.map((param, index) => [param.name, args[index]]));
      this.#walk(defined.body, { ...reading, texts: params, depth: depth + 1 });
    } else header.unread.add(`${(calleeOf(call) || name).replace(/^e\./, "")}()`);
  }

  /** The text of strings, numbers and names that `..` joins. `unknown` stands in for anything else. */
  #text(node: Expression | undefined, texts: Reading["texts"], unknown?: string): string | undefined {
    let text = "";
    for (const waiting = [node]; waiting.length > 0;) {
      const next = waiting.pop();
      if (next?.type === "binary" && next.operator === "..") {
        waiting.push(next.right, next.left);
        continue;
      }
      const written = next?.type === "string" || next?.type === "number" ? unescaped(next.text) : undefined;
      const piece = (next?.type === "name" ? texts.get(next.name) : written) ?? unknown;
      if (typeof piece !== "string" || (this.#reread += piece.length) > MOST_REREAD) return undefined;
      text += piece;
    }
    return text.length > DES_LIMITS.lineLength ? undefined : text;
  }
}

function takePart({ header, vault }: Reading, index: number): void {
  const part = vault.parts[index];
  if (part && "word" in part) header.directives.push(part);
  else if (part && "rows" in part) header.drawings.push(part);
}

/** The `else`. Without one, a lone `if` is an exception, and a chain of them lists every case. */
function usualBranch(branches: readonly Block[]): readonly Statement[] {
  const branch = branches.find(({ keyword }) => keyword === "else") ?? (branches.length > 1 ? branches[0] : undefined);
  return branch?.body ?? [];
}
