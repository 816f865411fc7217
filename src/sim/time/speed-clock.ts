import type { Entity } from "../entity.ts";
import { lookAround } from "../space/senses.ts";
import { canChoose, spend, takeGo } from "./acting.ts";
import type { Clock } from "./clock.ts";
import { turnEnd } from "./rounds.ts";
import { tick } from "./tick.ts";
import { passTurn } from "./turn.ts";

function needsOrders(entity: Entity): boolean {
  return entity.player?.seat === "person" && canChoose(entity);
}

/** Each entity acts at its own pace, and the world waits whenever it is a person's go. */
export const speedClock: Clock = {
  spend,

  awaits(world, { entity }) {
    return world.schedule.next(world) === entity && entity.readyAt === world.time && needsOrders(entity);
  },

  advance(world, lastTurn) {
    world.consequences.drain();
    while (world.players.some((player) => player.outcome === "playing")) {
      const actor = world.schedule.next(world);
      const turnEnds = turnEnd(world);
      if (actor === undefined || actor.readyAt >= turnEnds) {
        const { overworked } = world.scripts;
        world.time = turnEnds;
        tick(world, "all");
        passTurn(world);
        // After a turn that used up its budget, return so that the front end can draw and take input.
        if (world.turn >= lastTurn || overworked) break;
        continue;
      }
      world.time = actor.readyAt;
      if (needsOrders(actor)) break;
      takeGo(world, actor);
    }
    // Not for one who is still waiting: where a run happens to pause must make no difference to the world.
    for (const player of world.players) if (speedClock.awaits(world, player)) lookAround(player);
  },
};
