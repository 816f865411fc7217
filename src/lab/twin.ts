import type { Variable } from "../lua/contract.ts";
import type { Command } from "../protocol/command.ts";
import type { ModSet } from "../protocol/mods.ts";
import { modOrigin, type Problem, problemAt } from "../protocol/problem.ts";
import { sameBytes } from "../protocol/same-bytes.ts";
import { apply } from "../runtime/apply.ts";
import { savedTables } from "../runtime/held-values.ts";
import { openSaved } from "../runtime/open.ts";
import type { Run } from "../runtime/run.ts";
import { takeSnapshot } from "../runtime/snapshot.ts";
import { firstDifference } from "./difference.ts";

/** More suspects than this would bury the one that matters. */
const MOST_SUSPECTS = 5;
const UNSAVED = "has changed since loading, and is not saved. Keep it in state, data or memory.";
const NO_SUSPECT = "No local or global has changed; look for something that could not be saved.";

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

    const found = firstDifference(run, twin);
    const difference = found
      ? `${found.path} is ${found.ours}, but ${found.theirs} after a reload`
      : "saved tables differ in the order of their keys, or in which of them are shared";
    const parted = `the runs part on turn ${run.world.turn}: ${difference}`;
    const suspects = this.changedVariables().slice(0, MOST_SUSPECTS);
    const lastMod = modOrigin(report.mods.at(-1)?.manifest.id ?? "");
    if (suspects.length === 0) return [problemAt(lastMod, `${parted}. ${NO_SUSPECT}`)];
    return suspects.map(({ origin, scope, name }) => problemAt(origin, `${parted}. The ${scope} "${name}" ${UNSAVED}`));
  }

  /** The variables of the long run that a fresh load does not have, or has with another value. */
  private changedVariables(): Variable[] {
    const { run: fresh } = openSaved(this.mods, takeSnapshot(this.run).bytes, false);
    const digests = new Map(variablesOf(fresh).map(({ key, digest }) => [key, digest]));
    return variablesOf(this.run).filter(({ key, digest }) => digests.get(key) !== digest);
  }
}

function variablesOf(run: Run | undefined): Variable[] {
  if (run === undefined) return [];
  const { sandbox } = run.session;
  return sandbox.variables([...savedTables(run.session)].filter((table) => sandbox.isTable(table)));
}
