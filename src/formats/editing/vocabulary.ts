import { bareName } from "../../protocol/ids.ts";
import type { DefinitionView } from "../../protocol/mods.ts";
import type { Schema, Schemas } from "../../protocol/schema.ts";
import { memoOfText } from "../../protocol/text-memo.ts";
import { snakeCase } from "../mod/id.ts";
import { objectOf } from "./json.ts";

/** Converts between the ids of loaded definitions and the names that one mod writes for them. */
export class Vocabulary {
  readonly #spellings = memoOfText((kind) => {
    const spellings = this.definitions(kind).flatMap(({ id, aliases = [] }) =>
      [...aliases, id, bareName(id)].map((name) => [snakeCase(name), id] as const),
    );
    return new Map(spellings);
  });

  /** `definitions` gives them in load order. */
  constructor(
    readonly mod: string,
    readonly definitions: (kind: string) => readonly DefinitionView[],
  ) {}

  find(kind: string, id: string): DefinitionView | undefined {
    return this.definitions(kind).find((definition) => definition.id === id);
  }

  /** The id that a name means in Lua. */
  qualify(kind: string, name: string): string | undefined {
    if (name.includes(":")) return name;
    return (this.find(kind, `${this.mod}:${name}`) ?? this.definitions(kind).find(({ id }) => bareName(id) === name))
      ?.id;
  }

  /** Another mod's id is written in full, so that it keeps its meaning whatever is defined later. */
  shorten(id: string): string {
    return id.startsWith(`${this.mod}:`) ? bareName(id) : id;
  }

  /** The id that a cell of an edit file means. */
  match(kind: string, text: string): string | undefined {
    return this.#spellings(kind).get(snakeCase(text));
  }

  paramsOf(kind: string, id: string): Schemas {
    // The load has checked that `params` holds schemas.
    return objectOf(this.find(kind, id)?.fields["params"]) as Schemas;
  }
}

/** The kinds whose ids a value of this schema can hold. */
export function kindsIn(schema: Schema): string[] {
  if (schema.type === "id" || schema.type === "entry") return [schema.kind];
  if (schema.type === "list") return kindsIn(schema.of);
  if (schema.type === "map") return [...(schema.kind ? [schema.kind] : []), ...kindsIn(schema.of)];
  if (schema.type === "union") return schema.of.flatMap(kindsIn);
  return schema.type === "record" ? Object.values(schema.fields).flatMap(kindsIn) : [];
}
