import { CLOCKS } from "../../protocol/clock.ts";
import type { Command } from "../../protocol/command.ts";
import type { World } from "../world.ts";
import { clockName, intervalOf } from "./clock-state.ts";
import { clockOf } from "./clocks.ts";

/** What lets a turn go by with no person doing anything. The `speed` clock has no such command: there, one waits. */
export function idleCommand(world: World): Command | undefined {
  if (clockName(world) === "speed") return undefined;
  const awaited = world.players.find((player) => clockOf(world).awaits(world, player));
  const { takesTurns } = CLOCKS[clockName(world)];
  if (awaited && takesTurns && awaited.turns > 0) return { type: "end_turn", player: awaited.index };
  return { type: "time", now: (world.clock.told?.latest ?? 0) + intervalOf(world) };
}
