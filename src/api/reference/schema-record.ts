import type { NamedRecord } from "../../protocol/named-records.ts";
import type { Schema } from "../../protocol/schema.ts";
import { SCHEMA_FORMS } from "../../schema/schema-forms.ts";

const schema: Schema = { type: "schema", optional: true };
const schemas: Schema = { type: "map", of: { type: "schema" }, optional: true };

/** A schema as a mod writes one: for a param, a field or an event. */
export const SCHEMA_RECORD: NamedRecord = {
  name: "Schema",
  flow: "given",
  fields: {
    type: { type: "choice", choices: Object.keys(SCHEMA_FORMS), doc: "What the value is." },
    doc: { type: "string", optional: true, doc: "One line, shown in completion and in forms." },
    default: { type: "any", optional: true, doc: "The value when none is given." },
    optional: { type: "boolean", optional: true, doc: "It may be left out, with no default." },
    section: { type: "string", optional: true, doc: "For a field of a kind: its heading in the bestiary's form." },
    order: { type: "number", optional: true, doc: "For a field of a kind: its place in that section, lowest first." },
    min: { type: "number", optional: true, doc: "For a number." },
    max: { type: "number", optional: true, doc: "For a number." },
    choices: { type: "list", of: { type: "string" }, optional: true, doc: "For a choice." },
    kind: {
      type: "string",
      optional: true,
      doc: "For an id, an entry or changes: the kind of definition. For a map: the kind that its keys are ids of.",
    },
    of: {
      type: "union",
      of: [schema, { type: "list", of: schema }],
      optional: true,
      doc: "For a list or a map: its members. For a union: its alternatives.",
    },
    fields: { ...schemas, doc: "For a record." },
    params: { ...schemas, doc: "For a function." },
    returns: { ...schema, doc: "For a function." },
    class: {
      type: "string",
      optional: true,
      doc: 'For a handle, such as "Entity". For a table, a `---@class` of the mod that describes it to editors.',
    },
  },
};
