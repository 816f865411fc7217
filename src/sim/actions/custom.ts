import { engineField } from "../../schema/namesakes.ts";
import type { Entry } from "../../schema/types.ts";
import { byId, type Entity, type WindUp } from "../entity.ts";
import { ACTION } from "../kinds/action.ts";
import type { Mark } from "../marks.ts";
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
  const windUp: WindUp = { action: id, params, marks: [], graces: [], turns: 0 };
  actor.windUp = windUp;
  world.windingUp.add(actor);
  if (on_wind_up !== undefined) world.scripts.run(on_wind_up, [actor, params]);
  windUp.marks = freshMarks(actor);
  const targets = targetsOf(world, actor, params, windUp.marks);
  windUp.graces = targets.map((target) => grantGrace(target, Math.ceil(wind_up), world.time));
  return wind_up;
}

function freshMarks({ level }: Entity): Mark[] {
  return level?.marks.fresh.filter((mark) => level.marks.all.has(mark)) ?? [];
}

/** A turn passes for the wind-ups on active levels. */
export function ageWindUps(world: World): void {
  if (world.windingUp.size === 0) return;
  for (const actor of [...world.windingUp].sort(byId)) {
    const { windUp } = actor;
    if (windUp === undefined || !actor.valid) world.windingUp.delete(actor);
    else if (!actor.dead && !actor.fields.held && world.isActive(actor.level)) tellTurn(world, actor, windUp);
  }
}

function tellTurn(world: World, actor: Entity, windUp: WindUp): void {
  const action = world.content.find(ACTION, windUp.action);
  const hook = action && engineField(action.fields, "on_turn");
  if (hook === undefined) return;
  world.consequences.drain();
  if (actor.windUp !== windUp || !actor.valid) return;
  const isWhole = runStep(world, hook, actor, windUp, ++windUp.turns);
  windUp.marks = [...windUp.marks.filter((mark) => actor.level?.marks.all.has(mark)), ...freshMarks(actor)];
  if (!isWhole) interrupt(world, actor);
  world.consequences.drain();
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
