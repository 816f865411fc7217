import type { Json, Schema } from "../../src/protocol/schema.ts";
import { findDefinition, type Knowledge } from "./cursor.ts";
import { keysOf, type Table } from "./frames.ts";

/** The keys that a table may have. Those of `{ "hoard", … }` are the `params` of the definition that it names. */
export async function tableKeys(known: Knowledge, { schemas, subject }: Table): Promise<Map<string, Schema>> {
  const keys = new Map(schemas.flatMap((schema) => Object.entries(keysOf(schema))));
  const entry = schemas.find((schema) => schema.type === "entry");
  const params = entry && subject ? (await findDefinition(known, entry.kind, subject))?.fields.params : undefined;
  for (const [name, param] of Object.entries(isObject(params) ? params : {})) {
    if (isSchema(param)) keys.set(name, param);
  }
  return keys;
}

function isObject(value: Json | undefined): value is Readonly<Record<string, Json>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The loader has checked every schema that a definition holds. */
function isSchema(value: Json): value is Json & Schema {
  return isObject(value) && typeof value.type === "string";
}
