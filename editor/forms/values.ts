import { type JsonObject, member } from "../../src/formats/editing/json.ts";
import type { Vocabulary } from "../../src/formats/editing/vocabulary.ts";
import { greatest, least } from "../../src/protocol/numeric.ts";
import type { Json, Schema, Schemas } from "../../src/protocol/schema.ts";

/** A value that fits a schema, for a new item of a list to start as. */
export function blankOf(schema: Schema, words: Vocabulary): Json {
  if (schema.default !== undefined) return schema.default;
  switch (schema.type) {
    case "boolean":
      return false;
    case "integer":
    case "number":
      return least(greatest(1, schema.min ?? 1), schema.max ?? Infinity);
    case "string":
      return "new";
    case "glyph":
      return "?";
    case "colour":
      return "#ffffff";
    case "dice":
      return "1d4";
    case "choice":
      return schema.choices[0] ?? "";
    case "id":
    case "entry":
      return valueFor(schema, words.definitions(schema.kind)[0]?.id ?? "", words);
    case "record":
      return blankRecord(schema.fields, words);
    case "union":
      return schema.of[0] ? blankOf(schema.of[0], words) : [];
    case "schema":
      return { type: "integer", default: 1 };
    default:
      return [];
  }
}

/** What names a definition: its id or, as an entry, that with its params. */
export function valueFor(schema: Schema, id: string, words: Vocabulary): Json {
  return schema.type === "entry" ? { id, params: blankRecord(words.paramsOf(schema.kind, id), words) } : id;
}

/** A record with one member changed. One that is taken away has its default again. */
export function withMember(record: JsonObject, key: string, value: Json | undefined, fields: Schemas = {}): JsonObject {
  const given = value ?? member(fields, key)?.default;
  const entries = Object.entries({ ...record, [key]: given });
  return Object.fromEntries(entries.flatMap(([name, each]) => (each === undefined ? [] : [[name, each]])));
}

function blankRecord(fields: Schemas, words: Vocabulary): JsonObject {
  const needed = Object.entries(fields).filter(([, schema]) => !schema.optional || schema.default !== undefined);
  return Object.fromEntries(needed.map(([name, schema]) => [name, blankOf(schema, words)]));
}

/** A value that only Lua can make. */
export function isCode({ type }: Schema): boolean {
  return type === "function" || type === "handle" || type === "table";
}
