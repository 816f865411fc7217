import type { Entity } from "../entity.ts";
import { GameEvent } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import type { World } from "../world.ts";
import { notify } from "./mind.ts";

export function wake(world: World, entity: Entity): void {
  if (!entity.asleep) return;
  entity.asleep = false;
  entity.level?.refile(entity);
  world.schedule.admit(world, entity);
  notify(world, entity, "on_wake", new GameEvent(EVENTS.wake, { entity }));
}
