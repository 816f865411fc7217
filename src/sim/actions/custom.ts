import type { Entry } from "../../schema/types.ts";
import type { Entity, WindUp } from "../entity.ts";
import { ACTION } from "../kinds/action.ts";
import { FAILED } from "../scripts.ts";
import { grantGrace, targetsOf } from "../time/grace.ts";
import type { World } from "../world.ts";
import type { ActionResult } from "./action.ts";
import { REFUSAL } from "./handling.ts";
import { breakOff, endWarning, interrupt, runStep } from "./interruption.ts";

/** Performs a mod's action, or begins its wind-up. */
export function performCustom(world: World, actor: Entity, { id, params }: Entry): ActionResult {
  const { check, wind_up, on_wind_up, perform, time } = world.content.get(ACTION, id).fields;
  const refusal = check && world.scripts.ask(check, [actor, params], REFUSAL);
  if (refusal !== undefined) return refusal === FAILED ? "That cannot be done." : refusal;
  if (wind_up === 0) {
    world.scripts.run(perform, [actor, params]);
    return time;
  }
  const windUp: WindUp = { action: id, params, marks: [], graces: [] };
  actor.windUp = windUp;
  if (on_wind_up !== undefined) world.scripts.run(on_wind_up, [actor, params]);
  const marks = actor.level?.marks;
  windUp.marks = marks?.fresh.filter((mark) => marks.all.has(mark)) ?? [];
  const targets = targetsOf(world, actor, params, windUp.marks);
  windUp.graces = targets.map((target) => grantGrace(target, Math.ceil(wind_up), world.time));
  return wind_up;
}

/** Lands the action that an entity has wound up, and gives its time. Being held interrupts it. */
export function finishWindUp(world: World, actor: Entity): number | undefined {
  if (actor.fields.held) interrupt(world, actor);
  const { windUp } = actor;
  if (windUp === undefined) return undefined;
  actor.windUp = undefined;
  const action = world.content.find(ACTION, windUp.action)?.fields;
  if (action === undefined || runStep(world, action.perform, actor, windUp)) endWarning(world, actor, windUp);
  else breakOff(world, actor, windUp);
  return action?.time ?? 1;
}
