import { announce } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import type { Player, World } from "../world.ts";

/** Runs the game's `tick`, and then the handlers of the event, for everything or for what one side owns. */
export function tick(world: World, whose: Player | "all" | "unowned", amount = 1, whole = true): void {
  const [scope, player] = typeof whose === "string" ? [whose, undefined] : (["player", whose.entity] as const);
  const hook = world.game.fields.tick;
  if (hook !== undefined) {
    world.scripts.renewBudget();
    world.scripts.run(hook, [amount, player, scope, whole]);
  }
  announce(world, EVENTS.tick, { amount, player, scope, whole });
  world.consequences.drain();
}
