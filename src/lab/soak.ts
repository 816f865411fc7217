import type { StartOptions } from "../protocol/command.ts";
import type { Outcome } from "../protocol/frame.ts";
import type { ModSet } from "../protocol/mods.ts";
import { formatProblem, type Problem } from "../protocol/problem.ts";
import { takeHappened } from "../runtime/apply.ts";
import { frameOf } from "../runtime/frame.ts";
import { openNew } from "../runtime/open.ts";
import { takeSnapshot } from "../runtime/snapshot.ts";
import type { World } from "../sim/world.ts";
import { isPlaying, playTurn } from "../sim/actions/bot-turn.ts";
import { brokenInvariants } from "./invariants.ts";

export interface SoakLimits {
  readonly turns: number;
  /** A bot that makes no progress for this many turns is stuck. */
  readonly patience: number;
}

export interface SoakResult {
  readonly start: StartOptions;
  readonly turn: number;
  readonly outcome: Outcome;
  /** The greatest difficulty of a level that was reached; 0 in a game without levels. */
  readonly depth: number;
  /** The name of the level where it ended. */
  readonly place: string;
  readonly lastMessages: readonly string[];
  /** Script errors, broken invariants, or that the bot is stuck. */
  readonly faults: readonly string[];
}

/** Turns between two inspections, which cost as much as many turns. */
const INTERVAL = 50;
const LAST_MESSAGES = 12;

/** The bot plays one game until it ends, the turns run out, or something is wrong. */
export function soak(mods: ModSet, start: StartOptions, limits: SoakLimits): SoakResult {
  const { report, run } = openNew(mods, start, false);
  const faults = errorsIn(report.problems);
  if (run === undefined) return { start, turn: 0, outcome: "lost", depth: 0, place: "", lastMessages: [], faults };
  const { world } = run;
  let progress = { mark: -1, turn: 0 };
  while (faults.length === 0 && isPlaying(world) && world.turn < limits.turns) {
    const inspection = Math.min(limits.turns, world.turn + INTERVAL);
    while (isPlaying(world) && world.turn < inspection) playTurn(world);
    // A frame draws the panels, which may fail too.
    faults.push(...errorsIn(frameOf(run, {}, takeHappened(run)).problems), ...brokenInvariants(world));
    const mark = progressOf(world);
    if (mark !== progress.mark) progress = { mark, turn: world.turn };
    else if (isPlaying(world) && world.turn - progress.turn >= limits.patience) {
      faults.push(`The bot is stuck: it has made no progress since turn ${progress.turn}.`);
    }
  }
  faults.push(...errorsIn(takeSnapshot(run).problems));
  const [player] = world.players;
  return {
    start,
    turn: world.turn,
    outcome: player?.outcome ?? "lost",
    depth: Math.max(0, ...[...world.levels.values()].map(({ facts }) => facts.difficulty)),
    place: player?.entity.level?.facts.name ?? "",
    lastMessages: player?.log.slice(-LAST_MESSAGES).map(({ text }) => text) ?? [],
    faults,
  };
}

/** The cells that players have seen. In a game without levels, anything made or said counts. */
function progressOf({ levels, serial }: World): number {
  if (levels.size === 0) return serial.entity + serial.message;
  const maps = [...levels.values()].flatMap(({ known }) => [...known.values()]);
  return maps.reduce((sum, known) => known.reduce((seen, paint) => seen + Math.sign(paint), sum), 0);
}

function errorsIn(problems: readonly Problem[]): string[] {
  return problems.filter(({ severity }) => severity === "error").map(formatProblem);
}
