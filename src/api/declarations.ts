import type { Catalogue } from "../packs/catalogue.ts";
import type { ApiDeclarations, FunctionDeclaration, KindDeclaration } from "../protocol/declarations.ts";
import { dataOnly, isPlainObject } from "../schema/given.ts";
import { ENGINE_EVENTS } from "../sim/kinds/events.ts";
import type { ApiMethod } from "./binding/declare.ts";
import { modEvents } from "./play/events.ts";
import { CLASSES, FUNCTIONS, KINDS, NAMESPACES, VALUES } from "./surface.ts";

/** The API as it is with no mod loaded. */
export function engineDeclarations(): ApiDeclarations {
  return {
    namespaces: NAMESPACES,
    functions: FUNCTIONS.map((fn) => declareFunction(fn.name, fn)),
    values: VALUES,
    classes: CLASSES.map(({ name, doc, methods, properties, fields }) => ({
      name,
      doc,
      methods: Object.entries(methods).map(([key, method]) => declareFunction(key, method)),
      properties: Object.entries(properties).map(([key, property]) => ({
        name: key,
        doc: property.schema.doc ?? "",
        schema: property.schema,
        writable: property.set !== undefined,
      })),
      ...(fields && { alsoHas: fields.from }),
    })),
    kinds: KINDS.map(declareKind),
    events: ENGINE_EVENTS,
  };
}

/** The API with the kinds, fields and events that loaded mods declared. */
export function declarationsOf(catalogue: Catalogue): ApiDeclarations {
  const kinds = [...catalogue.byKind.values()].map(({ kind }) => declareKind(kind));
  const declarations = { ...engineDeclarations(), kinds, events: [...ENGINE_EVENTS, ...modEvents(catalogue)] };
  // A mod's default may hold a function or a handle, which cannot cross to a front end.
  return plainCopy(declarations) as ApiDeclarations;
}

function plainCopy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainCopy);
  if (!isPlainObject(value)) return dataOnly("", value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, plainCopy(item)]));
}

function declareFunction(
  name: string,
  { doc, example, params = {}, returns = [] }: Omit<ApiMethod<never>, "run">,
): FunctionDeclaration {
  return { name, doc, example, params, returns: [returns].flat() };
}

function declareKind({ name, doc, example, entity, fields }: KindDeclaration): KindDeclaration {
  return { name, doc, example, entity, fields };
}
