import { Action } from "../actions/action.ts";
import type { Entity } from "../entity.ts";
import { choiceType } from "../kinds/handles.ts";
import { isDue, memoryOf, mindOf } from "../life/mind.ts";
import type { World } from "../world.ts";
import { chooseByScript, noteResult } from "./script-runs.ts";

/** Asks an entity's behaviours until one's action is carried out. Gives the turns that it took; idling takes one. */
export function think(world: World, entity: Entity): number {
  const { probe } = world;
  probe?.thinks(entity);
  for (const thought of mindOf(world, entity)) {
    const { think: hook, script } = thought.behaviour;
    if ((hook ?? script) === undefined || !isDue(world, entity, thought)) continue;
    const action = hook
      ? world.scripts.ask(hook, [entity, thought.params, memoryOf(world, entity, thought)], choiceType)
      : script && chooseByScript(world, entity, thought, script);
    probe?.answered(thought.key, action);
    if (!entity.valid || entity.dead) break;
    if (!(action instanceof Action)) continue;
    const result = action.perform(world, entity);
    if (script !== undefined) noteResult(world, entity, thought.key, result);
    probe?.performed(result);
    if (typeof result === "number") return result;
  }
  return 1;
}
