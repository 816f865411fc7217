import { byId, type Entity } from "../entity.ts";
import type { Level } from "../level.ts";
import { removeEntity } from "../life/removal.ts";
import type { World } from "../world.ts";
import { fingerprint, layLevel, spawnerFor } from "./levels.ts";
import { putNear } from "./placement.ts";
import { canSee } from "./senses.ts";

/**
 * Makes a level anew if the loaded mods would make it differently. What play has brought there or touched stays, as
 * near to its cell as the new walls allow. False when the level cannot be made.
 */
export function redrawLevel(world: World, old: Level): boolean {
  const plan = world.planLevel(old.facts.address);
  if (plan === undefined) return false;
  if (fingerprint(plan) === old.facts.fingerprint) return true;
  for (const entity of old.entities()) if (entity.planned && !isMet(world, entity)) unplan(world, entity);

  const level = layLevel(world, old.facts.address, plan);
  level.data = old.data;
  const things = [...plan.things];
  for (const entity of old.entities().sort(byId)) {
    const placed = putNear(world, entity, level, entity) || putNear(world, entity, level, plan.entry);
    if (!placed && entity.player !== undefined) return false;
    if (!placed) removeEntity(world, entity);
    // A monster that stays takes the place of a planned one, or each edit would add to the crowd.
    const twin = entity.planned ? things.findIndex(({ id, contents }) => id === entity.source.id && !contents) : -1;
    if (twin >= 0) things.splice(twin, 1);
  }
  things.forEach(spawnerFor(world, level, plan));
  world.schedule.rebuild(world);
  return true;
}

/** Its keys go too, as the new plan has its own. */
function unplan(world: World, entity: Entity): void {
  for (const inner of Array.from(entity.contents)) unplan(world, inner);
  removeEntity(world, entity);
}

function isMet(world: World, entity: Entity): boolean {
  return entity.blocks && (entity.wounds > 0 || world.players.some((player) => canSee(player.entity, entity)));
}
