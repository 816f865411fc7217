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
import { sameBytes } from "../protocol/same-bytes.ts";
import { distinctProblems } from "../protocol/problem.ts";

export interface Replay {
  /** Of every load on the way. */
  readonly report: LoadReport;
  /** Absent if the record did not open. The frame holds the problems of every step. */
  readonly end?: { readonly frame: Frame; readonly hash: string };
  /** `ours` is what was recorded, and the turn is the recorded game's. */
  readonly difference?: Difference & { readonly turn: number };
  /** The turn of the first recorded snapshot that the recorded mods no longer lead to. */
  readonly strayedBy?: number;
}

/** Plays a record again. With `change`, it plays the same commands under other mods, beside the recorded game. */
export function replay(record: GameRecord, change?: (mods: ModSet) => ModSet): Replay {
  const recording = new Recording(record);
  let [step, strayedBy]: [number, number?] = [0];
  // A load puts the recorded world in place of the replayed one, so the last hash alone would not show a difference.
  const original = new Replayer(recording, (run, command) => {
    const happened = apply(run, command);
    const { first, mods, from } = recording.partAt(++step);
    const isComparable = first === step && mods === recording.modsOf(step) && "snapshot" in from;
    if (isComparable && !sameBytes(takeSnapshot(run).bytes, from.snapshot)) strayedBy ??= run.world.turn;
    return happened;
  });
  const other =
    change && new Replayer(new Recording(withMods(record, change)), apply, { skipFailed: true, keepsWorld: true });

  const reports = new Set<LoadReport>();
  let [recorded, difference]: [Replayed?, Replay["difference"]?] = [];
  const played = (other ?? original).play((at) => {
    reports.add(at.report);
    if (!other || difference) return;
    recorded = recorded ? original.next(recorded) : original.begin();
    const found = firstDifference(recorded.run, at.run);
    difference = found && { ...found, turn: recorded.run.world.turn };
  });
  const all = [...reports.add(played.report)];
  const problems = distinctProblems(all.flatMap((each) => each.problems));
  const report = { ...played.report, problems, failed: all.flatMap(({ failed }) => failed) };
  if (played.end === undefined) return { report };
  const { run, happened } = played.end;
  const snapshot = takeSnapshot(run);
  const frame = frameOf(run, {}, { ...happened, problems: [...happened.problems, ...snapshot.problems] });
  return { report, end: { frame, hash: contentHash(snapshot.bytes) }, difference, strayedBy };
}
