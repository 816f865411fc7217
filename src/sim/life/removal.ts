import type { Entity } from "../entity.ts";
import { leaveGroup } from "../groups.ts";
import { removeMarks } from "../space/overlays.ts";
import { lift } from "../space/placement.ts";
import { setFeud } from "../space/senses.ts";
import { cancelTimers } from "../time/timers.ts";
import type { World } from "../world.ts";
import { setMaker } from "./makers.ts";

/** Takes an entity out of the world at once, with what it holds, its timers and its marks. */
export function removeEntity(world: World, entity: Entity): void {
  if (!entity.valid) return;
  for (const inner of entity.contents.toReversed()) removeEntity(world, inner);
  lift(world, entity);
  leaveGroup(world, entity);
  for (const rival of entity.feuds ?? []) setFeud(entity, rival, false);
  cancelTimers(world, entity);
  for (const level of world.levels.values()) removeMarks(level, (mark) => mark.owner === entity);
  world.entities.delete(entity.id);
  world.corpses.delete(entity);
  world.afflicted.delete(entity);
  setMaker(world, entity, undefined);
  world.overrideBytes -= entity.overrideBytes;
  entity.valid = false;
}

/** Takes one from a stack. */
export function useUp(world: World, entity: Entity): void {
  if (entity.count > 1) entity.count--;
  else removeEntity(world, entity);
}
