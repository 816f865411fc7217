import { finishWindUp } from "../actions/custom.ts";
import type { Entity } from "../entity.ts";
import { lookAround } from "../space/senses.ts";
import type { World } from "../world.ts";
import type { Clock } from "./clock.ts";
import { TICKS_PER_TURN } from "./schedule.ts";
import { think } from "./think.ts";
import { passTurn } from "./turn.ts";

const NORMAL_SPEED = 10;
/** The least that a monster's action takes, so that free actions cannot stop time. */
const SHORTEST_TURNS = 0.1;

function spend(world: World, entity: Entity, turns: number): void {
  entity.readyAt = world.time + Math.round((turns * TICKS_PER_TURN * NORMAL_SPEED) / entity.fields.speed);
  world.schedule.add(world, entity);
}

function needsOrders({ player, windUp, fields }: Entity): boolean {
  return player !== undefined && windUp === undefined && !fields.held;
}

/** Each entity acts at its own pace, and the world waits whenever it is a player's go. */
export const speedClock: Clock = {
  spend,

  awaits(world, { entity }) {
    return world.schedule.next(world) === entity && entity.readyAt === world.time && needsOrders(entity);
  },

  advance(world, lastTurn) {
    world.consequences.drain();
    while (world.players.some((player) => player.outcome === "playing")) {
      const actor = world.schedule.next(world);
      const turnEnds = (world.turn + 1) * TICKS_PER_TURN;
      if (actor === undefined || actor.readyAt >= turnEnds) {
        const overworked = world.scripts.exhausted;
        world.time = turnEnds;
        passTurn(world);
        // After a turn that used up its budget, the front end gets a word in before the next.
        if (world.turn >= lastTurn || overworked) break;
        continue;
      }
      world.time = actor.readyAt;
      if (needsOrders(actor)) break;
      const turns = finishWindUp(world, actor) ?? (actor.fields.held ? 1 : think(world, actor));
      spend(world, actor, Math.max(SHORTEST_TURNS, turns));
      world.consequences.drain();
    }
    // Not for one who is still waiting: where a run happens to pause must make no difference to the world.
    for (const player of world.players) if (speedClock.awaits(world, player)) lookAround(player);
  },
};
