import type { ApiDeclarations, ClassDeclaration } from "../../protocol/declarations.ts";
import type { Schema } from "../../protocol/schema.ts";
import { docComment, fieldAnnotation, fieldAnnotations, functionStub } from "./annotations.ts";
import { describe } from "./description.ts";
import { className, luaType, mayBeNil } from "./lua-type.ts";

export function classStubs(declaration: ClassDeclaration, api: ApiDeclarations): string[][] {
  const name = className(declaration.name);
  return [
    [
      ...docComment(declaration.doc),
      `---@class ${name}`,
      ...declaration.properties.map(({ name: field, doc, schema, writable }) =>
        fieldAnnotation(
          field,
          mayBeNil(schema, "got"),
          luaType(schema, "got"),
          `${describe(schema, doc)}${writable ? "" : " Read-only."}`,
        ),
      ),
      ...furtherFields(declaration, api),
      `local ${name} = {}`,
    ],
    ...declaration.methods.map((method) => functionStub(method, `${name}:`)),
  ];
}

/** One class stands for objects of many kinds, so it has the fields of them all. */
function furtherFields({ alsoHas, properties, methods }: ClassDeclaration, api: ApiDeclarations): string[] {
  if (alsoHas === undefined || alsoHas === "event fields") return [];
  const taken = new Set([...properties, ...methods].map(({ name }) => name));
  const meanings = new Map<string, Schema[]>();
  for (const kind of api.kinds.filter(({ entity }) => entity || alsoHas === "definition fields")) {
    for (const [name, schema] of Object.entries(kind.fields)) {
      if (!taken.has(name)) meanings.set(name, [...(meanings.get(name) ?? []), schema]);
    }
  }
  return [...meanings].flatMap(([name, schemas]) => fieldAnnotations({ [name]: commonMeaning(schemas) }, "got"));
}

function commonMeaning(schemas: readonly Schema[]): Schema {
  const types = new Set(schemas.map((schema) => luaType(schema, "got")));
  const [first] = schemas;
  return first && types.size === 1 ? first : { type: "any", doc: "Its type depends on the kind." };
}
