import type { ViewOptions } from "../protocol/frame.ts";
import type { Opened, Simulation } from "../protocol/service.ts";
import { obey } from "../sim/actions/commands.ts";
import { frameOf } from "./frame.ts";
import { type Opening, openNew, openSaved } from "./open.ts";
import { createReference } from "./reference.ts";
import { reopen } from "./reopen.ts";
import type { Run } from "./run.ts";
import { takeSnapshot } from "./snapshot.ts";

/** The one facade of the engine, for the worker and the command line alike. */
export function createSimulation(): Simulation {
  let current: Run | undefined;

  const running = (): Run => {
    if (current === undefined) throw new Error("No game is running.");
    return current;
  };
  const adopt = ({ report, run }: Opening, view: ViewOptions | undefined, isNew = false): Opened => {
    if (run === undefined) return { report };
    current = run;
    return { report, frame: frameOf(run, view, { isNew }) };
  };

  return {
    ...createReference(() => current?.session.content),
    start: (mods, options) => adopt(openNew(mods, options, options.skipFailed ?? false), options, true),
    restore: (mods, snapshot, options) => adopt(openSaved(mods, snapshot, options?.skipFailed ?? false), options),
    reload: (mods, options = {}) => adopt(reopen(running(), mods, options), options),
    command(command, view) {
      const run = running();
      return frameOf(run, { player: command.player, ...view }, obey(run.world, command));
    },
    view: (view) => frameOf(running(), view),
    snapshot: () => takeSnapshot(running()),
  };
}
