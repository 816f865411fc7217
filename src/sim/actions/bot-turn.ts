import { obey } from "./commands.ts";
import { clockOf } from "../time/clocks.ts";
import type { World } from "../world.ts";

export function isPlaying(world: World): boolean {
  return world.players.some(({ outcome }) => outcome === "playing");
}

/** The bot plays for every player until exactly one more turn has passed, or the game is over. */
export function playTurn(world: World): undefined {
  const lastTurn = world.turn + 1;
  while (world.turn < lastTurn && isPlaying(world)) {
    const awaited = world.players.find((player) => clockOf(world).awaits(world, player));
    const player = awaited ?? world.players.find(({ outcome }) => outcome === "playing");
    obey(world, { type: "bot", player: player?.index }, lastTurn);
  }
}
