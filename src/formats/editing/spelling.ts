import type { Json, Schema, Schemas } from "../../protocol/schema.ts";
import { fullColour } from "../text/colour.ts";
import { align, isList, isObject, type JsonObject, listOf, member, objectOf, sameJson, textOf } from "./json.ts";
import type { Vocabulary } from "./vocabulary.ts";

/**
 * A loaded value as a person writes it: short entries, and no defaults. Whatever in `had`, the value as it is written
 * now, still means the right thing keeps its spelling.
 */
export function spell(schema: Schema, value: Json, had: Json | undefined, words: Vocabulary): Json {
  switch (schema.type) {
    case "id":
      return typeof had === "string" && words.qualify(schema.kind, had) === value ? had : words.shorten(textOf(value));
    case "entry":
      return spellEntry(schema.kind, objectOf(value), had, words);
    case "record":
      return spellRecord(schema.fields, objectOf(value), objectOf(had), words);
    case "list": {
      const [items, present] = [listOf(value), listOf(had)];
      const sources = align(present, items, (old, item) => sameJson(spell(schema.of, item, old, words), old));
      return items.map((item, place) => spell(schema.of, item, present[sources[place] ?? -1], words));
    }
    case "map": {
      const { kind, of } = schema;
      const present = objectOf(had);
      const written = new Map(Object.keys(present).map((key) => [kind ? words.qualify(kind, key) : key, key]));
      return Object.fromEntries(
        Object.entries(objectOf(value)).map(([id, item]) => {
          const key = written.get(id) ?? (kind ? words.shorten(id) : id);
          return [key, spell(of, item, member(present, key), words)];
        }),
      );
    }
    case "union": {
      const member = memberFor(schema.of, value);
      return member ? spell(member, value, had, words) : value;
    }
    case "colour":
      return typeof had === "string" && fullColour(had) === value ? had : value;
    case "dice":
      return typeof had === "number" && String(had) === value ? had : value;
    default:
      return value;
  }
}

const TEXT_TYPES = ["id", "string", "choice", "colour", "dice", "glyph"];

/** The member of a union that a value is, if only one has its shape. */
function memberFor(members: readonly Schema[], value: Json | undefined): Schema | undefined {
  const shapes = isList(value)
    ? ["list"]
    : isObject(value)
      ? ["record", "map"]
      : typeof value === "string"
        ? TEXT_TYPES
        : [];
  const [only, another] = members.filter(({ type }) => shapes.includes(type));
  return another ? undefined : only;
}

function spellRecord(fields: Schemas, value: JsonObject, had: JsonObject, words: Vocabulary): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, schema]) => {
      const [item, old] = [member(value, name), member(had, name)];
      if (item === undefined || (old === undefined && sameJson(item, schema.default))) return [];
      return [[name, spell(schema, item, old, words)]];
    }),
  );
}

function spellEntry(kind: string, { id, params }: JsonObject, had: Json | undefined, words: Vocabulary): Json {
  const table = objectOf(had);
  const isLong = isObject(had) && table["1"] === undefined;
  const oldName = isList(had) ? had[0] : isObject(had) ? table[isLong ? "id" : "1"] : had;
  const name = spell({ type: "id", kind }, textOf(id), oldName, words);
  const oldParams = name !== oldName ? {} : isLong ? objectOf(table["params"]) : table;
  const written = spellRecord(words.paramsOf(kind, textOf(id)), objectOf(params), oldParams, words);
  const isPlain = Object.keys(written).length === 0;
  if (isLong) return isPlain && table["params"] === undefined ? { id: name } : { id: name, params: written };
  if (isPlain) return isList(had) ? [name] : name;
  return { 1: name, ...written };
}
