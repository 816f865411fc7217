import { DOOR, OCCUPIED, SOLID } from "../../grid/cells.ts";
import { modOf } from "../../protocol/ids.ts";
import type { Entity } from "../entity.ts";
import { MONSTER } from "../kinds/monster.ts";
import { removeEntity } from "../life/removal.ts";
import { spawn } from "../life/spawn.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { distance, visibleCells } from "../space/senses.ts";
import type { World } from "../world.ts";
import { Action } from "./action.ts";

/** Far enough to watch it come, near enough to be seen by it. */
const DISTANCE = 5;

/** Puts a monster, awake, where the player can see it. Removes the placeholders of its mod's renamed monsters. */
export function summonAction(id: string): Action {
  return new Action("summon", (world, player) => (summon(world, player, id) ? 0 : `There is no room for ${id}.`));
}

export function summon(world: World, player: Entity, id: string): Entity | undefined {
  const definition = world.content.find(MONSTER, id);
  const { level } = player;
  if (definition === undefined || level === undefined || world.entities.size >= LIMITS.entities) return undefined;
  for (const old of Array.from(level.byKind.get("placeholder") ?? [])) {
    if (old.source.kind === "monster" && modOf(old.source.id) === modOf(id)) removeEntity(world, old);
  }
  const offset = (cell: number): number => Math.abs(distance(player, level.pointOf(cell)) - DISTANCE);
  const [best] = [...visibleCells(player, level)]
    .filter((cell) => !level.has(cell, SOLID | DOOR | OCCUPIED))
    .sort((a, b) => offset(a) - offset(b) || a - b);
  const point = best === undefined ? player : level.pointOf(best);
  return spawn(world, definition, { level, point }, { asleep: false });
}
