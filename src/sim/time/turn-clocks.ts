import type { Player, World } from "../world.ts";
import { spend } from "./acting.ts";
import type { Clock } from "./clock.ts";
import { canOrder, playing, runUntil, ticksBehind, turnEnd, useTurn } from "./rounds.ts";
import { tick } from "./tick.ts";

function isAwaited(world: World, player: Player): boolean {
  return !player.ready && canOrder(world, player);
}

function endRound(world: World, whose: "all" | "unowned"): void {
  for (const player of world.players) player.ready = false;
  world.clock.backlog = 0;
  runUntil(world, turnEnd(world), whose);
}

/** A clock that plays rounds for as long as it needs nobody. `playRound` gives false when it stops for a person. */
function turnClock(awaits: Clock["awaits"], playRound: (world: World, isPlayedFor: boolean) => boolean): Clock {
  return {
    spend,
    awaits,
    advance(world, lastTurn) {
      world.consequences.drain();
      while (world.turn < lastTurn && playing(world).some(({ seat }) => seat === "person")) {
        if (!playRound(world, false)) return;
      }
    },
    endTurn(_, player) {
      player.ready = true;
      return undefined;
    },
    playForAll: (world) => void playRound(world, true),
  };
}

function playTogether(world: World, isPlayedFor: boolean): boolean {
  if (!isPlayedFor && world.players.some((player) => isAwaited(world, player))) return false;
  for (const player of playing(world)) useTurn(world, player, isPlayedFor && !player.ready);
  endRound(world, "all");
  return true;
}

export const simultaneousClock = turnClock(isAwaited, playTogether);

export const timeoutClock: Clock = {
  ...simultaneousClock,
  playBacklog(world) {
    if (ticksBehind(world) > 0) for (const player of world.players) player.ready = true;
  },
};

/** Whose go it is. Under this clock `ready` says that a player has had this round's tick. */
function currentPlayer(world: World): Player | undefined {
  return world.players.find(({ ready, outcome }) => !ready && outcome === "playing");
}

function endGo(world: World, player: Player): undefined {
  player.ready = true;
  tick(world, player);
}

function playInOrder(world: World, isPlayedFor: boolean): boolean {
  for (let player = currentPlayer(world); player !== undefined; player = currentPlayer(world)) {
    useTurn(world, player, isPlayedFor);
    if (!isPlayedFor && isAwaited(world, player)) return false;
    endGo(world, player);
  }
  endRound(world, "unowned");
  return true;
}

export const sequentialClock: Clock = {
  ...turnClock((world, player) => currentPlayer(world) === player && canOrder(world, player), playInOrder),
  endTurn: endGo,
};
