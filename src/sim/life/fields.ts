import type { Content, Definition } from "../content/definition.ts";
import { own } from "../content/given.ts";
import { applyOperation } from "../content/operations.ts";
import type { Changes, Entry, Values } from "../content/types.ts";
import type { Entity } from "../entity.ts";
import { CORPSE } from "../kinds/corpse.ts";
import { ACTOR_FIELDS, ENTITY_FIELDS, type EntityFields, OBJECT_FIELDS } from "../kinds/entity.ts";
import { MONSTER } from "../kinds/monster.ts";
import { FLAG, STATUS } from "../kinds/status.ts";
import type { World } from "../world.ts";

type Fields = EntityFields & Values;

/** Every entity has these keys first and in this order, so the engine's reads of them stay fast. */
const FALLBACKS: Values = Object.fromEntries(
  Object.entries({ ...ENTITY_FIELDS, ...ACTOR_FIELDS, ...OBJECT_FIELDS }).map(([name, field]) => [name, field.default]),
);

const NO_CHANGES: readonly Changes[] = [];
const plainFields = new WeakMap<Definition, Fields>();

/** The fields of an entity that does not differ from its definition. All such entities share one object. */
export function fieldsOf(content: Content, definition: Definition | undefined, id: string): Fields {
  if (definition === undefined) {
    return asFields({ ...FALLBACKS, name: `${id} (not loaded)`, glyph: "?", colour: "#77706a", portable: false });
  }
  let fields = plainFields.get(definition);
  if (fields === undefined) {
    fields = combine(content, definition.kind, { ...FALLBACKS, ...definition.fields }, NO_CHANGES);
    plainFields.set(definition, fields);
  }
  return fields;
}

/** Call it after anything that `entity.fields` depends on has changed. */
export function refreshFields(world: World, entity: Entity): void {
  const { content } = world;
  const { definition } = entity;
  if (definition === undefined) return;
  const changes = [
    ...entity.contents.map((item) => (item.equipped ? item.fields.modifies : undefined)),
    ...[...(entity.statuses?.keys() ?? [])].map((id) => content.find(STATUS, id)?.fields.modifies),
  ].filter((change) => change !== undefined);

  if (changes.length === 0 && entity.overrides === undefined && entity.was === undefined) {
    entity.fields = fieldsOf(content, definition, definition.id);
  } else {
    const overrides = Object.fromEntries(entity.overrides ?? []);
    const values = { ...FALLBACKS, ...definition.fields, ...remains(content, entity, definition), ...overrides };
    entity.fields = combine(content, definition.kind, values, changes);
  }
  entity.level?.refile(entity);
  world.schedule.add(world, entity);
}

/** What a corpse takes from the monster that it was. */
function remains(content: Content, entity: Entity, definition: Definition): Values {
  if (entity.was === undefined) return {};
  const monster = content.find(MONSTER, entity.was)?.fields;
  return {
    name: String(definition.fields["name"]).replace("{name}", () => monster?.name ?? "unknown"),
    colour: definition.fields["colour"] ?? monster?.colour ?? FALLBACKS["colour"],
    corpse_effects: effectsOfCorpse(content, definition.id, monster?.corpse_effects ?? []),
  };
}

/** Those of the sort of corpse, then those of what it was. */
export function effectsOfCorpse(content: Content, corpse: string, inherited: readonly Entry[]): readonly Entry[] {
  return Object.freeze([...(content.find(CORPSE, corpse)?.fields.corpse_effects ?? []), ...inherited]);
}

/** Flags are settled first, because equipment and statuses can grant flags that change further fields. */
function combine(content: Content, kind: string, values: Record<string, unknown>, changes: readonly Changes[]): Fields {
  const schemas = content.kind(kind)?.fields ?? {};
  const apply = (change: Changes | undefined, toFlags: boolean): void => {
    for (const [name, operation] of Object.entries(change ?? {})) {
      const schema = own(schemas, name);
      if (schema !== undefined && (name === "flags") === toFlags) {
        values[name] = applyOperation(schema, values[name], operation);
      }
    }
  };
  for (const change of changes) apply(change, true);
  for (const flag of asFields(values).flags) apply(content.get(FLAG, flag).fields.modifies, false);
  for (const change of changes) apply(change, false);
  return asFields(values);
}

/** Every kind of entity has `ENTITY_FIELDS`, and no mod can declare a field that the engine reads with another type. */
function asFields(values: Values): Fields {
  return values as Fields;
}
