import type { Command } from "../protocol/command.ts";
import type { Effect, Frame } from "../protocol/frame.ts";
import { LIMITS } from "../protocol/limits.ts";
import { playTurn } from "../sim/actions/bot-turn.ts";
import { type CommandReply, obey } from "../sim/actions/commands.ts";
import type { Run } from "./run.ts";

/** What a step did, besides changing the world. */
export interface Happened extends CommandReply, Pick<Frame, "problems" | "console"> {
  /** What each player saw. */
  readonly effects: readonly (readonly Effect[])[];
}

export const NOTHING_HAPPENED: Happened = { effects: [], problems: [], console: [] };

/** The one way in which a game's world changes. */
export function apply(run: Run, command: Command): Happened {
  return takeHappened(run, command.type === "bot_turn" ? playTurn(run.world) : obey(run.world, command));
}

/** Collects what has happened since the last step, or since the game was opened. */
export function takeHappened({ session, world }: Run, reply: CommandReply = {}): Happened {
  return { ...reply, effects: world.players.map(({ effects }) => effects.splice(0)), ...session.output.take() };
}

/** The later of two steps, with the problems and printed lines of both. */
export function joinHappened(earlier: Happened, later: Happened): Happened {
  return {
    ...later,
    problems: earlier.problems.concat(later.problems).slice(0, LIMITS.problems),
    console: earlier.console.concat(later.console).slice(-LIMITS.consoleLines - 1),
  };
}

/** The problems and printed lines alone, for steps that were replayed out of sight. */
export function reportsOf({ problems, console }: Happened): Happened {
  return { effects: [], problems, console };
}
