import type {
  ApiDeclarations,
  ClassDeclaration,
  EventDeclaration,
  FunctionDeclaration,
  KindDeclaration,
} from "../../../src/protocol/declarations.ts";
import type { Origin } from "../../../src/protocol/problem.ts";
import type { Schema, Schemas } from "../../../src/protocol/schema.ts";
import { STANDARD_LIBRARY } from "./standard-library.ts";

/** What an expression stands for, as far as the API's declarations and the mod's own text can tell. */
export type Meaning =
  | { readonly is: "namespace"; readonly name: string; readonly doc: string }
  | { readonly is: "function"; readonly declaration: FunctionDeclaration; readonly owner?: string }
  | { readonly is: "value"; readonly schema: Schema }
  /** A table that Lua builds, such as a module. It gains members as the source is read. */
  | { readonly is: "table"; readonly members: Map<string, Binding> };

/** What a name stands for, and where a mod gave it that. */
export interface Binding {
  readonly meaning?: Meaning;
  readonly origin?: Origin;
}

export type Members = ReadonlyMap<string, Binding>;

export function valueOf(schema: Schema | undefined): Meaning | undefined {
  return schema && { is: "value", schema };
}

/** The schema itself, or each side of a union. */
export function alternatives(schema: Schema | undefined): Schema[] {
  if (!schema) return [];
  return schema.type === "union" ? schema.of.flatMap(alternatives) : [schema];
}

export function schemasOf(meaning: Meaning | undefined): Schema[] {
  return alternatives(meaning?.is === "value" ? meaning.schema : undefined);
}

export function globals(api: ApiDeclarations): Members {
  return namesUnder(api, "");
}

/** What may follow `owner.` or `owner:`. */
export function membersOf(api: ApiDeclarations, owner: Meaning | undefined, separator: string): Members {
  if (owner?.is === "namespace" && separator === ".") return namesUnder(api, `${owner.name}.`);
  if (owner?.is === "table") return owner.members;
  const parts = schemasOf(owner).map((schema): Members => {
    if (schema.type === "record") return valuesOf(separator === "." ? [schema.fields] : []);
    if (schema.type === "string" && separator === ":") return stringMethods(api);
    const declared = classOf(api, schema);
    return declared
      ? cached(api, `${declared.name} ${separator}`, () => membersOfClass(api, declared, separator))
      : new Map();
  });
  const [first = new Map()] = parts;
  return parts.length < 2 ? first : new Map([...parts.flatMap((part) => [...part]), ...first]);
}

export function classOf(api: ApiDeclarations, schema: Schema): ClassDeclaration | undefined {
  return "class" in schema ? api.classes.find(({ name }) => name === schema.class) : undefined;
}

/** A bare name finds a mod's event too, as it does when the mod runs. */
export function findEvent(api: ApiDeclarations, name: string | undefined): EventDeclaration | undefined {
  return api.events.find((event) => event.name === name) ?? api.events.find((event) => event.name.endsWith(`:${name}`));
}

const caches = new WeakMap<ApiDeclarations, Map<string, Members>>();

function cached(api: ApiDeclarations, key: string, make: () => Members): Members {
  const cache = caches.get(api) ?? new Map<string, Members>();
  const members = cache.get(key) ?? make();
  caches.set(api, cache.set(key, members));
  return members;
}

function membersOfClass(api: ApiDeclarations, declared: ClassDeclaration, separator: string): Members {
  const { name: owner, methods, properties, alsoHas } = declared;
  if (separator === ":") {
    return new Map(
      methods.map((declaration) => [declaration.name, { meaning: { is: "function", declaration, owner } }]),
    );
  }
  const kinds = api.kinds.filter(
    ({ entity }) => alsoHas === "definition fields" || (entity && alsoHas === "entity fields"),
  );
  const own = Object.fromEntries(properties.map(({ name, doc, schema }) => [name, { ...schema, doc }]));
  return valuesOf([own, ...kinds.map(({ fields }) => fields)]);
}

/** The first schema of each name is used. A name whose schemas disagree gets the type `any`. */
function valuesOf(all: readonly Schemas[]): Members {
  const schemas = new Map<string, Schema>();
  for (const [name, schema] of all.flatMap((each) => Object.entries(each))) {
    const earlier = schemas.get(name);
    const agrees =
      earlier === undefined || all[0]?.[name] === earlier || (earlier.type === schema.type && schema.type !== "record");
    schemas.set(name, agrees ? (earlier ?? schema) : { type: "any", doc: earlier.doc });
  }
  return new Map([...schemas].map(([name, schema]) => [name, { meaning: valueOf(schema) }]));
}

function stringMethods(api: ApiDeclarations): Members {
  return cached(api, "string :", () => {
    const methods = STANDARD_LIBRARY.functions.filter(({ name }) => name.startsWith("string."));
    return new Map(
      methods.map(({ name: full, params, ...rest }): [string, Binding] => {
        const name = full.slice("string.".length);
        const declaration = { ...rest, name, params: Object.fromEntries(Object.entries(params).slice(1)) };
        return [name, { meaning: { is: "function", declaration, owner: "string" } }];
      }),
    );
  });
}

function namesUnder(api: ApiDeclarations, prefix: string): Members {
  return cached(api, `under ${prefix}`, () => {
    const members = new Map<string, Binding>();
    const add = (name: string, meaning: Meaning): void => {
      const rest = name.slice(prefix.length);
      if (name.startsWith(prefix) && !rest.includes(".")) members.set(rest, { meaning });
    };
    for (const declaration of api.kinds.flatMap(functionsOfKind))
      add(declaration.name, { is: "function", declaration });
    for (const { functions, namespaces, values } of [api, STANDARD_LIBRARY]) {
      for (const declaration of functions) add(declaration.name, { is: "function", declaration });
      for (const { name, doc } of namespaces) add(name, { is: "namespace", name, doc });
      for (const { name, doc, schema } of values) add(name, { is: "value", schema: { ...schema, doc } });
    }
    return members;
  });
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
