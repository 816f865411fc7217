import { isObject, objectOf } from "../../../src/formats/editing/json.ts";
import type { Json, Schema } from "../../../src/protocol/schema.ts";
import { findDefinition, type Knowledge } from "./cursor.ts";
import { keysOf, type TableFrame } from "./frames.ts";

/** The keys that a table may have. Those of `{ "hoard", … }` are the `params` of the definition that it names. */
export async function tableKeys(known: Knowledge, { schemas, subject }: TableFrame): Promise<Map<string, Schema>> {
  const keys = new Map(schemas.flatMap((schema) => Object.entries(keysOf(schema))));
  const entry = schemas.find((schema) => schema.type === "entry");
  const params = entry && subject ? (await findDefinition(known, entry.kind, subject))?.fields.params : undefined;
  for (const [name, param] of Object.entries(objectOf(params))) {
    if (isSchema(param)) keys.set(name, param);
  }
  return keys;
}

/** The loader has checked every schema that a definition holds. */
function isSchema(value: Json): value is Json & Schema {
  return isObject(value) && typeof value.type === "string";
}
