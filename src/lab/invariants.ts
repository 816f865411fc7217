import { OCCUPIED } from "../grid/cells.ts";
import { isInteger } from "../protocol/numeric.ts";
import type { Entity } from "../sim/entity.ts";
import type { Level } from "../sim/level.ts";
import { canStand } from "../sim/space/placement.ts";
import { stuckLocks } from "../sim/space/reach.ts";
import type { World } from "../sim/world.ts";

/** What must hold between any two turns of any game, and does not. Only levels where time passes are looked at. */
export function brokenInvariants(world: World): string[] {
  const entities = [...world.entities.values()].filter((entity) => world.isActive(entity.outermost.level));
  return [
    ...entities.flatMap((entity) => {
      const fault = faultOf(entity);
      return fault === undefined ? [] : `${entity.source.id} (entity ${entity.id}) ${fault}.`;
    }),
    ...world.activeLevels().flatMap(strayBlockers),
    ...world.activeLevels().flatMap((level) => lostKeys(world, level)),
  ];
}

function faultOf(entity: Entity): string | undefined {
  const { level, holder } = entity;
  if (!entity.valid) return "has been removed, but is still in the world";
  if (entity.dead && entity.player === undefined) return "is dead, but is still in the world";
  if (!isInteger(entity.wounds) || entity.wounds < 0) return `has ${entity.wounds} wounds`;
  if (!Number.isInteger(entity.count) || entity.count < 1) return `is a stack of ${entity.count}`;
  if (entity.equipped && holder === undefined) return "is equipped, but nobody holds it";
  if (holder !== undefined) {
    if (level !== undefined) return "is both held and on a level";
    return holder.valid && holder.contents.has(entity) ? undefined : "is lost to its holder";
  }
  if (level === undefined) return undefined;
  if (!level.contains(entity)) return "is outside its level";
  const cell = level.cellOf(entity);
  if (!entity.blocks) return level.piles.get(cell)?.has(entity) ? undefined : "is not where its level has it";
  if (level.blockers[cell] !== entity) return "is not where its level has it";
  return canStand(entity, level, entity) ? undefined : "stands in a wall";
}

function strayBlockers(level: Level): string[] {
  const strays: string[] = [];
  for (const [cell, blocker] of level.blockers.entries()) {
    const isRight = blocker === undefined || (blocker.level === level && level.cellOf(blocker) === cell);
    if (isRight && level.has(cell, OCCUPIED) === (blocker !== undefined)) continue;
    const { x, y } = level.pointOf(cell);
    strays.push(`${level.facts.name} is wrong about who stands at ${x + 1}, ${y + 1}.`);
  }
  return strays;
}

function lostKeys(world: World, level: Level): string[] {
  return stuckLocks(world, level).map((lock) => `The key to the lock "${lock}" of ${level.facts.name} cannot be had.`);
}
