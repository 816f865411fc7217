import { isNumeric } from "../../protocol/numeric.ts";
import type { Entity } from "../entity.ts";
import { CORPSE_EFFECT } from "../kinds/corpse.ts";
import type { World } from "../world.ts";
import { spill } from "./carrying.ts";
import { removeEntity } from "./removal.ts";

/** Runs one hook of each of a corpse's effects, in order, for as long as the corpse is there. */
export function runCorpseEffects(
  world: World,
  corpse: Entity,
  name: "on_create" | "on_carry" | "on_eat" | "on_decay",
  other?: Entity,
): void {
  for (const { id, params } of corpse.fields.corpse_effects) {
    const hook = world.content.get(CORPSE_EFFECT, id).fields[name];
    if (hook === undefined || !corpse.valid || other?.valid === false) continue;
    world.scripts.run(hook, other === undefined ? [corpse, params] : [corpse, other, params]);
  }
}

/** A turn passes for every corpse, on whatever level. */
export function ageCorpses(world: World): void {
  for (const corpse of Array.from(world.corpses)) {
    const carrier = corpse.outermost;
    if (carrier !== corpse && carrier.blocks && world.isActive(carrier.level)) {
      runCorpseEffects(world, corpse, "on_carry", carrier);
    }
    const lifetime = corpse.fields["decays_after"];
    if (corpse.valid && isNumeric(lifetime) && world.turn - corpse.born >= lifetime) {
      runCorpseEffects(world, corpse, "on_decay");
      spill(world, corpse);
      removeEntity(world, corpse);
    }
    world.consequences.drain();
  }
}
