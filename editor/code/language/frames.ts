import { member } from "../../../src/formats/editing/json.ts";
import { ANY_TEXT } from "../../../src/formats/lua/annotated-type.ts";
import type { Span } from "../../../src/formats/lua/lua-tokens.ts";
import type { ApiDeclarations } from "../../../src/protocol/declarations.ts";
import type { Schema, Schemas } from "../../../src/protocol/schema.ts";
import { alternatives, type Binding, classOf, findEvent, type Meaning } from "./meaning.ts";

export interface BlockFrame {
  readonly type: "block";
  readonly locals: Map<string, Binding>;
}

/** A call's arguments, or a table's items. */
interface List {
  position: number;
  /** The value at `position`. */
  item?: Span;
  /** The first value, if that is a string. */
  subject?: string;
}

export interface CallFrame extends List {
  readonly type: "call";
  readonly callee?: Meaning;
  /** The name just before the bracket. */
  readonly name: string;
}

export interface TableFrame extends List {
  readonly type: "table";
  readonly schemas: readonly Schema[];
  /** The keys written so far. */
  readonly keys: Map<string, Binding>;
  /** The key whose value is being written. */
  key?: string;
  /** The names in this table's own `params` table. */
  paramNames?: readonly string[];
}

/** Something that is open at a place in the source. */
export type Frame = BlockFrame | CallFrame | TableFrame | { readonly type: "index" };

/** The type that the API wants for the value being written in a frame. */
export function expectedIn(api: ApiDeclarations, frame: Frame): Schema[] {
  return declaredIn(api, frame).flatMap((schema): Schema[] => {
    if (schema.type === "changes")
      return [{ type: "record", fields: api.kinds.find(({ name }) => name === schema.kind)?.fields ?? {} }];
    const declared = schema.type === "handle" ? classOf(api, schema) : undefined;
    if (!declared?.isOpen || declared.methods.length > 0 || declared.alsoHas) return [schema];
    // A mod's own class is given as a table with its fields, which may have others too.
    const fields = Object.fromEntries(declared.properties.map((field) => [field.name, field.schema]));
    return [{ type: "record", name: declared.name, fields }, { type: "table" }];
  });
}

function declaredIn(api: ApiDeclarations, frame: Frame): Schema[] {
  if (frame.type === "call") return withEntityIds(api, alternatives(argumentOf(api, frame)));
  if (frame.type !== "table") return [];
  const { key, position } = frame;
  return frame.schemas.flatMap((schema) => {
    if (key !== undefined) {
      return withEntityIds(api, alternatives(schema.type === "map" ? schema.of : member(keysOf(schema), key)));
    }
    if (schema.type === "list") return alternatives(schema.of);
    return schema.type === "entry" && position === 0 ? [{ type: "id", kind: schema.kind }] : [];
  });
}

/** Where the API takes a definition or a string, as `spawn` does, the string is the id of something that can be spawned. */
function withEntityIds(api: ApiDeclarations, schemas: Schema[]): Schema[] {
  const others = schemas.filter(({ type }) => type !== "string");
  const takesDefinition = others.some((schema) => schema.type === "handle" && schema.class === "Definition");
  const isPair = takesDefinition && others.length < schemas.length && others.every(({ type }) => type === "handle");
  // A mod's function may mean a definition of any kind, so there the ids are offered and other text is no mistake.
  return isPair ? [...(schemas.includes(ANY_TEXT) ? schemas : others), ...entityIds(api)] : schemas;
}

/** The type of an id, for each kind that can be spawned. */
export function entityIds({ kinds }: ApiDeclarations): { readonly type: "id"; readonly kind: string }[] {
  return kinds.filter(({ entity }) => entity).map(({ name }) => ({ type: "id", kind: name }));
}

/** The named keys that a table of this type may have. A list's are those that change an inherited list. */
export function keysOf(schema: Schema): Schemas {
  if (schema.type === "record") return schema.fields;
  if (schema.type !== "list") return {};
  return {
    add: { ...schema, optional: true, doc: "Items to put at the end of the inherited list." },
    remove: { ...schema, optional: true, doc: "Items to take out of the inherited list." },
    insert: { ...schema, optional: true, doc: "Items to put before or after one of the inherited list." },
    before: { ...schema.of, optional: true, doc: "The item that `insert` goes before." },
    after: { ...schema.of, optional: true, doc: "The item that `insert` goes after." },
  };
}

/** `on`, `emit` and a few others take the name of an event or a kind, which decides the next argument's type. */
function argumentOf(api: ApiDeclarations, { callee, position, subject }: CallFrame): Schema | undefined {
  if (callee?.is !== "function") return undefined;
  const { name, params } = callee.declaration;
  const declared = Object.values(params)[position];
  if (callee.owner !== undefined) return declared;
  if (name === "on" || name === "emit") {
    if (position === 0) return { type: "choice", choices: api.events.map((event) => event.name) };
    const event = findEvent(api, subject);
    if (!event) return declared;
    const fields: Schema = { type: "record", fields: event.fields };
    return name === "emit" ? fields : handlerOf("event", fields, declared);
  }
  if (name === "patch.each" || name === "declare.field" || name.startsWith("defs.")) {
    if (position === 0) return { type: "choice", choices: api.kinds.map((kind) => kind.name) };
    const kind = api.kinds.find((other) => other.name === subject);
    if (kind && name === "defs.get") return { type: "id", kind: kind.name };
    if (kind) return handlerOf("def", { type: "record", fields: kind.fields }, declared);
  }
  return declared;
}

/** A function whose one argument has these fields, beside what it was declared to have. */
function handlerOf(name: string, fields: Schema, declared: Schema | undefined): Schema | undefined {
  if (declared?.type !== "function") return declared;
  return { ...declared, params: { [name]: { type: "union", of: [fields, ...Object.values(declared.params ?? {})] } } };
}

export function isRequire(frame: Frame): boolean {
  return frame.type === "call" && frame.name === "require";
}

export function namesEvent(frame: Frame): boolean {
  return frame.type === "call" && frame.position === 0 && ["on", "emit"].includes(frame.name);
}
