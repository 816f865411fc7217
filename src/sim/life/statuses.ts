import { greatest, minus, type Numeric } from "../../protocol/numeric.ts";
import { byId, type Entity } from "../entity.ts";
import { STATUS } from "../kinds/status.ts";
import type { World } from "../world.ts";
import { refreshFields } from "./fields.ts";

/** `turns` may be `Infinity`. An entity that has the status already keeps whichever lasts longer. */
export function addStatus(world: World, entity: Entity, id: string, turns: Numeric): void {
  const statuses = (entity.statuses ??= new Map<string, Numeric>());
  const left = statuses.get(id);
  statuses.set(id, greatest(turns, left ?? 0));
  if (left !== undefined) return;
  world.afflicted.add(entity);
  refreshFields(world, entity);
  queueHook(world, entity, id, "on_start");
}

export function removeStatus(world: World, entity: Entity, id: string): boolean {
  if (!entity.statuses?.delete(id)) return false;
  if (entity.statuses.size === 0) world.afflicted.delete(entity);
  refreshFields(world, entity);
  queueHook(world, entity, id, "on_end");
  return true;
}

function queueHook(world: World, entity: Entity, id: string, name: "on_start" | "on_end"): void {
  const hook = world.content.get(STATUS, id).fields[name];
  if (hook !== undefined) world.consequences.add(() => entity.valid && world.scripts.run(hook, [entity]));
}

/** A turn passes for the statuses on active levels. One whose mod is not loaded waits. */
export function ageStatuses(world: World): void {
  for (const entity of [...world.afflicted].sort(byId)) {
    const { statuses } = entity;
    if (statuses === undefined || entity.definition === undefined || !world.isActive(entity.outermost.level)) continue;
    for (const id of Array.from(statuses.keys())) {
      const status = world.content.find(STATUS, id);
      if (status === undefined || !entity.valid || entity.dead || !statuses.has(id)) continue;
      if (status.fields.on_turn !== undefined) world.scripts.run(status.fields.on_turn, [entity]);
      const left = statuses.get(id) ?? 0;
      if (left > 1) statuses.set(id, minus(left, 1));
      else removeStatus(world, entity, id);
      world.consequences.drain();
    }
  }
}
