import { Entity } from "../entity.ts";
import { leaveGroup } from "../groups.ts";
import { dropKeys } from "../space/keys.ts";
import { lift } from "../space/placement.ts";
import { setFeud } from "../space/senses.ts";
import type { World } from "../world.ts";
import { setMaker } from "./makers.ts";

/** Takes an entity out of the world at once, with what it holds, its timers and its marks. Keys stay behind. */
export function removeEntity(world: World, entity: Entity): void {
  if (!entity.valid) return;
  dropKeys(world, entity);
  for (const inner of [...entity.contents].reverse()) removeEntity(world, inner);
  const lastPlace = standInFor(entity.outermost);
  lift(world, entity);
  leaveGroup(world, entity);
  for (const rival of entity.feuds ?? []) setFeud(entity, rival, false);
  world.timers.cancelAll(entity);
  for (const { marks } of world.levels.values()) for (const mark of marks.of(entity)) marks.delete(mark);
  world.entities.delete(entity.id);
  world.corpses.delete(entity);
  world.afflicted.delete(entity);
  setMaker(world, entity, undefined);
  world.overrideBytes -= entity.overrideBytes;
  entity.valid = false;
  entity.lastPlace = lastPlace;
  world.consequences.atEnd(() => (entity.lastPlace = undefined));
}

function standInFor({ id, source, definition, born, fields, level, x, y }: Entity): Entity {
  return Object.assign(new Entity(id, source, definition, born, fields), { valid: false, level, x, y });
}

/** Takes one from a stack. */
export function useUp(world: World, entity: Entity): void {
  if (entity.count > 1) entity.count--;
  else removeEntity(world, entity);
}
