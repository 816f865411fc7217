import { greatest, least, minus, type Numeric, plus } from "../../protocol/numeric.ts";
import type { ValuesOf } from "../../schema/types.ts";
import type { Entity } from "../entity.ts";
import { dispatch, GameEvent, propose } from "../events.ts";
import { CORPSE } from "../kinds/corpse.ts";
import { EVENTS, type HARM_FIELDS } from "../kinds/events.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { showEffect } from "../messages.ts";
import type { World } from "../world.ts";
import { spill } from "./carrying.ts";
import { effectsOfCorpse } from "./fields.ts";
import { notify, react } from "./mind.ts";
import { removeEntity } from "./removal.ts";
import { wake } from "./sleep.ts";
import { spawn } from "./spawn.ts";

export type Harm = Partial<ValuesOf<typeof HARM_FIELDS>>;

/** Gives the health that was lost, after handlers of `damage` have had their say. */
export function damage(world: World, target: Entity, amount: Numeric, { source, element, cause }: Harm): Numeric {
  if (target.dead) return 0;
  const harm = propose(world, EVENTS.damage, { target, amount, source, element, cause });
  if (harm === undefined || harm.amount === 0 || !target.valid || target.dead) return 0;
  const { hp, level } = target;
  const at = { x: target.x, y: target.y };
  if (level !== undefined) showEffect(world, level, [at], { type: "hit", at, amount: harm.amount });
  world.onDamage?.(target, Number(least(hp, harm.amount)));
  if (harm.amount >= hp) {
    kill(world, target, harm, minus(harm.amount, hp));
    return hp;
  }
  target.wounds = plus(minus(target.fields.max_hp, hp), harm.amount);
  wake(world, target);
  notify(world, target, "on_hurt", new GameEvent(EVENTS.hurt, { ...harm, target }));
  return harm.amount;
}

/** Gives the health that was gained. */
export function heal(entity: Entity, amount: Numeric): Numeric {
  if (entity.dead) return 0;
  const { hp } = entity;
  entity.wounds = greatest(0, minus(minus(entity.fields.max_hp, hp), amount));
  return minus(entity.hp, hp);
}

/**
 * The death itself is a consequence. In order: the victim's `on_death`, the killer's `on_kill`, handlers of `death`,
 * its belongings fall, it is removed, and its corpse appears.
 */
export function kill(
  world: World,
  victim: Entity,
  { source: killer, element, cause }: Harm,
  overkill: Numeric = 0,
): void {
  if (victim.dead) return;
  victim.dead = true;
  world.consequences.add(() => {
    if (!victim.valid) return;
    const event = new GameEvent(EVENTS.death, {
      victim,
      killer,
      element,
      cause,
      overkill,
      corpse: victim.fields.corpse,
    });
    react(world, victim, "on_death", event);
    if (killer !== undefined && killer !== victim) react(world, killer, "on_kill", event);
    dispatch(world, event);

    // A dead player stays, so that the last frame has a point of view.
    if (victim.player !== undefined) {
      if (victim.player.outcome === "playing") victim.player.outcome = "lost";
      return;
    }
    const { level, x, y } = victim.outermost;
    const { maker } = victim;
    spill(world, victim);
    removeEntity(world, victim);
    const { corpse } = event.values;
    if (corpse === undefined || level === undefined || world.entities.size >= LIMITS.entities) return;
    // Effects that are the definition's are not stored, so that an edit to them reaches the corpse.
    const effects = victim.fields.corpse_effects;
    const isUsual = effects === victim.definition?.fields["corpse_effects"];
    const values = {
      was: victim.source.id,
      faction: world.keepsSides ? victim.fields.faction : undefined,
      corpse_effects: isUsual ? undefined : effectsOfCorpse(world.content, corpse, effects),
    };
    const remains = spawn(world, world.content.get(CORPSE, corpse), { level, point: { x, y } }, values, maker);
    if (remains !== undefined) remains.data = victim.data;
  });
}
