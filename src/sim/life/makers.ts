import { Mistake } from "../../protocol/problem.ts";
import type { Entity } from "../entity.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { World } from "../world.ts";

/** So many awake monsters of one mod's making explain a turn that runs out of budget. */
export const CROWD = 1000;

/** Each mod has a share of the world's entities, so that one mod's flood leaves room for the others. */
export function assertMayMake(world: World, mod: string): void {
  if ((world.madeBy.get(mod) ?? 0) >= LIMITS.entitiesOfMod) {
    throw new Mistake(`at most ${LIMITS.entitiesOfMod} entities that one mod has made can be in the world.`);
  }
}

export function setMaker(world: World, entity: Entity, mod: string | undefined): void {
  if (entity.maker !== undefined) world.madeBy.set(entity.maker, (world.madeBy.get(entity.maker) ?? 0) - 1);
  entity.maker = mod;
  if (mod !== undefined) world.madeBy.set(mod, (world.madeBy.get(mod) ?? 0) + 1);
}

/** The mod, if there is one, that has made a crowd of awake monsters. */
export function crowdingMod(world: World): string | undefined {
  const counts = new Map<string, number>();
  for (const { maker, asleep, fields, level } of world.entities.values()) {
    if (maker === undefined || asleep || fields.behaviours.length === 0 || !world.isActive(level)) continue;
    counts.set(maker, (counts.get(maker) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a).find(([, count]) => count > CROWD)?.[0];
}
