import { declarationsOf, engineDeclarations } from "../api/declarations.ts";
import type { Catalogue } from "../packs/catalogue.ts";
import type { ViewOptions } from "../protocol/frame.ts";
import type { LoadReport } from "../protocol/mods.ts";
import type { Opened, Simulation } from "../protocol/service.ts";
import { obey } from "../sim/actions/commands.ts";
import { modOf } from "../sim/content/ids.ts";
import { redrawLevel } from "../sim/space/redraw.ts";
import { lookAround } from "../sim/space/senses.ts";
import type { World } from "../sim/world.ts";
import { definitionView, trailOf } from "./definition-view.ts";
import { frameOf } from "./frame.ts";
import { loadSession } from "./load.ts";
import { type Opening, openNew, openSaved } from "./open.ts";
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
    reload(mods, options = {}) {
      const before = running();
      const { bytes, problems } = takeSnapshot(before);
      const { report, run } = openSaved(mods, bytes, options.skipFailed ?? false, (world) => {
        world.failures.clear();
        return !options.redraw || redraw(world);
      });
      if (run === undefined || breaksWhatIsInUse(report, before.world, run.world)) return { report };
      run.world.consequences.drain();
      for (const problem of problems) run.session.output.report(problem);
      return adopt({ report, run }, options);
    },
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

/** A level whose recipe is gone, as a scenario's always is, stays as it is. */
function redraw(world: World): boolean {
  const drawn = world
    .activeLevels()
    .every((level) => !isDefined(world, level.facts.address) || redrawLevel(world, level));
  if (drawn) world.players.forEach(lookAround);
  return drawn;
}

function isDefined({ content }: World, { kind, id }: { readonly kind: string; readonly id: string }): boolean {
  return content.lookUp(kind, id) !== undefined;
}

/** A half-typed record of a data file fails by itself. That must not turn those who live by it into placeholders. */
function breaksWhatIsInUse({ problems }: LoadReport, before: World, after: World): boolean {
  const used = [
    ...[...before.entities.values()].map(({ source }) => source),
    ...before.activeLevels().map(({ facts }) => facts.address),
  ];
  const broken = new Set(problems.filter(({ severity }) => severity === "error").map(({ mod }) => mod));
  return used.some((each) => broken.has(modOf(each.id)) && isDefined(before, each) && !isDefined(after, each));
}
