import { Hook } from "../../schema/hook.ts";
import { optional, t } from "../../schema/types.ts";
import type { Entity } from "../entity.ts";
import { announce, dispatch, GameEvent } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import { give, spill } from "../life/carrying.ts";
import { runCorpseEffects } from "../life/corpses.ts";
import { useUp } from "../life/removal.ts";
import { FAILED } from "../scripts.ts";
import { letFall } from "../space/keys.ts";
import { distance } from "../space/senses.ts";
import type { World } from "../world.ts";
import { type ActionResult, GONE, OUT_OF_REACH } from "./action.ts";

export const REFUSAL = optional(t.string(), "A reason refuses it.");

function liesUnder(actor: Entity, thing: Entity): boolean {
  return thing.level !== undefined && thing.level === actor.level && distance(actor, thing) === 0;
}

/** Why the actor cannot lay hands on the thing, if it cannot. */
function beyond(actor: Entity, thing: Entity): string | undefined {
  if (!thing.valid) return GONE;
  return thing.holder === actor || liesUnder(actor, thing) ? undefined : OUT_OF_REACH;
}

export function pickUp(world: World, actor: Entity, thing: Entity): ActionResult {
  if (!thing.valid) return GONE;
  if (thing.blocks || !thing.fields.portable || thing === actor) return "That cannot be picked up.";
  if (!liesUnder(actor, thing)) return OUT_OF_REACH;
  const { count } = thing;
  announce(world, EVENTS.pick_up, { actor, item: give(world, thing, actor), count });
  return 1;
}

export function drop(world: World, actor: Entity, item: Entity): ActionResult {
  if (item.holder !== actor) return "You are not carrying that.";
  if (actor.level === undefined || !letFall(world, item, actor.level, actor)) return "There is nowhere to put it.";
  announce(world, EVENTS.drop, { actor, item });
  return 1;
}

export function eat(world: World, actor: Entity, corpse: Entity): ActionResult {
  const refusal = beyond(actor, corpse);
  if (refusal !== undefined) return refusal;
  if (corpse.kind !== "corpse") return "That is no corpse.";
  dispatch(world, new GameEvent(EVENTS.eat, { actor, corpse }));
  runCorpseEffects(world, corpse, "on_eat", actor);
  spill(world, corpse);
  useUp(world, corpse);
  return 1;
}

export function use(world: World, actor: Entity, item: Entity): ActionResult {
  const { on_use, consumed } = item.fields;
  const unusable = "That cannot be used.";
  const refusal =
    beyond(actor, item) ?? (on_use instanceof Hook ? world.scripts.ask(on_use, [item, actor], REFUSAL) : unusable);
  if (refusal !== undefined) return refusal === FAILED ? unusable : refusal;
  if (item.valid) dispatch(world, new GameEvent(EVENTS.use, { actor, item }));
  if (consumed === true) useUp(world, item);
  return 1;
}
