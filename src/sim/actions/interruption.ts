// Ends a wind-up before its action lands.
import type { Hook } from "../../schema/hook.ts";
import { Entity, type WindUp } from "../entity.ts";
import { ACTION } from "../kinds/action.ts";
import type { Level } from "../level.ts";
import { hasFaded } from "../space/overlays.ts";
import type { World } from "../world.ts";

export function interrupt(world: World, actor: Entity): boolean {
  const { windUp } = actor;
  if (windUp === undefined) return false;
  actor.windUp = undefined;
  breakOff(world, actor, windUp);
  return true;
}

/** Leaving a level interrupts a wind-up, and removes its warning marks from that level. */
export function interruptOnLeaving(world: World, actor: Entity, left: Level): void {
  for (const mark of actor.windUp?.marks ?? []) left.marks.delete(mark);
  interrupt(world, actor);
}

export function breakOff(world: World, actor: Entity, windUp: WindUp): void {
  // The script that began it hears that it was not done after all.
  const run = windUp.script === undefined ? undefined : actor.scripts?.get(windUp.script);
  if (run?.wait.type === "answer") run.wait = { type: "answer", done: false, refusal: "It was interrupted." };
  const hook = world.content.find(ACTION, windUp.action)?.fields.on_interrupt;
  if (hook !== undefined) world.consequences.add(() => actor.valid && runStep(world, hook, actor, windUp));
  world.consequences.add(() => endWarning(world, actor, windUp));
}

/** A target may have gone since the wind-up began. False if the hook then stopped at it, which is no mod's fault. */
export function runStep(
  { scripts }: World,
  hook: Hook,
  actor: Entity,
  { params }: WindUp,
  ...more: unknown[]
): boolean {
  const hasLostTarget = Object.values(params).some((value) => value instanceof Entity && !value.valid);
  if (hasLostTarget) return scripts.runUnlessGone(hook, [actor, params, ...more]);
  scripts.run(hook, [actor, params, ...more]);
  return true;
}

/** Removes the marks that only the wind-up kept from fading. */
export function endWarning(world: World, { level }: Entity, { marks }: WindUp): void {
  for (const mark of marks) if (hasFaded(world, mark)) level?.marks.delete(mark);
}
