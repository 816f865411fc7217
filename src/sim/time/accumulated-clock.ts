import type { Player, World } from "../world.ts";
import { spend } from "./acting.ts";
import type { Clock } from "./clock.ts";
import { catchUp, playing, runUntil, ticksBehind, turnEnd, useTurn } from "./rounds.ts";
import { TICKS_PER_TURN } from "./schedule.ts";
import { tick } from "./tick.ts";
import { tickClock } from "./timed-clocks.ts";

function spendTurn(world: World, player: Player): void {
  const { entity } = player;
  player.turns--;
  if (entity.readyAt > world.time) entity.readyAt = Math.max(world.time, entity.readyAt - TICKS_PER_TURN);
  tick(world, player);
}

/** Everyone earns a turn, computers spend theirs at once, and what nobody owns moves on. */
function passInterval(world: World, isPlayedFor = false): void {
  for (const player of playing(world)) {
    player.turns = Math.min(world.game.fields.turn_cap, player.turns + 1);
    useTurn(world, player, isPlayedFor);
    if (isPlayedFor || player.seat === "computer") spendTurn(world, player);
  }
  runUntil(world, turnEnd(world), "unowned");
}

export const accumulatedClock: Clock = {
  spend,
  awaits: (world, player) => tickClock.awaits(world, player),
  advance(world) {
    world.consequences.drain();
    // One whose action has used up the turn goes on into the next, if they have it.
    for (const player of playing(world)) {
      const isSpent = (): boolean => player.seat === "person" && player.entity.readyAt >= turnEnd(world);
      while (isSpent() && player.turns > 0 && ticksBehind(world) === 0) spendTurn(world, player);
    }
  },
  endTurn(world, player) {
    if (player.turns === 0) return "You have no turns left. Wait for the next.";
    spendTurn(world, player);
    return undefined;
  },
  // Computers get no further ahead during an absence than a person can make up.
  playBacklog: (world) => catchUp(world, world.game.fields.turn_cap, () => passInterval(world)),
  playForAll: (world) => passInterval(world, true),
};
