import { parseDice, rollDice } from "../../grid/dice.ts";
import type { Random } from "../../grid/random.ts";
import type { Numeric } from "../../protocol/numeric.ts";
import type { Entity } from "../entity.ts";
import { GameEvent, propose } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import { damage } from "../life/health.ts";
import { notify } from "../life/mind.ts";
import { wake } from "../life/sleep.ts";
import { distance } from "../space/senses.ts";
import type { World } from "../world.ts";
import { type ActionResult, GONE, OUT_OF_REACH } from "./action.ts";

/** For dice that have been checked. */
function roll(dice: string, random: Random): number {
  const parsed = parseDice(dice);
  return parsed === undefined ? 0 : rollDice(parsed, random);
}

export function attack(world: World, attacker: Entity, target: Entity): ActionResult {
  if (!target.valid || target.dead) return GONE;
  if (!target.blocks || target === attacker) return "That cannot be attacked.";
  if (target.level !== attacker.level || distance(attacker, target) > 1) return OUT_OF_REACH;

  const rolled = Math.max(0, roll(attacker.fields.melee_damage, world.streams.play));
  const blow = propose(world, EVENTS.attack, { attacker, target, damage: rolled, element: undefined });
  if (!target.valid) return 1;
  if (blow !== undefined) {
    // Queued before the damage, so that the attacker's `on_hit` still finds a victim who dies of it.
    const hit: { attacker: Entity; target: Entity; damage: Numeric } = { attacker, target, damage: 0 };
    notify(world, attacker, "on_hit", new GameEvent(EVENTS.hit, hit));
    hit.damage = damage(world, target, blow.damage, { source: attacker, element: blow.element });
  }
  if (!target.dead) wake(world, target);
  return 1;
}
