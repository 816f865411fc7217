import type {
  ApiDeclarations,
  EventDeclaration,
  FunctionDeclaration,
  KindDeclaration,
} from "../../src/protocol/declarations.ts";
import type { Schema, Schemas } from "../../src/protocol/schema.ts";

/** What an expression stands for, as far as the API's declarations can tell. */
export type Meaning =
  | { readonly is: "namespace"; readonly name: string; readonly doc: string }
  | { readonly is: "function"; readonly declaration: FunctionDeclaration; readonly owner?: string }
  | { readonly is: "value"; readonly schema: Schema };

export type Members = Map<string, Meaning>;

export function valueOf(schema: Schema | undefined): Meaning | undefined {
  return schema && { is: "value", schema };
}

/** The schema itself, or each side of a union. */
export function alternatives(schema: Schema | undefined): Schema[] {
  if (!schema) return [];
  return schema.type === "union" ? schema.of.flatMap(alternatives) : [schema];
}

export function schemaIn(schemas: Schemas | undefined, name: string): Schema | undefined {
  return schemas && Object.hasOwn(schemas, name) ? schemas[name] : undefined;
}

export function globals(api: ApiDeclarations): Members {
  const members = functionsUnder(api, "");
  for (const { name, doc } of api.namespaces) members.set(name, { is: "namespace", name, doc });
  for (const { name, doc, schema } of api.values) members.set(name, { is: "value", schema: { ...schema, doc } });
  return members;
}

/** What may follow `owner.` or `owner:`. */
export function membersOf(api: ApiDeclarations, owner: Meaning | undefined, separator: string): Members {
  if (owner?.is === "namespace" && separator === ".") return functionsUnder(api, `${owner.name}.`);
  const members: Members = new Map();
  const addValues = (schemas: Schemas): void => {
    for (const [name, schema] of Object.entries(schemas)) {
      if (!members.has(name)) members.set(name, { is: "value", schema });
    }
  };
  for (const schema of alternatives(owner?.is === "value" ? owner.schema : undefined)) {
    if (schema.type === "record" && separator === ".") addValues(schema.fields);
    const declared = api.classes.find(({ name }) => schema.type === "handle" && name === schema.class);
    if (!declared) continue;
    if (separator === ":") {
      for (const declaration of declared.methods) {
        members.set(declaration.name, { is: "function", declaration, owner: declared.name });
      }
      continue;
    }
    addValues(Object.fromEntries(declared.properties.map(({ name, doc, schema }) => [name, { ...schema, doc }])));
    if (declared.alsoHas === "entity fields") for (const kind of api.kinds) if (kind.entity) addValues(kind.fields);
  }
  return members;
}

/** A bare name finds a mod's event too, as it does when the mod runs. */
export function findEvent(api: ApiDeclarations, name: string | undefined): EventDeclaration | undefined {
  return api.events.find((event) => event.name === name) ?? api.events.find((event) => event.name.endsWith(`:${name}`));
}

function functionsUnder(api: ApiDeclarations, prefix: string): Members {
  const members: Members = new Map();
  for (const declaration of [...api.kinds.flatMap(functionsOfKind), ...api.functions]) {
    const rest = declaration.name.slice(prefix.length);
    if (declaration.name.startsWith(prefix) && !rest.includes(".")) members.set(rest, { is: "function", declaration });
  }
  return members;
}

function functionsOfKind({ name, doc, example, fields }: KindDeclaration): FunctionDeclaration[] {
  const id: Schema = { type: "id", kind: name };
  const parent: Schema = { ...id, optional: true, doc: "The definition to start from." };
  return [
    {
      name: `define.${name}`,
      doc,
      example,
      params: {
        name: { type: "string", doc: "Its name in this mod." },
        fields: { type: "record", name, fields: { ...fields, extends: parent } },
      },
      returns: [],
    },
    {
      name: `patch.${name}`,
      doc: `Changes fields of one ${name.replaceAll("_", " ")}, which may be another mod's.`,
      example: "",
      params: { id, changes: { type: "record", name, fields } },
      returns: [],
    },
  ];
}
