// What can be asked of a screening without changing it.
import { Mistake } from "../../protocol/problem.ts";
import type {
  EntitySummary,
  InspectRoot,
  NodePath,
  OverlayQuery,
  OverlayView,
  Studio,
  ValueNode,
  WhyView,
} from "../../protocol/studio.ts";
import { openNew } from "../../runtime/open.ts";
import { Inspector } from "./inspector.ts";
import { overlaysOf } from "./overlays.ts";
import type { Screening } from "./screening.ts";
import { writeTest } from "./test-writer.ts";
import { goesOf, lastThought, subjectOf } from "./why.ts";

const MOST_CAST = 500;

export function why(screening: Screening, id: number): WhyView | undefined {
  const { recording, replayer, cursor, mods } = screening.timeline;
  const { world } = screening.run;
  const entity = world.entities.get(id);
  const now = entity && subjectOf(world, entity);
  const step = lastThought(recording, cursor, id);
  if (step === undefined) return now && { ...now, goes: [], outdated: false };
  const { subject, goes } = goesOf(replayer, step, id);
  const shown = now ?? subject;
  return shown && { ...shown, goes, outdated: recording.modsOf(step) !== mods };
}

export function inspect(screening: Screening, root: InspectRoot, open: readonly NodePath[]): ValueNode[] {
  const { session, world } = screening.run;
  const inspector = new Inspector(session, (path) => open.includes(path));
  if ("state" in root) return inspector.values(session.states);
  if ("entity" in root) {
    const entity = world.entities.get(root.entity);
    return entity === undefined ? [] : inspector.entity(entity);
  }
  const activation = screening.pause?.stack[root.frame];
  return activation === undefined ? [] : inspector.variables(activation);
}

export function overlays(screening: Screening, query: OverlayQuery): OverlayView {
  return overlaysOf(screening.run, screening.timeline.past(), query);
}

export function entitiesOf({ run: { world } }: Screening): EntitySummary[] {
  const entities = [...world.entities.values()].filter(({ level }) => level === undefined).slice(0, MOST_CAST);
  return entities.map(({ id, fields: { name, glyph, colour } }) => ({ id, name, glyph, colour }));
}

/** The test expects what the newest code makes of the commands, which is what it will be run against. */
export function testOf({ timeline }: Screening, name: string): ReturnType<Studio["writeTest"]> {
  const { recording, cursor, mods } = timeline;
  const options = recording.opening?.options;
  if (options?.stage === undefined || options.stage.setup !== undefined) {
    return { refusal: "Only a stage of the mod can become a test." };
  }
  if (recording.first > 0) return { refusal: "The start of this game is no longer on the timeline. Reset the stage." };
  const { run, report } = openNew(mods, options, false);
  if (run === undefined) return { refusal: report.problems[0]?.message ?? "The stage does not start." };
  const entries = recording.stepsFrom(0).flatMap(({ entry }, step) => (entry && step <= cursor ? entry : []));
  try {
    return { lua: writeTest(run, options.stage, entries, name) };
  } catch (error) {
    if (error instanceof Mistake) return { refusal: error.message };
    throw error;
  }
}
