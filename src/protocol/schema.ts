import { type Numeric } from "./numeric.ts";

/** Plain data, as JSON can hold it. Write it with `jsonText`, as `JSON.stringify` refuses a large integer. */
export type Json = null | boolean | Numeric | string | readonly Json[] | { readonly [key: string]: Json };

export type Scalar = boolean | Numeric | string;

/** Settings are kept with `JSON.stringify`, so an integer is a plain number until a mod gets it. */
export type SettingValue = Exclude<Scalar, bigint>;

/** The type of a value, in the form that a mod writes it: `{ type = "integer", min = 1, max = 20 }`. */
export type ValueType =
  | { readonly type: "boolean" | "string" | "colour" | "glyph" | "dice" }
  | { readonly type: "integer" | "number"; readonly min?: Numeric; readonly max?: Numeric }
  | { readonly type: "choice"; readonly choices: readonly string[] }
  /** The id of a definition. A bare name is qualified with its mod when the value is checked. */
  | { readonly type: "id"; readonly kind: string }
  /** An id with values for that definition's `params`: `"hoard"` or `{ "hoard", range = 6 }`. */
  | { readonly type: "entry"; readonly kind: string }
  /** Changes to the fields of a kind, as a patch writes them: `{ speed = { multiply = 2 } }`. */
  | { readonly type: "changes"; readonly kind: string }
  | { readonly type: "list"; readonly of: Schema }
  /** With `kind`, its keys are ids of that kind. */
  | { readonly type: "map"; readonly of: Schema; readonly kind?: string }
  /** `name` gives the record a class of its own in the stubs and the reference. */
  | { readonly type: "record"; readonly fields: Schemas; readonly name?: string }
  | { readonly type: "function"; readonly params?: Schemas; readonly returns?: Schema }
  /** An object of the API, such as an `Entity`. */
  | { readonly type: "handle"; readonly class: string }
  | { readonly type: "union"; readonly of: readonly Schema[] }
  /** A schema itself, as in a behaviour's `params`. */
  | { readonly type: "schema" }
  /** A Lua table that is kept by reference and never copied. `class` names a `---@class` that describes it. */
  | { readonly type: "table"; readonly class?: string }
  | { readonly type: "any" };

/** A value may be left out when it is `optional` or has a `default`. */
export type Schema = ValueType & {
  readonly doc?: string;
  readonly default?: Json;
  readonly optional?: boolean;
  /** For a field of a kind: its heading in a form, and its place there, lowest first. */
  readonly section?: string;
  readonly order?: number;
};

export type Schemas = Readonly<Record<string, Schema>>;

export function mayBeLeftOut(schema: Schema): boolean {
  return schema.optional === true || schema.default !== undefined;
}
