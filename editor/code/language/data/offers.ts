import { groupBy } from "../../../../src/protocol/grouping.ts";
import { bareName } from "../../../../src/protocol/ids.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import type { Schema, Schemas } from "../../../../src/protocol/schema.ts";
import type { Knowledge } from "../cursor.ts";
import { describe, describeDefinition, type Description, summaryOf, typeName } from "../description.ts";
import { modsInReach } from "../edited-file.ts";
import type { Offer } from "./format.ts";

export function fieldsOf({ api }: Knowledge, kind: string): Schemas {
  return api.kinds.find(({ name }) => name === kind)?.fields ?? {};
}

export function describeField(name: string, schema: Schema): Description {
  return describe(name, { is: "value", schema });
}

/** The definitions that the file's mod can name: its own, and those of what it depends on. */
export async function inReach(known: Knowledge, kind: string): Promise<readonly DefinitionView[]> {
  const all = await known.definitions(kind);
  const mods = known.edited && modsInReach(known.edited);
  return mods ? all.filter(({ id }) => mods.some((mod) => id.startsWith(`${mod}:`))) : all;
}

/** A name is bare unless two mods have it. */
export function nameOffers(definitions: readonly DefinitionView[]): Offer[] {
  const namesakes = groupBy(definitions, ({ id }) => bareName(id));
  return definitions.map((definition) => {
    const { id, kind, aliases = [] } = definition;
    return {
      label: namesakes.get(bareName(id))?.length === 1 ? bareName(id) : id,
      kind: "id",
      detail: summaryOf(definition) ?? kind.replaceAll("_", " "),
      description: describeDefinition(definition),
      aliases: [id, bareName(id), ...aliases],
    };
  });
}

export function wordOffers(words: readonly string[]): Offer[] {
  return words.map((label) => ({ label, kind: "keyword" }));
}

/** What can be written for a value of this type, in a file that is not JSON. */
export async function valueOffers(known: Knowledge, schema: Schema): Promise<Offer[]> {
  switch (schema.type) {
    case "boolean":
      return wordOffers(["yes", "no"]);
    case "choice":
      return wordOffers(schema.choices);
    case "id":
    case "entry":
      return nameOffers(await inReach(known, schema.kind));
    case "list":
      return valueOffers(known, schema.of);
    default:
      return [];
  }
}

export function hasOffers(schema: Schema): boolean {
  return schema.type === "list" ? hasOffers(schema.of) : ["boolean", "choice", "id", "entry"].includes(schema.type);
}

export function keyOffer(name: string, schema: Schema): Offer {
  return { label: name, kind: "field", detail: typeName(schema), description: describeField(name, schema) };
}

/** The offer, with more text after it and the cursor at `$0` or the end. */
export function followedBy(offer: Offer, snippet: string, leadsOn: boolean): Offer {
  return { ...offer, snippet: literal(offer.label) + snippet, leadsOn };
}

/** A mod's text as part of a snippet. */
export function literal(text: string): string {
  return text.replace(/[$}\\]/g, "\\$&");
}
