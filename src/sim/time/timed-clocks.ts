import { LIMITS } from "../../protocol/limits.ts";
import type { World } from "../world.ts";
import { spend } from "./acting.ts";
import { intervalOf } from "./clock-state.ts";
import type { Clock } from "./clock.ts";
import { canOrder, capBacklog, catchUp, playing, runUntil, ticksBehind, turnEnd, useTurn } from "./rounds.ts";

function finishTurn(world: World, isPlayedFor = false): void {
  for (const player of playing(world)) useTurn(world, player, isPlayedFor);
  runUntil(world, turnEnd(world), "all");
}

/** A tick at each interval, whether or not the game is open. */
export const tickClock: Clock = {
  spend,
  awaits: (world, player) => canOrder(world, player) && ticksBehind(world) === 0,
  advance: (world) => world.consequences.drain(),
  playBacklog: (world) => catchUp(world, world.game.fields.catch_up, () => finishTurn(world)),
  playForAll: (world) => finishTurn(world, true),
};

/** A machine that cannot keep up plays slower, and never falls behind. */
export const realTimeClock: Clock = {
  ...tickClock,
  playBacklog: (world) => catchUp(world, LIMITS.ticksAtOnce, () => finishTurn(world)),
};

/** Plays whatever has gone by, stopping at each whole tick. */
export const continuousClock: Clock = {
  ...tickClock,
  playBacklog(world) {
    capBacklog(world, LIMITS.ticksAtOnce);
    const interval = intervalOf(world);
    const until = world.time + Math.floor(world.clock.backlog / interval);
    world.clock.backlog %= interval;
    while (world.time < until && playing(world).length > 0) {
      if (until >= turnEnd(world)) finishTurn(world);
      else runUntil(world, until, "all");
    }
  },
};
