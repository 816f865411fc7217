// A field that a mod sets is more specific than what a flag does to it. So `corpse = false` wins over
// a flag that gives a corpse, unless the flag came later.
import { memo } from "../../protocol/memo.ts";
import { mayBeLeftOut, type Schema } from "../../protocol/schema.ts";
import type { Definition, FieldChange } from "../../schema/definition.ts";
import { isNumberField } from "../../schema/numbers.ts";
import type { Operation } from "../../schema/types.ts";

/** What one of an entity's own flags would do to one of its fields. */
export interface FlagEffect {
  readonly flag: string;
  readonly field: string;
  readonly schema: Schema;
  readonly operation: Operation;
}

/** Whether the effect gives way to what the definition, or the entity itself, says of the field. */
export function isOverruled(
  { flag, field, schema, operation }: FlagEffect,
  definition: Definition,
  overrides: ReadonlyMap<string, unknown> | undefined,
): boolean {
  // These follow the name, whoever gives it.
  if (field === "plural" || field === "proper_name") return false;
  const isOverride = overrides?.has(field) === true;
  if (!isOverride && !definition.setBy.has(field)) return false;
  const value = isOverride ? overrides.get(field) : definition.fields[field];
  const isRefill = isCleared(value) && (value === undefined || operation.set !== undefined);
  const replaces = operation.set !== undefined && isSwitchOrChoice(schema);
  if (!isRefill && !replaces) return false;
  const { flags, fields } = layersOf(definition);
  if (isOverride) return isRefill || flags.has(flag);
  // A flag that clears the field is never overruled by the definition.
  return operation.set !== false && (fields.get(field) ?? -1) >= (flags.get(flag) ?? Infinity);
}

export function isCleared(value: unknown): boolean {
  return value === undefined || value === false || (Array.isArray(value) && value.length === 0);
}

/** Nearly every definition sets fields such as `speed` and `colour`, and a flag is there to change those. */
function isSwitchOrChoice(schema: Schema): boolean {
  return schema.type === "boolean" || (mayBeLeftOut(schema) && schema.default === undefined && !isNumberField(schema));
}

/** The flags that an operation on `flags` gives. */
export function flagsGiven({ set, add, insert }: Operation): unknown[] {
  return [set, add, insert].flatMap((items): unknown[] => (Array.isArray(items) ? items : []));
}

/** The layer that gave each of a definition's flags, and the one that last set each field. */
const layersOf = memo(({ lastChange }: Definition) => {
  const history: FieldChange[] = [];
  for (let change = lastChange; change !== undefined; change = change.earlier) history.push(change);
  let flags = new Map<unknown, number>();
  const fields = new Map<string, number>();
  for (const { field, operation, layer, isDefault } of history.reverse()) {
    if (!isDefault) fields.set(field, layer);
    if (field !== "flags") continue;
    const before = flags;
    if (operation.set !== undefined) flags = new Map();
    for (const flag of operation.remove ?? []) flags.delete(flag);
    for (const flag of flagsGiven(operation)) flags.set(flag, before.get(flag) ?? layer);
  }
  return { flags, fields };
});
