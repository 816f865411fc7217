import { diffArrays } from "diff";
import type { Json, Schema } from "../../protocol/schema.ts";
import { isList, isObject, type JsonObject, listOf, member, objectOf, sameJson } from "./json.ts";
import { spell } from "./spelling.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What is asked of one field. */
export interface FieldChange {
  readonly field: string;
  readonly schema: Schema;
  /** The value to end with, as it is when loaded. Left out, the field is to have none. */
  readonly wanted: Json | undefined;
  /** The value that the edited text starts from: the inherited one, or for a patch the other mod's. */
  readonly below: Json | undefined;
  /** Take away what the text says of the field, so that `below` shows. */
  readonly reset?: boolean;
}

export const OPERATIONS = new Set(["set", "remove", "multiply", "add", "insert", "before", "after"]);

/**
 * What to write for a field in place of `had`, or nothing if it need not be written. A list or a map that builds on
 * another is written as its difference, so that it follows changes to that one. With `patching`, an empty one too.
 */
export function writtenChange(
  change: FieldChange,
  had: Json | undefined,
  words: Vocabulary,
  patching = false,
): Json | undefined {
  const { schema, wanted, below } = change;
  if (change.reset || (had === undefined && sameJson(wanted, below))) return undefined;
  if (wanted === undefined) return below === undefined || schema.type === "boolean" ? undefined : false;
  const builds = had === undefined ? patching || Object.keys(below ?? {}).length > 0 : isOperation(had);
  const operation = builds ? difference(schema, wanted, below, objectOf(had), words) : undefined;
  if (operation) return Object.keys(operation).length > 0 ? operation : undefined;
  const plain = spell(schema, wanted, had, words);
  return isOperation(plain) ? { set: plain } : plain;
}

export function isOperation(value: Json | undefined): boolean {
  const keys = isObject(value) ? Object.keys(value) : [];
  return keys.length > 0 && keys.every((key) => OPERATIONS.has(key));
}

function difference(
  schema: Schema,
  wanted: Json,
  below: Json | undefined,
  had: JsonObject,
  words: Vocabulary,
): JsonObject | undefined {
  const parts =
    schema.type === "list"
      ? listDifference(schema.of, listOf(wanted), listOf(below))
      : schema.type === "map"
        ? mapDifference(schema, objectOf(wanted), objectOf(below))
        : undefined;
  const needed = parts?.filter(([, , value]) => typeof value !== "object" || Object.keys(value ?? {}).length > 0);
  return needed && Object.fromEntries(needed.map(([key, type, value]) => [key, spell(type, value, had[key], words)]));
}

type Part = readonly [key: string, schema: Schema, value: Json];

function mapDifference(schema: Schema, wanted: JsonObject, below: JsonObject): Part[] {
  const added = Object.entries(wanted).filter(([key, value]) => !sameJson(value, member(below, key)));
  const removed = Object.keys(below).filter((key) => !Object.hasOwn(wanted, key));
  return [
    ["remove", { type: "list", of: { type: "string" } }, removed],
    ["add", schema, Object.fromEntries(added)],
  ];
}

/** Undefined if the change needs several insertions, or the list repeats an id: an operation can express neither. */
function listDifference(of: Schema, wanted: readonly Json[], below: readonly Json[]): Part[] | undefined {
  const named: Schema = of.type === "entry" ? { type: "id", kind: of.kind } : of;
  const nameOf = (item: Json): Json => (of.type === "entry" ? (objectOf(item)["id"] ?? null) : item);
  const repeats = (list: readonly Json[]): boolean =>
    list.some((item, place) => list.slice(0, place).some((other) => sameJson(nameOf(other), nameOf(item))));
  if (repeats(wanted) || repeats(below)) return undefined;

  const runs = diffArrays([...below], [...wanted], { comparator: sameJson });
  const removed = runs.filter((run) => run.removed).flatMap(({ value }) => value.map(nameOf));
  const result = runs.filter((run) => !run.removed);
  const added = result.at(-1)?.added ? (result.pop()?.value ?? []) : [];
  const [inserted, second] = result.filter((run) => run.added);
  const anchor = inserted && result[result.indexOf(inserted) + 1]?.value[0];
  // A record has no id, so the operation would have to quote all of it. Writing the whole list is clearer.
  const namesRecords = [...removed, anchor].some((name) => isObject(name) || isList(name));
  if (second || (namesRecords && of.type !== "entry")) return undefined;
  const list: Schema = { type: "list", of };
  return [
    ["remove", { type: "list", of: named }, removed],
    ["add", list, added],
    ["insert", list, inserted?.value ?? []],
    ...(anchor === undefined ? [] : [["before", named, nameOf(anchor)] as const]),
  ];
}
