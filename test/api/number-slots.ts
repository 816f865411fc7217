import type { Schema, Schemas } from "../../src/protocol/schema.ts";

/** One place in a value where a number can go. `write` gives Lua for the whole value, with that number there. */
export interface Slot {
  readonly path: string;
  readonly schema: Schema;
  readonly write: (number: string) => string;
}

const HANDLES: Record<string, string> = {
  Entity: "world.player",
  Level: "world.player.location",
  Definition: 'defs.get("item", "coin")',
};

const TEXTS: Record<string, string> = {
  paint: "floor",
  drawing: "k",
  field: "k",
  character: "@",
  event: "turn",
  next: "k",
  from: "k",
};

/** Lua for a small value that fits. Every id is "it", every key "k", and `name` is that of the parameter or field. */
function sampleOf(schema: Schema, name = ""): string {
  switch (schema.type) {
    case "integer":
    case "number":
      return String(Math.min(Math.max(2, Number(schema.min ?? 2)), Number(schema.max ?? 2)));
    case "string":
      return `"${TEXTS[name] ?? "it"}"`;
    case "id":
    case "entry":
      return '"it"';
    case "choice":
      return `"${schema.choices[0]}"`;
    case "handle":
      return HANDLES[schema.class];
    case "list":
      return `{ ${sampleOf(schema.of)} }`;
    case "record":
      return recordOf(schema.fields);
    case "union":
      return sampleOf(schema.of[0]);
    case "function":
      return "function() end";
    default:
      return "{}";
  }
}

function isNeeded(schema: Schema): boolean {
  return !schema.optional && schema.default === undefined;
}

/** With a `monster`, for a spec's `fields` to belong to. */
function recordOf(fields: Schemas, given: Record<string, string> = {}): string {
  const entries = Object.entries(fields).filter(
    ([name, schema]) => name in given || name === "monster" || isNeeded(schema),
  );
  return `{ ${entries.map(([name, schema]) => `${name} = ${given[name] ?? sampleOf(schema, name)}`).join(", ")} }`;
}

/** Every place for a number in a value of this schema, and in what a function in it returns. */
export function slotsOf(schema: Schema): Slot[] {
  const within = (inner: Schema, path: string, wrap: (value: string) => string): Slot[] =>
    slotsOf(inner).map((slot) => ({ ...slot, path: path + slot.path, write: (number) => wrap(slot.write(number)) }));
  switch (schema.type) {
    case "integer":
    case "number":
    case "dice":
    case "any":
      return [{ path: "", schema, write: (number) => number }];
    case "list":
      return within(schema.of, "[1]", (value) => `{ ${value} }`);
    case "map":
      return within(schema.of, ".k", (value) => `{ k = ${value} }`);
    case "record":
      return Object.entries(schema.fields).flatMap(([name, field]) =>
        within(field, `.${name}`, (value) => recordOf(schema.fields, { [name]: value })),
      );
    case "union":
      return schema.of.flatMap(slotsOf);
    case "function":
      return schema.returns ? within(schema.returns, "()", (value) => `function() return ${value} end`) : [];
    default:
      return [];
  }
}

/** The same for a list of arguments. */
export function slotsOfCall(params: Schemas): Slot[] {
  const list = Object.entries(params);
  const usual = list.map(([name, schema]) => (isNeeded(schema) ? sampleOf(schema, name) : "nil"));
  return list.flatMap(([name, schema], place) =>
    slotsOf(schema).map((slot) => ({
      ...slot,
      path: name + slot.path,
      write: (number: string) => usual.with(place, slot.write(number)).join(", "),
    })),
  );
}
