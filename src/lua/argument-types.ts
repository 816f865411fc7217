import { memo } from "../protocol/memo.ts";
import { mayBeLeftOut, type Schema, type Schemas } from "../protocol/schema.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import { describeTable, describeText, expectation, SchemaMismatch } from "../schema/mismatch.ts";
import type { Signature } from "./contract.ts";
import { charge } from "./meter.ts";
import { decode } from "./strings.ts";
import type { Table } from "./tables/table.ts";
import { forEachEntry } from "./tables/traversal.ts";
import {
  BOOLEAN,
  HANDLE,
  integer,
  isFalse,
  isFunction,
  isInteger,
  isNumber,
  NIL,
  nil,
  STRING,
  TABLE,
  type TValue,
} from "./vm.ts";

// `schema/check.ts` copies a value and refuses all that the engine could not keep. An argument of a Lua function is
// only looked at: it may have further fields, a metatable or a cycle, and is passed on as it is.

/** The most values of one argument that are looked at. The rest are trusted, so a long list does not slow each call. */
const MOST_VALUES = 200;
const VALUE_COST = 2;
/** More characters than any message shows, or any literal is likely to have. */
const LONGEST_TEXT = 400;
const ABSENT = nil();
const ANY: Schema = { type: "any" };

const entriesOf = memo((fields: Schemas) => Object.entries(fields));

/** Where a value departs from its type. The path leads from the argument to it, innermost key first. */
interface Misfit {
  readonly schema: Schema;
  readonly value: TValue;
  readonly path: (string | number)[];
}

type Definitions = Signature["definitionOf"];

/** Gives the error for an argument that is not of its type. It is slow to make, so it is made only when asked for. */
export function argumentMistake(
  schema: Schema,
  value: TValue,
  definitionOf: Definitions,
): ((what: string) => SchemaMismatch) | undefined {
  const misfit = new Inspection(definitionOf).misfit(schema, value);
  return misfit && ((what) => mismatchOf(misfit, definitionOf).within(what));
}

class Inspection {
  #left = MOST_VALUES;

  constructor(private readonly definitionOf: Definitions) {}

  misfit(schema: Schema, value: TValue): Misfit | undefined {
    // `ready and target` is Lua's way to leave an argument out.
    if (this.#left-- <= 0 || (isFalse(value) && mayBeLeftOut(schema))) return undefined;
    charge(VALUE_COST);
    if (schema.type === "union") return this.#inUnion(schema, schema.of, value);
    if (schema.type === "table" && schema.class !== undefined)
      return this.misfit(this.definitionOf(schema.class), value);
    if (!hasShape(schema, value)) return { schema, value, path: [] };
    if (value.type !== TABLE) return undefined;
    if (schema.type === "record") return this.#inRecord(schema.fields, value.value);
    if (schema.type === "map") return this.#inMap(schema.of, value.value);
    return schema.type === "list" ? this.#inList(schema.of, value.value) : undefined;
  }

  /** A table of the right shape with a wrong field is told of that field. */
  #inUnion(schema: Schema, members: readonly Schema[], value: TValue): Misfit | undefined {
    let inner: Misfit | undefined;
    for (const member of members) {
      const misfit = this.misfit(member, value);
      if (misfit === undefined) return undefined;
      if (misfit.path.length > 0) inner ??= misfit;
    }
    return inner ?? { schema, value, path: [] };
  }

  #inRecord(fields: Schemas, table: Table): Misfit | undefined {
    for (const [name, schema] of entriesOf(fields)) {
      if (this.#left <= 0) break;
      const value = table.field(name) ?? ABSENT;
      // It may inherit the field, and to find out would run its code.
      const misfit = this.misfit(value.type === NIL && table.metatable !== null ? ANY : schema, value);
      if (misfit !== undefined) return under(name, misfit);
    }
    return undefined;
  }

  #inList(of: Schema, table: Table): Misfit | undefined {
    for (let index = 1; this.#left > 0; index++) {
      const value = table.get(integer(index));
      if (value.type === NIL) break;
      const misfit = this.misfit(of, value);
      if (misfit !== undefined) return under(index, misfit);
    }
    return undefined;
  }

  #inMap(of: Schema, table: Table): Misfit | undefined {
    let found: Misfit | undefined;
    charge(table.holes >> 1);
    forEachEntry(table, (key, value) => {
      const misfit = this.misfit(of, value);
      if (misfit !== undefined) found = under(keyOf(key), misfit);
      return found === undefined && this.#left > 0;
    });
    return found;
  }
}

function under(key: string | number, misfit: Misfit): Misfit {
  misfit.path.push(key);
  return misfit;
}

function hasShape(schema: Schema, value: TValue): boolean {
  switch (schema.type) {
    case "any":
      return true;
    case "boolean":
      return value.type === BOOLEAN;
    case "number":
    case "integer":
      if (!isNumber(value) || value.value < (schema.min ?? -Infinity) || value.value > (schema.max ?? Infinity))
        return false;
      return schema.type === "number" || isInteger(value) || Number.isInteger(value.value);
    case "string":
    case "colour":
    case "glyph":
      return value.type === STRING;
    case "choice":
      charge(schema.choices.length >> 2);
      return value.type === STRING && schema.choices.includes(textOf(value));
    case "function":
      return isFunction(value) || (value.type === TABLE && value.value.metatable?.field("__call") !== undefined);
    case "handle":
      return value.type === HANDLE && value.value.kind.handles.name === schema.class;
    // These three are in the engine's records, and the engine checks them when they reach it.
    case "dice":
    case "id":
    case "entry":
      return value.type !== NIL;
    case "list":
      return value.type === TABLE && isList(value.value);
    default:
      return value.type === TABLE;
  }
}

/** A list may have further keys, as that of `table.pack` has. With no first item, they show that it is a record. */
function isList(table: Table): boolean {
  return table.metatable !== null || table.get(integer(1)).type !== NIL || firstName(table) === undefined;
}

/** Its first key, if that is a string other than the `n` of an empty `table.pack`. */
function firstName(table: Table): string | undefined {
  let name: string | undefined;
  forEachEntry(table, (key) => {
    if (key.type === STRING && key.value.hash !== "n") name = textOf(key);
    return false;
  });
  return name;
}

function mismatchOf({ schema, value, path }: Misfit, definitionOf: Definitions): SchemaMismatch {
  const wanted = expectation(spelledOut(schema, definitionOf)) || "nil";
  const hint = schema.type === "choice" && value.type === STRING ? didYouMean(textOf(value), schema.choices) : "";
  const fault =
    value.type === NIL ? `is missing: it must be ${wanted}.` : `must be ${wanted}, not ${describe(value)}.${hint}`;
  const mismatch = new SchemaMismatch((place) => `${place} ${fault}`);
  for (const key of path) mismatch.under(key, undefined);
  return mismatch;
}

/** A union's members may be classes or aliases. */
function spelledOut(schema: Schema, definitionOf: Definitions): Schema {
  if (schema.type !== "union") return schema;
  const of = schema.of.map((member) => (member.type === "table" && member.class ? definitionOf(member.class) : member));
  return { type: "union", of };
}

function describe(value: TValue): string {
  if (value.type === STRING) return describeText(textOf(value));
  if (isNumber(value) || value.type === BOOLEAN) return String(value.value);
  if (value.type === TABLE) return describeTable(firstName(value.value));
  if (isFunction(value)) return "a function";
  return `the ${value.type === HANDLE ? value.value.kind.handles.name : "coroutine"} given`;
}

function keyOf(key: TValue): string | number {
  return key.type === STRING ? textOf(key) : isNumber(key) ? Number(key.value) : "?";
}

function textOf({ value }: Extract<TValue, { type: typeof STRING }>): string {
  return decode(value.hash.slice(0, LONGEST_TEXT));
}
