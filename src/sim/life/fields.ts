import { memo } from "../../protocol/memo.ts";
import { isNumeric } from "../../protocol/numeric.ts";
import type { Content, Definition } from "../../schema/definition.ts";
import { copyOf, own } from "../../schema/given.ts";
import { corpseNames, dropOutdated } from "../../schema/naming.ts";
import { fitNumber, isNumberField, numberAfter } from "../../schema/numbers.ts";
import { applyOperation } from "../../schema/operations.ts";
import type { Changes, Entry, Operation, Values } from "../../schema/types.ts";
import type { Entity } from "../entity.ts";
import { CORPSE } from "../kinds/corpse.ts";
import { ENGINE_FIELDS, type EntityFields } from "../kinds/entity.ts";
import { MONSTER } from "../kinds/monster.ts";
import { FLAG, STATUS } from "../kinds/status.ts";
import type { World } from "../world.ts";
import { flagsGiven, isOverruled } from "./flag-precedence.ts";

type Fields = EntityFields & Values;

/** Every entity has these keys first and in this order, so the engine's reads of them stay fast. */
const FALLBACKS: Values = Object.fromEntries(
  Object.entries(ENGINE_FIELDS).map(([name, field]) => [name, field.default]),
);

const NO_CHANGES: readonly Changes[] = [];
const plainFields = new WeakMap<Definition, Fields>();
const startingValues = memo(({ fields }: Definition): Values => copyOf(FALLBACKS, fields));

/** It has every key already, so the quickest copy will do. */
function valuesOf(definition: Definition): Record<string, unknown> {
  return { ...startingValues(definition) };
}

/** The fields of entities that differ from their definition in one way. */
interface Variant {
  readonly overrides: ReadonlyMap<string, unknown>;
  readonly was: string | undefined;
  readonly changes: readonly Changes[];
  readonly fields: Fields;
}

/** A crowd mostly differs in the same few ways. Sharing its fields also shares the cache of `mindOf`. */
const latestVariants = memo((_: Definition): Variant[] => []);
const MOST_VARIANTS = 4;

/** The fields of an entity that does not differ from its definition. All such entities share one object. */
export function plainFieldsOf(content: Content, definition: Definition | undefined, id: string): Fields {
  if (definition === undefined) {
    const look = { name: id === "" ? "entity" : `${id} (not loaded)`, glyph: "?", colour: "#77706a", portable: false };
    return asFields(copyOf(FALLBACKS, look));
  }
  let fields = plainFields.get(definition);
  if (fields === undefined) {
    fields = combine(content, definition, valuesOf(definition), NO_CHANGES, undefined);
    plainFields.set(definition, fields);
  }
  return fields;
}

/** Call it after anything that `entity.fields` depends on has changed. */
export function refreshFields(world: World, entity: Entity): void {
  const { content } = world;
  const { definition } = entity;
  if (definition === undefined) return;
  const changes = passingChanges(content, entity);
  if (changes.length === 0 && entity.overrides === undefined && entity.was === undefined) {
    entity.fields = plainFieldsOf(content, definition, definition.id);
  } else {
    entity.fields = variantFields(content, entity, definition, changes);
  }
  const fixed = changes.flatMap(fieldsSetBy);
  entity.fixedFields = fixed.length === 0 ? undefined : new Set(fixed);
  if (entity.overrides === undefined) entity.holder?.contents.refile(entity);
  entity.level?.refile(entity);
  world.schedule.add(world, entity);
}

const fieldsSetBy = memo((change: Changes) => Object.keys(change).filter((name) => change[name]?.set !== undefined));

/** How many items and statuses `refreshFields` goes through. */
export function modifierCount({ contents, statuses }: Entity): number {
  return contents.equipped.length + (statuses?.size ?? 0);
}

/** What an entity's equipment and statuses do to it. */
function passingChanges(content: Content, entity: Entity): Changes[] {
  const changes: Changes[] = [];
  const add = (change: Changes | undefined): unknown => change && changes.push(change);
  for (const item of entity.contents.equipped) add(item.fields.modifies);
  entity.statuses?.forEach((_, id) => add(content.find(STATUS, id)?.fields.modifies));
  return changes;
}

/** A field before flags, equipment and statuses. */
export function ownValue(content: Content, entity: Entity, name: string): unknown {
  const { definition, overrides } = entity;
  if (overrides?.has(name)) return overrides.get(name);
  return definition && (own(corpseFields(content, entity, definition), name) ?? own(definition.fields, name));
}

/** What flags, equipment and statuses do to a field, in order. */
export function operationsOn(content: Content, entity: Entity, name: string): Operation[] {
  const { definition, fields, overrides } = entity;
  const changes = passingChanges(content, entity);
  const ofFlags =
    name === "flags" || !definition ? [] : flagChanges(content, definition, fields.flags, changes, overrides);
  return [...ofFlags, ...changes].flatMap((change) => own(change, name) ?? []);
}

/**
 * What flags do, without what is overruled. A flag from a status or an item is never overruled.
 * What a flag clears is cleared last, so that no other flag fills it again.
 */
function flagChanges(
  content: Content,
  definition: Definition,
  flags: readonly string[],
  passing: readonly Changes[],
  overrides: Entity["overrides"],
): Changes[] {
  const schemas = content.kind(definition.kind)?.fields ?? {};
  const lent = new Set(passing.flatMap((change) => (change["flags"] ? flagsGiven(change["flags"]) : [])));
  const changes: Changes[] = [];
  const clearings: Changes[] = [];
  for (const flag of flags) {
    const { modifies } = content.get(FLAG, flag).fields;
    if (modifies === undefined) continue;
    const kept = operationsIn(modifies).filter(([field, operation]) => {
      const schema = own(schemas, field);
      if (schema === undefined) return false;
      if (!lent.has(flag) && isOverruled({ flag, field, schema, operation }, definition, overrides)) return false;
      const isClearing = operation.set === false && schema.default === undefined && schema.type !== "boolean";
      if (isClearing && !lent.has(flag)) clearings.push({ [field]: operation });
      return true;
    });
    changes.push(kept.length === operationsIn(modifies).length ? modifies : Object.fromEntries(kept));
  }
  return [...changes, ...clearings];
}

function variantFields(content: Content, entity: Entity, definition: Definition, changes: readonly Changes[]): Fields {
  const variants = latestVariants(definition);
  const known = variants.find((variant) => isVariant(variant, entity, changes));
  if (known !== undefined) return known.fields;
  const overrides = new Map(entity.overrides);
  const values = Object.assign(valuesOf(definition), corpseFields(content, entity, definition));
  const usualName = values["name"];
  for (const [name, value] of overrides) values[name] = value;
  dropOutdated(values, usualName, (field) => overrides.has(field));
  const fields = combine(content, definition, values, changes, overrides);
  if (variants.unshift({ overrides, was: entity.was, changes, fields }) > MOST_VARIANTS) variants.pop();
  return fields;
}

function isVariant(variant: Variant, { was, overrides }: Entity, changes: readonly Changes[]): boolean {
  if (variant.was !== was || variant.overrides.size !== (overrides?.size ?? 0)) return false;
  for (const [name, value] of variant.overrides) {
    if (!overrides?.has(name) || !Object.is(overrides.get(name), value)) return false;
  }
  return variant.changes.length === changes.length && changes.every((change, at) => change === variant.changes[at]);
}

/** What a corpse takes from the monster that it was. */
function corpseFields(content: Content, entity: Entity, definition: Definition): Values {
  if (entity.was === undefined) return {};
  const monster = content.find(MONSTER, entity.was)?.fields;
  return {
    ...corpseNames(definition.fields, monster),
    colour: definition.fields["colour"] ?? monster?.colour ?? FALLBACKS["colour"],
    corpse_effects: effectsOfCorpse(content, definition.id, monster?.corpse_effects ?? []),
  };
}

/** Those of the sort of corpse, then those of what it was. */
export function effectsOfCorpse(content: Content, corpse: string, inherited: readonly Entry[]): readonly Entry[] {
  return Object.freeze([...(content.find(CORPSE, corpse)?.fields.corpse_effects ?? []), ...inherited]);
}

const operationsIn = memo((change: Changes) => Object.entries(change));

/**
 * Flags are settled first, because equipment and statuses can grant flags that change further fields. A number is
 * rounded and held to its range once, at the end.
 */
function combine(
  content: Content,
  definition: Definition,
  values: Record<string, unknown>,
  changes: readonly Changes[],
  overrides: Entity["overrides"],
): Fields {
  const schemas = content.kind(definition.kind)?.fields ?? {};
  const changed = new Set(overrides?.keys());
  const apply = (change: Changes, toFlags: boolean): void => {
    const nameBefore = values["name"];
    for (const [name, operation] of operationsIn(change)) {
      const schema = own(schemas, name);
      if (schema === undefined || (name === "flags") !== toFlags) continue;
      changed.add(name);
      values[name] = isNumberField(schema)
        ? numberAfter(schema, values[name], operation)
        : applyOperation(schema, values[name], operation);
    }
    if (values["name"] !== nameBefore) dropOutdated(values, nameBefore, (field) => Object.hasOwn(change, field));
  };
  for (const change of changes) apply(change, true);
  for (const change of flagChanges(content, definition, asFields(values).flags, changes, overrides))
    apply(change, false);
  for (const change of changes) apply(change, false);
  for (const name of changed) {
    const [schema, value] = [own(schemas, name), values[name]];
    if (isNumeric(value) && isNumberField(schema)) values[name] = fitNumber(schema, value);
  }
  return asFields(values);
}

/** Every kind of entity has `ENTITY_FIELDS`, and no mod can declare a field that the engine reads with another type. */
function asFields(values: Values): Fields {
  return values as Fields;
}
