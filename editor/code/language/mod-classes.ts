import { readNamedType } from "../../../src/formats/lua/annotations.ts";
import { type WrittenType, writtenTypes } from "../../../src/formats/lua/written-types.ts";
import type { ApiDeclarations, ClassDeclaration } from "../../../src/protocol/declarations.ts";
import { jsonText } from "../../../src/protocol/json-text.ts";
import { typesIn } from "./annotations.ts";
import type { Knowledge } from "./cursor.ts";
import { luaFilesOf, modsInReach, type EditedFile } from "./edited-file.ts";

type WrittenClass = Extract<WrittenType, { is: "class" }>;

/** Other caches are keyed by the `api` object, so it is reused until the classes change. */
const widened = new WeakMap<ApiDeclarations, { readonly key: string; readonly api: ApiDeclarations }>();

/** What is known in one file of a mod: the API gains the `---@class` comments of that mod and its dependencies. */
export function within(known: Knowledge, edited: EditedFile): Knowledge {
  const written = modsInReach(edited)
    .flatMap((mod) => luaFilesOf(edited, mod))
    .flatMap(({ bytes }) => writtenTypes(bytes))
    .filter((type) => type.is === "class");
  const key = jsonText(written.map(({ name, fields }) => [name, ...fields.map(({ text }) => text)]));
  let kept = widened.get(known.api);
  if (kept?.key !== key) widened.set(known.api, (kept = { key, api: withClasses(known.api, written) }));
  return { ...known, api: kept.api, edited };
}

/** As in LuaLS, several `---@class` comments of one name are merged. */
function withClasses(api: ApiDeclarations, written: readonly WrittenClass[]): ApiDeclarations {
  const classes = new Map<string, ClassDeclaration>(api.classes.map((declared) => [declared.name, declared]));
  const lookUp = typesIn(api, (name) => classes.has(name) || written.some((other) => other.name === name));
  for (const { name, fields } of written) {
    const earlier = classes.get(name) ?? { name, doc: "", methods: [], properties: [] };
    const added = fields
      .map(({ text }) => readNamedType(text, lookUp))
      .map(([field, schema]) => ({ name: field, doc: schema.doc ?? "", schema, writable: true }));
    classes.set(name, { ...earlier, properties: [...earlier.properties, ...added], isOpen: true });
  }
  return { ...api, classes: [...classes.values()] };
}
