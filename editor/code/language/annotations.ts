import type { Token } from "../../../src/formats/lua/lua-tokens.ts";
import type { ApiDeclarations, FunctionDeclaration } from "../../../src/protocol/declarations.ts";
import type { Schema } from "../../../src/protocol/schema.ts";

const TAG = /^---\s*@(\w+)\s+(\S+)\s*(\S*)\s*(.*)/;
const PLAIN = ["string", "integer", "number", "boolean", "table"] as const;

/** The LuaLS comments above a declaration. */
export class Annotations {
  readonly params = new Map<string, Schema>();
  /** From `---@type`. */
  type: Schema | undefined;
  readonly #returns: Schema[] = [];
  readonly #doc: string[] = [];

  constructor(private readonly api: ApiDeclarations) {}

  read(comment: string): void {
    const [, tag, first = "", second = "", rest] = TAG.exec(comment) ?? [];
    if (tag === "param") {
      const optional = first.endsWith("?") || second.endsWith("?");
      this.params.set(first.replace("?", ""), { ...this.#schemaOf(second), optional, doc: rest });
    } else if (tag === "return") this.#returns.push({ ...this.#schemaOf(first), optional: first.includes("?") });
    else if (tag === "type") this.type = this.#schemaOf(first);
    else if (tag === undefined && comment.startsWith("---")) this.#doc.push(comment.slice(3).trim());
  }

  declaration(name: string, names: readonly string[]): FunctionDeclaration {
    const params = Object.fromEntries(
      names.map((param) => [param, this.params.get(param) ?? { type: "any" as const }]),
    );
    return { name, doc: this.#doc.join(" "), example: "", params, returns: this.#returns };
  }

  #schemaOf(written: string): Schema {
    return annotatedType(written, (name) => this.api.classes.some((declared) => declared.name === name));
  }
}

/** Gives a function from a line to the annotations directly above it. Only the line's first declaration gets them. */
export function annotationsByLine(api: ApiDeclarations, tokens: readonly Token[]): (line: number) => Annotations {
  const above = new Map<number, Annotations>();
  const take = (line: number): Annotations => {
    const notes = above.get(line) ?? new Annotations(api);
    above.delete(line);
    return notes;
  };
  for (const [index, { type, text, line }] of tokens.entries()) {
    if (type !== "comment" || tokens[index - 1]?.line === line) continue;
    const notes = take(line);
    notes.read(text);
    above.set(line + 1, notes);
  }
  return take;
}

/** A type as LuaLS writes it. What is too intricate is `any`. */
export function annotatedType(written: string, isClass: (name: string) => boolean): Schema {
  const name = written.replace(/[?,]+$/, "");
  if (name.endsWith("[]")) return { type: "list", of: annotatedType(name.slice(0, -2), isClass) };
  if (isClass(name)) return { type: "handle", class: name };
  return { type: PLAIN.find((type) => type === name) ?? "any" };
}
