import { contentHash } from "../formats/mod/content-hash.ts";
import type { Command } from "../protocol/command.ts";
import type { Frame } from "../protocol/frame.ts";
import type { ConsoleLine, LoadReport, ModSet } from "../protocol/mods.ts";
import type { Problem } from "../protocol/problem.ts";
import type { Beginning, GameRecord } from "../protocol/record.ts";
import { GAME_RECORD_LIMITS, Recording } from "../protocol/recording.ts";
import { apply, takeHappened } from "../runtime/apply.ts";
import { frameOf } from "../runtime/frame.ts";
import { openPart } from "../runtime/open.ts";
import { takeSnapshot } from "../runtime/snapshot.ts";
import { isPlaying } from "../sim/actions/bot-turn.ts";
import { Twin } from "./twin.ts";

export interface BotRun {
  readonly report: LoadReport;
  /** Those that came after loading. */
  readonly problems: Problem[];
  readonly console: ConsoleLine[];
  /** Absent when the game could not be opened. */
  readonly end?: Pick<Frame, "title" | "seed" | "turn" | "outcome" | "saves"> & {
    readonly hash: string;
    readonly snapshot: Uint8Array;
  };
  readonly record?: GameRecord;
}

const BOT_TURN: Command = { type: "bot_turn" };

/** Printed lines kept from one run. */
const MOST_LINES = 20_000;

/**
 * The game's bot plays up to `turns` more turns. With `verify` a twin plays them too, reloading from a snapshot before
 * each, and the run stops on the first turn after which they differ.
 */
export function runBot(
  mods: ModSet,
  from: Beginning,
  options: { readonly turns: number; readonly verify: boolean; readonly record?: boolean },
): BotRun {
  const { report, run } = openPart({ mods, from }, false);
  if (run === undefined) return { report, problems: [], console: [] };
  const recording = options.record
    ? new Recording<Command>([{ mods, from, steps: [] }], GAME_RECORD_LIMITS)
    : undefined;
  const { world } = run;
  const problems: Problem[] = [];
  const console: ConsoleLine[] = [];
  const gather = (taken: Pick<Frame, "problems" | "console">): void => {
    problems.push(...taken.problems);
    console.push(...taken.console.slice(0, Math.max(0, MOST_LINES - console.length)));
  };

  const twin = options.verify ? new Twin(mods, run) : undefined;
  const lastTurn = world.turn + options.turns;
  let parted: Problem[] = [];
  while (world.turn < lastTurn && isPlaying(world) && parted.length === 0) {
    gather(apply(run, BOT_TURN));
    recording?.append(BOT_TURN);
    if (recording?.isSnapshotDue) recording.addSnapshot(takeSnapshot(run).bytes);
    parted = twin?.follow(BOT_TURN) ?? [];
  }
  // The errors of panels would otherwise show only in a browser.
  gather(frameOf(run, {}, takeHappened(run)));
  const { bytes: snapshot, problems: unsaved } = takeSnapshot(run);
  const { title, saves } = world.game.fields;
  const outcome = world.players[0]?.outcome ?? "lost";
  const end = { title, seed: world.seed, turn: world.turn, outcome, saves, hash: contentHash(snapshot), snapshot };
  return { report, problems: [...problems, ...unsaved, ...parted], console, end, record: recording?.record };
}
