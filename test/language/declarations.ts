import type { Knowledge } from "../../editor/code/language/cursor.ts";
import type { ApiDeclarations, FunctionDeclaration } from "../../src/protocol/declarations.ts";
import type { DefinitionView } from "../../src/protocol/mods.ts";
import type { Schema, Schemas } from "../../src/protocol/schema.ts";

const ship: Schema = { type: "handle", class: "Ship" };

function fn(name: string, params: Schemas = {}, ...returns: Schema[]): FunctionDeclaration {
  return { name, doc: `About ${name}.`, example: `${name}(...)`, params, returns };
}

/** No such API exists, which shows that the editor knows nothing but what it is given. */
const api: ApiDeclarations = {
  namespaces: ["define", "patch", "helm"].map((name) => ({ name, doc: `All of ${name}.` })),
  functions: [
    fn("helm.steer", { to: ship, speed: { type: "integer", min: 1, default: 3, doc: "Knots." } }),
    fn("helm.fleet", {}, { type: "list", of: ship }),
    fn("helm.launch", { hull: { type: "id", kind: "hull" } }, ship),
    fn("on", { event: { type: "string" }, handler: { type: "function" } }),
    fn("patch.each", { kind: { type: "string" }, change: { type: "function" } }),
  ],
  values: [{ name: "flagship", doc: "The first ship.", schema: ship, writable: false }],
  classes: [
    {
      name: "Ship",
      doc: "",
      methods: [
        fn("hail"),
        fn("nearest", { query: { type: "record", fields: { within: { type: "integer" } } } }, ship),
      ],
      properties: [{ name: "escort", doc: "Who guards it.", schema: ship, writable: false }],
      alsoHas: "entity fields",
    },
  ],
  kinds: [
    {
      name: "hull",
      doc: "A kind of ship.",
      example: "",
      entity: true,
      fields: {
        rig: { type: "choice", choices: ["sloop", "ketch"], doc: "Its sails." },
        orders: { type: "list", of: { type: "entry", kind: "order" } },
      },
    },
    {
      name: "order",
      doc: "",
      example: "",
      entity: false,
      fields: {
        params: { type: "map", of: { type: "schema" } },
        obey: { type: "function", params: { self: ship, params: { type: "table" } } },
      },
    },
  ],
  events: [{ name: "sea:sunk", doc: "A ship went down.", cancellable: false, fields: { wreck: ship } }],
};

function definition(kind: string, id: string, fields: DefinitionView["fields"] = {}): DefinitionView {
  return { kind, id, fields, origin: { mod: "sea", file: "init.lua", line: 4 }, setBy: {} };
}

const definitions = [
  definition("hull", "sea:cog", { name: "Cog" }),
  definition("hull", "sea:dhow"),
  definition("order", "sea:patrol", { params: { range: { type: "integer" } } }),
];

export const known: Knowledge = { api, definitions: async (kind) => definitions.filter((it) => it.kind === kind) };

/** Lua with `¦` for the cursor, as a source and an offset. */
export function at(marked: string): [source: string, offset: number] {
  return [marked.replace("¦", ""), marked.indexOf("¦")];
}
