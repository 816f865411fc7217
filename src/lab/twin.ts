import type { Command } from "../protocol/command.ts";
import type { ModSet } from "../protocol/mods.ts";
import { modOrigin, type Problem, problemAt } from "../protocol/problem.ts";
import { sameBytes } from "../protocol/same-bytes.ts";
import { apply } from "../runtime/apply.ts";
import { openSaved } from "../runtime/open.ts";
import type { Run } from "../runtime/run.ts";
import { takeSnapshot } from "../runtime/snapshot.ts";
import { firstDifference } from "./difference.ts";

/** A reload changes nothing else that a mod can see. */
const SUSPECT = "Look for a cache() that changes what happens, and not only how soon it is known.";

/** Plays each turn of a run a second time, in a fresh Lua state that knows only the snapshot from before that turn. */
export class Twin {
  private before: Uint8Array;

  constructor(
    private readonly mods: ModSet,
    private readonly run: Run,
  ) {
    this.before = takeSnapshot(run).bytes;
  }

  /** Makes the step that the run has just made, and gives problems if the two worlds then differ. */
  follow(command: Command): Problem[] {
    const { run } = this;
    const { report, run: twin } = openSaved(this.mods, this.before, false);
    if (twin === undefined) return [...report.problems];
    apply(twin, command);
    const [ours, theirs] = [takeSnapshot(run).bytes, takeSnapshot(twin).bytes];
    if (sameBytes(ours, theirs)) {
      this.before = ours;
      return [];
    }

    const found = firstDifference(run, twin, true);
    const difference = found
      ? `${found.path} is ${found.ours}, but ${found.theirs} after a reload`
      : "saved tables differ in the order of their keys, or in which of them are shared";
    const parted = `the runs part on turn ${run.world.turn}: ${difference}`;
    return [problemAt(found?.origin ?? modOrigin(report.mods.at(-1)?.manifest.id ?? ""), `${parted}. ${SUSPECT}`)];
  }
}
