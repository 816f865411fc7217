import { declarationsOf, engineDeclarations } from "../api/declarations.ts";
import type { Catalogue } from "../packs/catalogue.ts";
import type { ViewOptions } from "../protocol/frame.ts";
import type { Opened, Simulation } from "../protocol/service.ts";
import { obey } from "../sim/actions/commands.ts";
import { definitionView, trailOf } from "./definition-view.ts";
import { frameOf } from "./frame.ts";
import { loadSession } from "./load.ts";
import { type Opening, openNew, openSaved } from "./open.ts";
import { reopen } from "./reopen.ts";
import type { Run } from "./run.ts";
import { takeSnapshot } from "./snapshot.ts";

/** The one facade of the engine, for the worker and the command line alike. */
export function createSimulation(): Simulation {
  let current: Run | undefined;
  let checked: Catalogue | undefined;

  const running = (): Run => {
    if (current === undefined) throw new Error("No game is running.");
    return current;
  };
  const adopt = ({ report, run }: Opening, view: ViewOptions | undefined, isNew = false): Opened => {
    if (run === undefined) return { report };
    current = run;
    return { report, frame: frameOf(run, view, { isNew }) };
  };
  const catalogue = (): Catalogue | undefined => current?.session.content ?? checked;

  return {
    check(mods) {
      const { session, report } = loadSession(mods);
      checked = session.content;
      return report;
    },
    start: (mods, options) => adopt(openNew(mods, options, options.skipFailed ?? false), options, true),
    restore: (mods, snapshot, options) => adopt(openSaved(mods, snapshot, options?.skipFailed ?? false), options),
    reload: (mods, options = {}) => adopt(reopen(running(), mods, options), options),
    command(command, view) {
      const run = running();
      return frameOf(run, { player: command.player, ...view }, obey(run.world, command));
    },
    view: (view) => frameOf(running(), view),
    snapshot: () => takeSnapshot(running()),
    definitions: (kind) => catalogue()?.shelves.get(kind)?.list.map(definitionView) ?? [],
    trail: (kind, id) => trailOf(catalogue()?.lookUp(kind, id)),
    declarations() {
      const loaded = catalogue();
      return loaded === undefined ? engineDeclarations() : declarationsOf(loaded);
    },
  };
}
