import { textOf } from "../../../src/formats/editing/json.ts";
import { withArticle } from "../../../src/protocol/article.ts";
import type { FunctionDeclaration } from "../../../src/protocol/declarations.ts";
import { exactJsonText } from "../../../src/protocol/json-text.ts";
import type { DefinitionView } from "../../../src/protocol/mods.ts";
import { formatOrigin } from "../../../src/protocol/problem.ts";
import { mayBeLeftOut, type Schema, type Schemas } from "../../../src/protocol/schema.ts";
import type { Meaning } from "./meaning.ts";

/** What the editor says of a name. All of it may come from a mod, so none of it is markup. */
export interface Description {
  readonly heading: string;
  readonly doc: string;
  readonly example?: string;
}

export function typeName(schema: Schema): string {
  switch (schema.type) {
    case "handle":
      return schema.class;
    case "id":
      return `${schema.kind} id`;
    case "entry":
      return schema.kind;
    case "changes":
      return `changes to ${withArticle(schema.kind)}`;
    case "choice":
      return schema.choices.map((choice) => JSON.stringify(choice)).join(" | ");
    case "list":
      return `list of ${typeName(schema.of)}`;
    case "map":
      return `map of ${typeName(schema.of)}`;
    case "table":
      return schema.class ?? "table";
    case "record":
      return schema.name ?? "table";
    case "union":
      return schema.of.map(typeName).join(" | ");
    case "function":
      return `function(${Object.keys(schema.params ?? {}).join(", ")})`;
    default:
      return schema.type;
  }
}

export function paramLabels(params: Schemas): string[] {
  return Object.entries(params).map(
    ([name, type]) => `${name}${mayBeLeftOut(type) ? "?" : ""}${type.type === "any" ? "" : `: ${typeName(type)}`}`,
  );
}

export function signatureOf({ name, params, returns }: FunctionDeclaration, owner?: string): string {
  const results = returns.map((schema) => typeName(schema) + (schema.optional ? "?" : "")).join(", ");
  return `${owner ? `${owner}:` : ""}${name}(${paramLabels(params).join(", ")})${results && `: ${results}`}`;
}

export function describe(name: string, meaning: Meaning): Description {
  if (meaning.is === "namespace") return { heading: name, doc: meaning.doc };
  if (meaning.is === "table") return { heading: `${name}: table`, doc: [...meaning.members.keys()].join(", ") };
  if (meaning.is === "value") return { heading: `${name}: ${typeName(meaning.schema)}`, doc: docOf(meaning.schema) };
  const { doc, example } = meaning.declaration;
  return { heading: signatureOf(meaning.declaration, meaning.owner), doc, example };
}

/** The most telling text that a definition has about itself. */
export function summaryOf({ fields }: DefinitionView): string | undefined {
  return textOf(fields.doc) || textOf(fields.description) || textOf(fields.name) || undefined;
}

export function describeDefinition(definition: DefinitionView): Description {
  const [{ kind, id, origin }, about] = [definition, summaryOf(definition)];
  return { heading: `${kind} "${id}"`, doc: `${about ? `${about}\n\n` : ""}Defined at ${formatOrigin(origin)}.` };
}

export function docOf(schema: Schema): string {
  const { min, max } =
    schema.type === "integer" || schema.type === "number" ? schema : { min: undefined, max: undefined };
  return [
    schema.doc,
    min !== undefined && `At least ${min}.`,
    max !== undefined && `At most ${max}.`,
    schema.default !== undefined && typeof schema.default !== "object" && `Default: ${exactJsonText(schema.default)}.`,
  ]
    .filter((sentence) => typeof sentence === "string")
    .join(" ");
}
