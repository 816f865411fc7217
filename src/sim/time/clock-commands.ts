import { type ClockCommand, CLOCKS, PACES } from "../../protocol/clock.ts";
import type { Command } from "../../protocol/command.ts";
import { Action } from "../actions/action.ts";
import { COMMAND } from "../kinds/interface.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Player, World } from "../world.ts";
import { clockName, tellTime } from "./clock-state.ts";
import { clockOf } from "./clocks.ts";
import { playing, ticksBehind } from "./rounds.ts";
import { TICKS_PER_TURN } from "./schedule.ts";

/** A longer gap than this, a century, is a broken clock; it is cut short to keep the backlog a whole number. */
const LONGEST_GAP = 3e12;

type ClockInput = ClockCommand | { readonly type: "bot" };

/** Carries out a command to the clock itself, which goes on for the others when one player is out. */
export function orderClock(world: World, player: Player, order: ClockInput, lastTurn: number): { refusal?: string } {
  if (playing(world).length === 0) return order.type === "time" ? {} : { refusal: "The game is over." };
  world.scripts.renewBudget();
  const refusal = carryOut(world, player, order);
  clockOf(world).advance(world, Math.min(lastTurn, world.turn + LIMITS.idleTurns));
  return refusal === undefined ? {} : { refusal };
}

function carryOut(world: World, player: Player, command: ClockInput): string | undefined {
  const clock = clockOf(world);
  const { catchesUp, paced } = CLOCKS[clockName(world)];
  switch (command.type) {
    case "bot":
      return void clock.playForAll?.(world);
    case "end_turn":
      if (clock.endTurn === undefined) return "This clock has no turns to end.";
      return clock.awaits(world, player) ? clock.endTurn(world, player) : whyNotAwaited(world);
    case "pace":
      if (!paced || !PACES.includes(command.pace)) return "This clock does not run at that speed.";
      world.clock.pace = command.pace;
      return undefined;
    case "time": {
      if (clock.playBacklog === undefined || !Number.isSafeInteger(command.now)) return undefined;
      const gap = Math.min(LONGEST_GAP, tellTime(world.clock, command.now));
      if (catchesUp || !command.resumed) world.clock.backlog += gap * (paced ? world.clock.pace : 1) * TICKS_PER_TURN;
      clock.playBacklog(world);
      return undefined;
    }
  }
}

/** One of the commands that a waiting player may give. */
export function isInterrupt(world: World, { seat }: Player, command: Command | Action): boolean {
  if (clockName(world) !== "sequential_interrupts" || command instanceof Action || command.type !== "run") return false;
  return seat === "person" && world.content.find(COMMAND, command.id)?.fields.interrupt === true;
}

export function whyNotAwaited(world: World): string {
  return ticksBehind(world) > 0 ? "The game is still catching up." : "It is not your turn yet.";
}
