import type { Entry } from "../content/types.ts";
import type { Entity } from "../entity.ts";
import { ACTION } from "../kinds/action.ts";
import { FAILED } from "../scripts.ts";
import type { World } from "../world.ts";
import type { Result } from "./action.ts";
import { REFUSAL } from "./handling.ts";

/** Performs a mod's action, or begins its wind-up. */
export function performCustom(world: World, actor: Entity, { id, params }: Entry): Result {
  const { check, wind_up, on_wind_up, perform, time } = world.content.get(ACTION, id).fields;
  const refusal = check && world.scripts.ask(check, [actor, params], REFUSAL);
  if (refusal !== undefined) return refusal === FAILED ? "That cannot be done." : refusal;
  if (wind_up === 0) {
    world.scripts.run(perform, [actor, params]);
    return time;
  }
  actor.windUp = { action: id, params };
  if (on_wind_up !== undefined) world.scripts.run(on_wind_up, [actor, params]);
  return wind_up;
}

/** Lands the action that an entity has wound up, and gives its time. Being held interrupts it. */
export function finishWindUp(world: World, actor: Entity): number | undefined {
  if (actor.fields.held) interrupt(world, actor);
  const { windUp } = actor;
  if (windUp === undefined) return undefined;
  actor.windUp = undefined;
  const action = world.content.find(ACTION, windUp.action)?.fields;
  if (action !== undefined) world.scripts.run(action.perform, [actor, windUp.params]);
  return action?.time ?? 1;
}

export function interrupt(world: World, actor: Entity): boolean {
  const { windUp } = actor;
  if (windUp === undefined) return false;
  actor.windUp = undefined;
  const hook = world.content.find(ACTION, windUp.action)?.fields.on_interrupt;
  if (hook !== undefined) world.consequences.add(() => actor.valid && world.scripts.run(hook, [actor, windUp.params]));
  return true;
}
