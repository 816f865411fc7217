import { modOf } from "../protocol/ids.ts";
import type { LoadReport, ModSet } from "../protocol/mods.ts";
import type { ReloadOptions } from "../protocol/service.ts";
import { redrawLevel } from "../sim/space/redraw.ts";
import { lookAround } from "../sim/space/senses.ts";
import type { World } from "../sim/world.ts";
import { forgetFailures } from "../sim/time/timers.ts";
import { loadOneGame, type Opening, openSaved } from "./open.ts";
import type { Run } from "./run.ts";
import { takeSnapshot } from "./snapshot.ts";

/** Moves a game, or an earlier snapshot of it, to edited mods. `before` is left as it was. */
export function reopen(before: Run, mods: ModSet, options: ReloadOptions, earlier?: Uint8Array): Opening {
  const { bytes, problems } = earlier === undefined ? takeSnapshot(before) : { bytes: earlier, problems: [] };
  const { report, run } = openSaved(mods, bytes, options.skipFailed ?? false, loadOneGame, (world) => {
    forgetFailures(world);
    return !options.redraw || redraw(world);
  });
  if (run === undefined || breaksWhatIsInUse(report, before.world, run.world)) return { report };
  run.world.consequences.drain();
  for (const problem of problems) run.session.output.report(problem);
  return { report, run };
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
