import type { Command, StartOptions } from "./command.ts";
import type { ModSet } from "./mods.ts";

/** A new game, or a snapshot of one. */
export type Beginning = { readonly start: StartOptions } | { readonly snapshot: Uint8Array };

/** Steps that were made under one set of mods, and the world that they began from. */
export interface RecordPart<Step = Command> {
  readonly mods: ModSet;
  readonly from: Beginning;
  readonly steps: readonly Step[];
  /**
   * The game ran straight on from the part before, so the snapshot is only a short cut. Otherwise the game was loaded
   * from it: after a change of mods, or a reload of the page.
   */
  readonly isSeamless?: boolean;
  /** A mod failed in one of the steps. */
  readonly hasError?: boolean;
}

/**
 * All that is needed to play a game again, oldest part first. Any part can be its first. It serves the worker's
 * recovery, autosave, the timeline, reports of problems, and watching a game again.
 */
export type GameRecord<Step = Command> = readonly RecordPart<Step>[];

/** How a call moved a game on: by one more step, or to another world, as after a rewind. */
export type Progress<Step> = { readonly step: Step } | { readonly snapshot: Uint8Array };

/** The same steps under other mods. Parts that shared their mods still do. */
export function withMods(record: GameRecord, change: (mods: ModSet) => ModSet): GameRecord {
  const changed = new Map<ModSet, ModSet>();
  return record.map((part) => {
    const mods = changed.get(part.mods) ?? change(part.mods);
    changed.set(part.mods, mods);
    return { ...part, mods };
  });
}

export function countSteps(record: GameRecord<unknown>): number {
  return record.reduce((sum, { steps }) => sum + steps.length, 0);
}

/** A report has at least this many commands, if the game has had them. */
export const REPORTED_STEPS = 1000;
/** How many steps the Workshop's timeline holds. */
export const TIMELINE_STEPS = 10_000;
/** How far back a report goes for the sake of an error. */
const FURTHEST_ERROR = 8000;

/** The last parts of a record, which have at least so many steps, and any recent error. */
export function reportedParts<Step>(record: GameRecord<Step>, least = REPORTED_STEPS): GameRecord<Step> {
  let [first, count] = [record.length, 0];
  for (const [index, { steps, hasError }] of [...record.entries()].reverse()) {
    if (count < least || (hasError && count < FURTHEST_ERROR)) first = index;
    count += steps.length;
  }
  return record.slice(first);
}
