import { fullColour, isColour } from "../formats/text/colour.ts";
import { DICE_LIMITS, parseDice } from "../grid/dice.ts";
import { isGlyph } from "../protocol/glyphs.ts";
import { memo } from "../protocol/memo.ts";
import { isNumeric, MAX_INTEGER, MIN_INTEGER } from "../protocol/numeric.ts";
import { mayBeLeftOut, type Schema, type Schemas } from "../protocol/schema.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import { LIMITS } from "../protocol/limits.ts";
import { Definition } from "./definition.ts";
import { copyOf, Given, openPlain, own } from "./given.ts";
import { Hook } from "./hook.ts";
import { LOCATED, noteLines } from "./located.ts";
import { describeTable, describeText, expectation, SchemaMismatch } from "./mismatch.ts";
import { engineAlias } from "./namesakes.ts";
import { heldNumber, isFiniteNumber } from "./numbers.ts";
import { isOperation, OPERATION_KEYS, operationFields } from "./operations.ts";
import { SCHEMA_FORMS } from "./schema-forms.ts";
import type { Scope } from "./scope.ts";
import { type Changes, type Entry, OF_ENGINE, type Operation, SPARSE, type Typed, type Values } from "./types.ts";

const ANY: Schema = { type: "any" };
const NO_VALUES = new Given([], new Map());

/**
 * Checks what a mod gave against a schema, and returns it as frozen data with defaults filled in and ids qualified.
 * Checking a result again gives an equal one. Throws a `SchemaMismatch`.
 */
export function check<Value>(schema: Typed<Value>, value: unknown, scope: Scope): Value {
  // This is the boundary: `checkValue` has held the value to the schema that the type was derived from.
  return checkValue(schema, value, scope, 0) as Value;
}

/** Like `check`, with a message that names the value as `what`. */
export function checkAs<Value>(what: string, schema: Typed<Value>, value: unknown, scope: Scope): Value {
  try {
    return check(schema, value, scope);
  } catch (error) {
    throw SchemaMismatch.from(error).within(what);
  }
}

function checkValue(schema: Schema, value: unknown, scope: Scope, depth: number): unknown {
  if (value === undefined || value === null) {
    if (mayBeLeftOut(schema)) return Object.freeze(schema.default);
    throw new SchemaMismatch((place) => `${place} is missing: it must be ${expectation(schema)}.`);
  }
  if (depth > LIMITS.nesting) throw new SchemaMismatch((place) => `${place} is nested too deeply, or holds itself.`);
  const checked = attempt(schema, value, scope, depth + 1);
  if (checked !== undefined) return checked;
  const hint = hintFor(schema, value);
  const found = describe(value, scope);
  throw new SchemaMismatch((place) => `${place} must be ${expectation(schema)}, not ${found}.${hint}`);
}

function hintFor(schema: Schema, value: unknown): string {
  if (schema.type === "choice" && typeof value === "string") return didYouMean(value, schema.choices);
  if (schema.type === "dice" && /\d{4}/.test(isNumeric(value) || typeof value === "string" ? `${value}` : "")) {
    const { count, sides, bonus } = DICE_LIMITS;
    return ` There can be up to ${count} dice of ${sides} sides, and a number from ${-bonus} to ${bonus}.`;
  }
  const isOpenEnded = schema.type === "integer" && (schema.min === undefined || schema.max === undefined);
  const isTooLong = isOpenEnded && typeof value === "number" && (value > MAX_INTEGER || value < MIN_INTEGER);
  return isTooLong ? ` Whole numbers go from ${MIN_INTEGER} to ${MAX_INTEGER}.` : "";
}

/** Undefined when the value does not even have the schema's shape. */
function attempt(schema: Schema, value: unknown, scope: Scope, depth: number): unknown {
  switch (schema.type) {
    case "boolean":
      return typeof value === "boolean" ? value : undefined;
    case "integer":
    case "number": {
      if (!isFiniteNumber(value) || value < (schema.min ?? value) || value > (schema.max ?? value)) return undefined;
      return heldNumber(schema, value);
    }
    case "string":
      return typeof value === "string" ? checkLength(value) : undefined;
    case "colour":
      return typeof value === "string" && isColour(value) ? fullColour(value) : undefined;
    case "glyph":
      return typeof value === "string" && isGlyph(value) ? value : undefined;
    case "dice": {
      const text = isNumeric(value) ? String(value) : value;
      return typeof text === "string" && parseDice(text) !== undefined ? text : undefined;
    }
    case "choice":
      return schema.choices.find((choice) => choice === value);
    case "id": {
      const kind = OF_ENGINE in schema ? engineAlias(schema.kind) : schema.kind;
      const isOfKind = value instanceof Definition && (value.kind === schema.kind || value.kind === kind);
      return isOfKind
        ? scope.qualify(kind, value.id)
        : typeof value === "string"
          ? scope.qualify(kind, value)
          : undefined;
    }
    case "function":
      return value instanceof Hook ? value : scope.values.hook(value);
    case "handle":
      return scope.values.className(value) === schema.class ? value : undefined;
    case "union":
      return attemptUnion(schema.of, value, scope, depth);
    case "entry":
      return checkEntry(schema.kind, value, scope, depth);
    case "table":
      return scope.values.isTable(value) ? value : attemptTable(schema, value, scope, depth);
    default:
      return attemptTable(schema, value, scope, depth);
  }
}

function attemptTable(schema: Schema, value: unknown, scope: Scope, depth: number): unknown {
  const table = open(value, scope);
  if (table === undefined) return schema.type === "any" ? checkLoose(value, scope) : undefined;
  switch (schema.type) {
    case "list":
      if (table.named.size === 0) return checkList(schema.of, table, scope, depth);
      return SPARSE in schema ? checkSparseList(schema.of, table, scope, depth) : undefined;
    case "map":
      return checkMap(schema.of, table, scope, depth, schema.kind);
    case "record": {
      const record = checkRecord(schema.fields, table, scope, depth);
      if (LOCATED in schema) noteLines(record, table);
      return record;
    }
    case "changes":
      return checkChanges(scope.fieldsOf(schema.kind), table, scope, depth);
    case "schema":
      return checkSchema(table, scope, depth);
    default:
      if (schema.type === "table" && table.source !== undefined) return table.source;
      return (table.named.size === 0 ? checkList : checkMap)(ANY, table, scope, depth);
  }
}

function checkLoose(value: unknown, scope: Scope): unknown {
  return typeof value === "string" ? checkLength(value) : (scope.values.hook(value) ?? value);
}

function checkLength(text: string): string {
  if (text.length <= LIMITS.textLength) return text;
  throw new SchemaMismatch((place) => `${place} is longer than the limit of ${LIMITS.textLength} characters.`);
}

function attemptUnion(members: readonly Schema[], value: unknown, scope: Scope, depth: number): unknown {
  const tags: string[] = [];
  let table: Given | undefined;
  for (const member of members) {
    const tag = member.type === "record" ? member.fields["type"] : undefined;
    if (tag?.type === "choice") {
      table ??= open(value, scope);
      tags.push(...tag.choices);
      if (!tag.choices.some((choice) => choice === table?.named.get("type"))) continue;
    }
    const checked = attempt(member, table ?? value, scope, depth);
    if (checked !== undefined) return checked;
  }
  return table && checkItem({ type: "choice", choices: tags }, table, "type", scope, depth);
}

function checkItem(schema: Schema, table: Given, key: string | number, scope: Scope, depth: number): unknown {
  try {
    return checkValue(schema, typeof key === "number" ? table.list[key - 1] : table.named.get(key), scope, depth);
  } catch (error) {
    throw SchemaMismatch.from(error).under(key, table.originOf(key) ?? table.originOf());
  }
}

function checkList(of: Schema, table: Given, scope: Scope, depth: number): readonly unknown[] {
  return Object.freeze(table.list.map((_, index) => checkItem(of, table, index + 1, scope, depth)));
}

function checkSparseList(of: Schema, table: Given, scope: Scope, depth: number): readonly unknown[] | undefined {
  const later = [...table.named.keys()].sort((a, b) => Number(a) - Number(b));
  if (!later.every((key) => /^[1-9]\d*$/.test(key))) return undefined;
  return Object.freeze([
    ...checkList(of, table, scope, depth),
    ...later.map((key) => checkItem(of, table, key, scope, depth)),
  ]);
}

function checkMap(of: Schema, table: Given, scope: Scope, depth: number, kind?: string): Values {
  const keys = [...table.list.map((_, index) => index + 1), ...table.named.keys()];
  const nameOf = (key: string | number): string | number => {
    try {
      return kind === undefined ? key : scope.qualify(kind, String(key));
    } catch (error) {
      throw SchemaMismatch.from(error).under(key, table.originOf(key) ?? table.originOf());
    }
  };
  return Object.freeze(Object.fromEntries(keys.map((key) => [nameOf(key), checkItem(of, table, key, scope, depth)])));
}

function checkRecord(fields: Schemas, table: Given, scope: Scope, depth: number): Values {
  assertKnownFields(fields, table);
  const record: Record<string, unknown> = {};
  for (const name of table.named.keys()) record[name] = checkItem(fields[name] ?? ANY, table, name, scope, depth);
  for (const [name, schema] of alwaysPresent(fields)) record[name] ??= checkItem(schema, table, name, scope, depth);
  return Object.freeze(record);
}

/** The fields that are required or have a default. A query has many others, and is checked on every turn. */
export const alwaysPresent = memo((fields: Schemas) =>
  Object.entries(fields).filter(([, schema]) => !schema.optional || schema.default !== undefined),
);

/** The place of each field. */
const orderOf = memo((fields: Schemas) => new Map(Object.keys(fields).map((name, place) => [name, place])));

export function assertKnownFields(fields: Schemas, table: Given): void {
  if (table.list.length > 0) {
    throw new SchemaMismatch((place) => `every value in ${place} needs a name, as in { name = value }.`).at(
      table.originOf(1),
    );
  }
  for (const name of table.named.keys()) {
    if (Object.hasOwn(fields, name)) continue;
    const hint = didYouMean(name, orderOf(fields).keys());
    throw new SchemaMismatch((place) => `unknown field "${name}" in ${place}.${hint}`).at(table.originOf(name));
  }
}

function checkEntry(kind: string, value: unknown, scope: Scope, depth: number): Entry | undefined {
  const table = open(value, scope);
  const longForm = table?.list.length === 0;
  const name = table === undefined ? value : longForm ? table.named.get("id") : table.list[0];
  const id = attempt({ type: "id", kind }, name, scope, depth);
  if (typeof id !== "string" || (table?.list.length ?? 0) > 1) return undefined;
  const params = longForm
    ? open(table.named.get("params"), scope)
    : table && new Given([], table.named, table.originOf);
  return Object.freeze({ id, params: checkRecord(scope.paramsOf(kind, id), params ?? NO_VALUES, scope, depth) });
}

function checkChanges(fields: Schemas, table: Given, scope: Scope, depth: number): Changes {
  assertKnownFields(fields, table);
  const changes: Record<string, Operation> = {};
  const order = orderOf(fields);
  for (const name of [...table.named.keys()].toSorted((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))) {
    changes[name] = Object.freeze(checkOperation(fields[name] ?? ANY, table, name, scope, depth));
  }
  return Object.freeze(changes);
}

/** One field of a definition or a patch: a plain value, or a table such as `{ multiply = 2 }`. */
export function checkOperation(field: Schema, table: Given, name: string, scope: Scope, depth = 0): Operation {
  const value = table.named.get(name);
  const given = open(value, scope);
  if (given === undefined || !isOperation(field, given)) {
    return { set: value === false && isClearable(field) ? false : checkItem(field, table, name, scope, depth) };
  }
  try {
    if (given.named.size === 1 && given.named.get("set") === false && isClearable(field)) return { set: false };
    const allowed = operationFields(field);
    const wrong = OPERATION_KEYS.find((key) => given.named.has(key) && own(allowed, key) === undefined);
    if (wrong === undefined) return checkRecord(allowed, given, scope, depth);
    throw new SchemaMismatch((place) => `"${wrong}" does not work on ${place}, which is ${expectation(field)}.`);
  } catch (error) {
    throw SchemaMismatch.from(error).under(name, table.originOf(name));
  }
}

function isClearable(field: Schema): boolean {
  return field.type !== "boolean" && mayBeLeftOut(field);
}

const SCHEMA_TYPE: Schema = { type: "choice", choices: Object.keys(SCHEMA_FORMS) };

function checkSchema(table: Given, scope: Scope, depth: number): Schema {
  const form = SCHEMA_FORMS[String(checkItem(SCHEMA_TYPE, table, "type", scope, depth))] ?? {};
  // The cast is safe: the form of each type lists exactly the members that `Schema` gives it.
  const schema = checkRecord(form, table.without("default"), scope, depth) as Schema;
  if ("kind" in schema && schema.kind !== undefined) scope.fieldsOf(schema.kind);
  if (schema.type === "record") assertFieldNames(schema.fields);
  if (!table.named.has("default")) return schema;
  return Object.freeze(copyOf(schema, { default: checkItem(schema, table, "default", scope, depth) })) as Schema;
}

export function assertFieldNames(fields: Values): void {
  const bad = Object.keys(fields).find((name) => !/^[a-z]\w*$/i.test(name) || name in Object.prototype);
  if (bad !== undefined) throw new SchemaMismatch((place) => `"${bad}" in ${place} cannot be the name of a field.`);
}

function open(value: unknown, scope: Scope): Given | undefined {
  return typeof value === "object" ? (openPlain(value) ?? scope.values.open(value)) : undefined;
}

function describe(value: unknown, scope: Scope): string {
  if (typeof value === "string") return describeText(value);
  if (isNumeric(value) || typeof value === "boolean") return String(value);
  const table = open(value, scope);
  if (table !== undefined) {
    const [key] = table.named.keys();
    return describeTable(key);
  }
  if (value instanceof Hook || scope.values.hook(value) !== undefined) return "a function";
  return `the ${scope.values.className(value) ?? "coroutine"} given`;
}
