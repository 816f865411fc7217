import type { ApiDeclarations, ClassDeclaration } from "../../protocol/declarations.ts";
import { groupBy } from "../../protocol/grouping.ts";
import { className } from "../../protocol/named-records.ts";
import type { Schema, Schemas } from "../../protocol/schema.ts";
import { docComment, fieldAnnotation, fieldAnnotations, functionStub } from "./annotations.ts";
import { describe } from "./description.ts";
import { luaType, mayBeNil } from "./lua-type.ts";

/** Its fields are read as values but may be given changes, and a field can have only one type. */
const CHANGEABLE_CLASS = "Draft";

/** The parent of each event's own class. `Event` itself has the fields of every event. */
export const EVENT_BASE = "EventBase";

export function classStubs(declaration: ClassDeclaration, api: ApiDeclarations): string[][] {
  const isEvent = declaration.alsoHas === "event fields";
  const name = isEvent ? EVENT_BASE : className(declaration.name);
  const further = fieldAnnotations(furtherFields(declaration, api), "got");
  const properties = declaration.properties.map(({ name: field, doc, schema, writable }) => {
    const meaning = `${describe(schema, doc)}${writable ? "" : " Read-only."}`;
    return fieldAnnotation(field, mayBeNil(schema, "got"), luaType(schema, "got"), meaning);
  });
  const doc = docComment(declaration.doc);
  const own = [...doc, `---@class ${name}`, ...properties];
  const methods = declaration.methods.map((method) => functionStub(method, `${name}:`));
  if (!isEvent) return [[...own, ...further, `local ${name} = {}`], ...methods];
  const anyEvent = [...doc, `---@class ${className(declaration.name)}: ${name}`, ...further];
  return [[...own, `local ${name} = {}`], ...methods, anyEvent];
}

/** One class stands for objects of many kinds, so it has the fields of them all. */
function furtherFields(declaration: ClassDeclaration, api: ApiDeclarations): Schemas {
  const taken = new Set([...declaration.properties, ...declaration.methods].map(({ name }) => name));
  const all = fieldSources(declaration, api).flatMap(({ fields }) => Object.entries(fields));
  const meanings = [...groupBy(all, ([name]) => name)].filter(([name]) => !taken.has(name));
  return Object.fromEntries(
    meanings.map(([name, entries]): [string, Schema] => {
      const schema = commonMeaning(entries.map(([, each]) => each));
      return [name, declaration.name === CHANGEABLE_CLASS ? { type: "any", doc: schema.doc } : schema];
    }),
  );
}

function fieldSources({ alsoHas }: ClassDeclaration, api: ApiDeclarations): readonly { readonly fields: Schemas }[] {
  if (alsoHas === undefined) return [];
  if (alsoHas === "event fields") return api.events;
  return api.kinds.filter(({ entity }) => entity || alsoHas === "definition fields");
}

function commonMeaning(schemas: readonly Schema[]): Schema {
  const types = new Set(schemas.map((schema) => luaType(schema, "got")));
  const [first] = schemas;
  return first && types.size === 1 ? first : { type: "any", doc: "Its type depends on the kind." };
}
