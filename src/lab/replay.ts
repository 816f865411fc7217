import { contentHash } from "../formats/mod/content-hash.ts";
import type { Frame } from "../protocol/frame.ts";
import type { LoadReport, ModSet } from "../protocol/mods.ts";
import { type GameRecord, withMods } from "../protocol/record.ts";
import { Recording } from "../protocol/recording.ts";
import { apply } from "../runtime/apply.ts";
import { frameOf } from "../runtime/frame.ts";
import { type Replayed, Replayer } from "../runtime/replayer.ts";
import { takeSnapshot } from "../runtime/snapshot.ts";
import { type Difference, firstDifference } from "./difference.ts";

export interface Replay {
  readonly report: LoadReport;
  /** Absent if the record did not open. The frame holds the problems of every step. */
  readonly end?: { readonly frame: Frame; readonly hash: string };
  /** `ours` is what was recorded, and the turn is the recorded game's. */
  readonly difference?: Difference & { readonly turn: number };
}

/** Plays a record again. With `change`, it plays the same commands under other mods, beside the recorded game. */
export function replay(record: GameRecord, change?: (mods: ModSet) => ModSet): Replay {
  const original = new Replayer(new Recording(record), apply);
  let [recorded, difference]: [Replayed?, Replay["difference"]?] = [];
  const compare = ({ run }: Replayed): void => {
    if (difference) return;
    recorded = recorded ? original.next(recorded) : original.begin();
    const found = firstDifference(recorded.run, run);
    difference = found && { ...found, turn: recorded.run.world.turn };
  };
  const other =
    change && new Replayer(new Recording(withMods(record, change)), apply, { skipFailed: true, keepsWorld: true });
  const { report, end } = other ? other.play(compare) : original.play();
  if (end === undefined) return { report };
  const frame = frameOf(end.run, {}, end.happened);
  return { report, end: { frame, hash: contentHash(takeSnapshot(end.run).bytes) }, difference };
}
