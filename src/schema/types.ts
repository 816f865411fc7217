import { type Numeric } from "../protocol/numeric.ts";
import type { Json, Schema, Schemas } from "../protocol/schema.ts";
import { copyOf } from "./given.ts";
import type { Hook } from "./hook.ts";
import { OPEN_NAMES } from "./namesakes.ts";

declare const checked: unique symbol;

/** A schema that also tells TypeScript what a value is once it has been checked. */
export type Typed<Value> = Schema & { readonly [checked]?: { readonly value: Value } };
export type ValueOf<Type> = Type extends { readonly [checked]?: { readonly value: infer Value } } ? Value : never;
export type ValuesOf<Types> = { readonly [Name in keyof Types]: ValueOf<Types[Name]> };

/** Checked values of fields that TypeScript knows nothing about, such as those that mods declare. */
export type Values = Readonly<Record<string, unknown>>;

/** An id with values for the `params` of its definition, defaults filled in. */
export interface Entry {
  readonly id: string;
  readonly params: Values;
}

/** What to do to one field, in this order. `set = false` clears a field that is no boolean. */
export interface Operation {
  readonly set?: unknown;
  readonly remove?: readonly unknown[];
  readonly multiply?: Numeric;
  readonly add?: unknown;
  readonly insert?: readonly unknown[];
  readonly before?: unknown;
  readonly after?: unknown;
}

export type Changes = Readonly<Record<string, Operation>>;

interface Range {
  readonly min?: Numeric;
  readonly max?: Numeric;
}

/** Unless a range has both `min` and `max`, its value may be any 64-bit integer, and readers must handle that. */
type Within<Ends> = Ends extends { readonly min: number; readonly max: number } ? number : Numeric;

/** Marks a range of the engine's own that reaches beyond 32 bits. A value in it is held as a plain `number`. */
export const PLAIN = Symbol("plain");

/** Marks an id of the engine's kind, whatever a mod means by that name; see `namesakes.ts`. */
export const OF_ENGINE = Symbol("of the engine");
const ENGINES = { [OF_ENGINE]: true };

function numeric(type: "integer" | "number", range: Range = {}): Schema & { readonly [PLAIN]?: true } {
  const { min, max } = range;
  const isWide = typeof min === "number" && typeof max === "number" && (min < -(2 ** 31) || max >= 2 ** 31);
  return isWide ? { type, ...range, [PLAIN]: true } : { type, ...range };
}

/** Builds the schemas of the engine's own fields and functions. */
export const t = {
  boolean: (): Typed<boolean> => ({ type: "boolean" }),
  integer: <Ends extends Range = Range>(range?: Ends): Typed<Within<NoInfer<Ends>>> => numeric("integer", range),
  number: <Ends extends Range = Range>(range?: Ends): Typed<Within<NoInfer<Ends>>> => numeric("number", range),
  string: (): Typed<string> => ({ type: "string" }),
  /** The checked value is `#rrggbb` in lower case. */
  colour: (): Typed<string> => ({ type: "colour" }),
  glyph: (): Typed<string> => ({ type: "glyph" }),
  dice: (): Typed<string> => ({ type: "dice" }),
  choice: <const Choice extends string>(...choices: Choice[]): Typed<Choice> => ({ type: "choice", choices }),
  /** The checked value is the full `mod:name` of a definition that exists. */
  id: (kind: string): Typed<string> =>
    OPEN_NAMES.kinds.includes(kind) ? { type: "id", kind, ...ENGINES } : { type: "id", kind },
  entry: (kind: string): Typed<Entry> => ({ type: "entry", kind }),
  changes: (kind: string): Typed<Changes> => ({ type: "changes", kind }),
  list: <Item>(of: Typed<Item>): Typed<readonly Item[]> => ({ type: "list", of }),
  map: <Item>(of: Typed<Item>): Typed<Readonly<Record<string, Item>>> => ({ type: "map", of }),
  record: <Fields extends Schemas>(fields: Fields, name?: string): Typed<ValuesOf<Fields>> =>
    name === undefined ? { type: "record", fields } : { type: "record", fields, name },
  hook: (params: Schemas = {}, returns?: Schema): Typed<Hook> =>
    returns === undefined ? { type: "function", params } : { type: "function", params, returns },
  handle: <Host>(name: string): Typed<Host> => ({ type: "handle", class: name }),
  /** The first member that has the value's shape checks it. Records are told apart by a one-choice `type` field. */
  union: <Members extends Schema[]>(...of: Members): Typed<ValueOf<Members[number]>> => ({ type: "union", of }),
  schema: (): Typed<Schema> => ({ type: "schema" }),
  table: (): Typed<object> => ({ type: "table" }),
  /** As an argument, the Lua value itself. Inside a table that is checked, a frozen copy. */
  any: (): Typed<unknown> => ({ type: "any" }),
};

export function required<Value>(type: Typed<Value>, doc: string): Typed<Value> {
  return copyOf(type, { doc });
}

export function optional<Value>(type: Typed<Value>, doc: string): Typed<Value | undefined> {
  return copyOf(type, { doc, optional: true });
}

export function defaulted<Value>(type: Typed<Value>, value: NoInfer<Value> & Json, doc: string): Typed<Value> {
  return copyOf(type, { doc, default: value });
}

/** Gives a field its place in a form. Without `section`, its type decides the heading. */
export function placed<Value>(order: number, field: Typed<Value>, section?: string): Typed<Value> {
  return copyOf(field, section === undefined ? { order } : { order, section });
}

export const SPARSE = Symbol("sparse");

/** A list whose `nil`s are left out. */
export function sparse<Value>(list: Typed<Value>): Typed<Value> {
  return copyOf(list, { [SPARSE]: true });
}
