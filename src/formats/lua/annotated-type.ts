import { Mistake } from "../../protocol/problem.ts";
import type { Schema } from "../../protocol/schema.ts";
import { quote } from "../text/wording.ts";

/** Gives the schema of a name that is not one of Lua's own types. */
export type TypeLookUp = (name: string) => Schema;

const DEEPEST = 16;

const ANY: Schema = { type: "any" };
/** An annotation's `string`. Unlike one of the API's, it is never known to be an id. */
export const ANY_TEXT: Schema = { type: "string" };
/** A union with no members, which may be left out: nothing but nil fits it. */
const NIL: Schema = { type: "union", of: [], optional: true };

export const LUA_TYPES: ReadonlyMap<string, Schema> = new Map<string, Schema>([
  ["nil", NIL],
  ["string", ANY_TEXT],
  ...(["integer", "number", "boolean", "table", "function"] as const).map((type) => [type, { type }] as const),
  ...["true", "false"].map((name) => [name, { type: "boolean" }] as const),
  ...["any", "unknown", "thread", "userdata", "lightuserdata", "self"].map((name) => [name, ANY] as const),
]);

/** Reads the LuaLS type that `text` starts with, and gives the text after it too. Throws a `Mistake`. */
export function readType(text: string, lookUp: TypeLookUp): { schema: Schema; rest: string } {
  const reader = new TypeReader(text, lookUp);
  const schema = reader.union();
  return { schema, rest: reader.rest() };
}

class TypeReader {
  #at = 0;
  #depth = 0;

  constructor(
    private readonly text: string,
    private readonly lookUp: TypeLookUp,
  ) {}

  rest(): string {
    const rest = this.text.slice(this.#at);
    if (!/^($|[\s,#]|--)/.test(rest)) throw this.#expected("a space after the type");
    return rest.trim();
  }

  union(): Schema {
    if (++this.#depth > DEEPEST) throw new Mistake(`this type is nested more than ${DEEPEST} deep.`);
    this.#take(/\s*\|/y);
    const members: Schema[] = [];
    do members.push(this.#suffixed());
    while (this.#take(/\s*\|/y));
    this.#depth--;
    return unionOf(members);
  }

  #suffixed(): Schema {
    let schema = this.#single();
    for (let count = 0, suffix; (suffix = this.#take(/\[\]|\?/y)); count++) {
      if (count === DEEPEST) throw new Mistake(`this type is nested more than ${DEEPEST} deep.`);
      schema = suffix[0] === "?" ? { ...schema, optional: true } : { type: "list", of: schema };
    }
    return schema;
  }

  #single(): Schema {
    this.#take(/\s*/y);
    if (this.#take(/\(/y)) return unionOf(this.#list(/\s*\)/y, ")", () => this.#maybeNamed()[1]).slice(0, 1));
    if (this.#take(/\{/y)) return this.#record();
    if (this.#take(/\[/y)) return (this.#list(/\s*\]/y, "]", () => this.union()), { type: "table" });
    if (this.#take(/(async\s+)?fun\(/y)) return this.#function();
    if (this.#take(/`\w+`|\.\.\./y)) return ANY;
    const literal = this.#take(/'"([^"]*)"'|"([^"]*)"|'([^']*)'/y);
    if (literal) return { type: "choice", choices: [literal[1] ?? literal[2] ?? literal[3] ?? ""] };
    const [numeral] = this.#take(/-?\d{1,15}\b/y) ?? [];
    if (numeral !== undefined) return { type: "integer", min: Number(numeral), max: Number(numeral) };

    const [name] = this.#take(/[a-z_]\w*(?:[.-]\w+)*/iy) ?? [];
    if (name === undefined) throw this.#expected("a type, such as string or Entity");
    const [, values] = this.#take(/</y) ? this.#list(/\s*>/y, ">", () => this.union()) : [];
    return name === "table" && values ? { type: "map", of: values } : (LUA_TYPES.get(name) ?? this.lookUp(name));
  }

  /** `{ [string]: integer }` is a map. Beside named fields, such a key says nothing that is checked. */
  #record(): Schema {
    const entries = this.#list(/\s*\}/y, "}", (): [string, Schema] => {
      const isKeyed = this.#take(/\s*\[[^\]]*\]\s*:/y);
      const [name, schema] = isKeyed ? ["", this.union()] : this.#maybeNamed();
      if (name === undefined) throw new Mistake("each field of a table needs a name, as in { hp: integer }.");
      return [name, schema];
    });
    const named = entries.filter(([name]) => name !== "");
    if (named.length > 0) return { type: "record", fields: Object.fromEntries(named) };
    return entries[0] ? { type: "map", of: entries[0][1] } : { type: "table" };
  }

  #function(): Schema {
    const params = this.#list(/\s*\)/y, ")", (): [string, Schema] => {
      const [, untyped] = this.#take(/\s*(\w+|\.\.\.)\??(?=\s*[,)])/y) ?? [];
      const [name = "...", schema] = untyped === undefined ? this.#maybeNamed() : [untyped, ANY];
      return [name, schema];
    });
    const returns = this.#take(/\s*:/y) ? this.#maybeNamed()[1] : undefined;
    return { type: "function", params: Object.fromEntries(params), ...(returns && { returns }) };
  }

  /** `name: type`, `name?: type`, or a type alone. */
  #maybeNamed(): [name: string | undefined, schema: Schema] {
    const [, name, mark] = this.#take(/\s*(\w+|\.\.\.)(\?)?\s*:/y) ?? [];
    const schema = this.union();
    return [name, mark ? { ...schema, optional: true } : schema];
  }

  #list<Item>(end: RegExp, closer: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.#take(end)) {
      if (items.length > 0 && !this.#take(/\s*[,;]/y)) throw this.#expected(`"," or "${closer}"`);
      if (this.#take(end)) break;
      items.push(read());
    }
    return items;
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #expected(wanted: string): Mistake {
    const rest = this.text.slice(this.#at).trim();
    return new Mistake(`expected ${wanted}, but found ${rest === "" ? "nothing" : quote(rest)}.`);
  }
}

/** Literal strings become one choice, and `nil` makes the whole optional. */
function unionOf(written: readonly Schema[]): Schema {
  const members = written.flatMap((member) => (member.type === "union" ? member.of : [member]));
  const choices = members.flatMap((member) => (member.type === "choice" ? member.choices : []));
  const of = members.filter(({ type }) => type !== "choice");
  if (choices.length > 0) of.unshift({ type: "choice", choices });
  const [only, second] = of;
  const schema: Schema = only && !second ? only : { type: "union", of };
  return written.some(({ optional }) => optional) ? { ...schema, optional: true } : schema;
}
