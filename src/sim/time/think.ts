import { Action } from "../actions/action.ts";
import type { Entity } from "../entity.ts";
import { choiceType } from "../kinds/handles.ts";
import { isDue, memoryOf, mindOf } from "../life/mind.ts";
import type { World } from "../world.ts";

/** Asks an entity's behaviours until one's action is carried out. Gives the turns that it took; idling takes one. */
export function think(world: World, entity: Entity): number {
  const { probe } = world;
  probe?.thinks(entity);
  for (const thought of mindOf(world, entity)) {
    const hook = thought.behaviour.think;
    if (hook === undefined || !isDue(world, entity, thought)) continue;
    const action = world.scripts.ask(hook, [entity, thought.params, memoryOf(world, entity, thought)], choiceType);
    probe?.answered(thought.key, action);
    if (!entity.valid || entity.dead) break;
    if (!(action instanceof Action)) continue;
    const result = action.perform(world, entity);
    probe?.performed(result);
    if (typeof result === "number") return result;
  }
  return 1;
}
