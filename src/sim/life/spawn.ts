import type { Point } from "../../protocol/command.ts";
import { greatest, isNumeric, minus } from "../../protocol/numeric.ts";
import { Mistake } from "../../protocol/problem.ts";
import type { Definition } from "../../schema/definition.ts";
import { clears } from "../../schema/operations.ts";
import type { Values } from "../../schema/types.ts";
import { Entity } from "../entity.ts";
import { announce } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import type { Level } from "../level.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { putNear } from "../space/placement.ts";
import type { World } from "../world.ts";
import { give } from "./carrying.ts";
import { runCorpseEffects } from "./corpses.ts";
import { plainFieldsOf, refreshFields } from "./fields.ts";
import { setMaker } from "./makers.ts";
import { override } from "./overrides.ts";
import { removeEntity } from "./removal.ts";

export type Destination = { readonly level: Level; readonly point: Point } | { readonly holder: Entity } | undefined;

/**
 * Makes an entity. `values` are checked fields that differ from the definition's, and `hp`, `count`, `asleep` and
 * `was`; `false` clears a field. Gives undefined when there is no room, and the stack that it joined if it did.
 */
export function spawn(
  world: World,
  definition: Definition,
  destination: Destination,
  values: Values = {},
  maker?: string,
): Entity | undefined {
  if (world.entities.size >= LIMITS.entities)
    throw new Mistake(`a world can hold at most ${LIMITS.entities} entities.`);
  const plain = plainFieldsOf(world.content, definition, definition.id);
  const entity = new Entity(++world.serial.entity, definition, definition, world.turn, plain);
  const { hp, count, asleep, was, ...fields } = values;
  if (typeof was === "string") entity.was = was;
  if (typeof count === "number") entity.count = count;
  // Asleep until it is in place, so that it cannot be scheduled while it is nowhere.
  entity.asleep = true;
  for (const [field, value] of Object.entries(fields)) {
    const schema = value === false ? world.content.kind(definition.kind)?.fields[field] : undefined;
    if (value !== undefined) override(world, entity, field, clears(schema, value) ? schema?.default : value);
  }
  if (entity.overrides !== undefined || entity.was !== undefined) refreshFields(world, entity);
  if (isNumeric(hp)) entity.wounds = greatest(0, minus(entity.fields.max_hp, hp));

  if (destination !== undefined && "level" in destination) {
    if (!putNear(world, entity, destination.level, destination.point)) {
      removeEntity(world, entity);
      return undefined;
    }
  } else if (destination !== undefined) {
    const stack = give(world, entity, destination.holder);
    if (stack !== entity) return stack;
  }
  world.entities.set(entity.id, entity);
  setMaker(world, entity, maker);
  if (entity.kind === "corpse") world.corpses.add(entity);
  entity.asleep = typeof asleep === "boolean" ? asleep : entity.fields.starts_asleep;
  entity.level?.refile(entity);
  world.schedule.admit(world, entity);
  announce(world, EVENTS.spawn, { entity });
  if (entity.kind === "corpse") world.consequences.add(() => runCorpseEffects(world, entity, "on_create"));
  return entity;
}
