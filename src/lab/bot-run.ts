import { contentHash } from "../formats/mod/content-hash.ts";
import type { StartOptions } from "../protocol/command.ts";
import type { Frame, Outcome } from "../protocol/frame.ts";
import type { ConsoleLine, LoadReport, ModSet } from "../protocol/mods.ts";
import type { Problem } from "../protocol/problem.ts";
import { frameOf } from "../runtime/frame.ts";
import { type Opening, openNew, openSaved } from "../runtime/open.ts";
import type { Run } from "../runtime/run.ts";
import { takeSnapshot } from "../runtime/snapshot.ts";
import { isPlaying, playTurn } from "./bot-turn.ts";
import { Twin } from "./twin.ts";

export type Beginning = { readonly start: StartOptions } | { readonly snapshot: Uint8Array };

export interface BotRun {
  readonly report: LoadReport;
  /** Those that came after loading. */
  readonly problems: Problem[];
  readonly console: ConsoleLine[];
  /** Absent when the game could not be opened. */
  readonly end?: {
    readonly title: string;
    readonly seed: string;
    readonly turn: number;
    readonly outcome: Outcome;
    readonly saves: Frame["saves"];
    readonly hash: string;
    readonly snapshot: Uint8Array;
  };
}

/** Printed lines kept from one run. */
const MOST_LINES = 20_000;

/**
 * The game's bot plays up to `turns` more turns. With `verify` a twin plays them too, reloading from a snapshot before
 * each, and the run stops on the turn where the two part.
 */
export function runBot(
  mods: ModSet,
  from: Beginning,
  options: { readonly turns: number; readonly verify: boolean },
): BotRun {
  const { report, run }: Opening =
    "start" in from ? openNew(mods, from.start, false) : openSaved(mods, from.snapshot, false);
  if (run === undefined) return { report, problems: [], console: [] };
  const { world, session } = run;
  const problems: Problem[] = [];
  const console: ConsoleLine[] = [];
  // A frame takes the same output, and draws the panels, whose errors would otherwise show only in a browser.
  const gather = (withFrame = false): void => {
    const taken = withFrame ? frameOf(run) : session.output.take();
    problems.push(...taken.problems);
    console.push(...taken.console.slice(0, Math.max(0, MOST_LINES - console.length)));
  };

  const twin = options.verify ? new Twin(mods, run) : undefined;
  const lastTurn = world.turn + options.turns;
  let parted: Problem[] = [];
  while (world.turn < lastTurn && isPlaying(world) && parted.length === 0) {
    if (twin === undefined) playTurn(world);
    else parted = twin.playTurn();
    gather();
  }
  gather(true);
  const { bytes, problems: unsaved } = takeSnapshot(run);
  return { report, problems: [...problems, ...unsaved, ...parted], console, end: ending(run, bytes) };
}

function ending({ world }: Run, snapshot: Uint8Array): BotRun["end"] {
  const { game, seed, turn, players } = world;
  return {
    title: game.fields.title,
    seed,
    turn,
    outcome: players[0]?.outcome ?? "lost",
    saves: game.fields.saves,
    hash: contentHash(snapshot),
    snapshot,
  };
}
