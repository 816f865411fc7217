// The questions that the Workshop asks about the step that is shown. None changes it.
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
import type { Playback } from "./playback.ts";
import { writeTest } from "./test-writer.ts";
import { goesOf, lastThought, subjectOf } from "./why.ts";

const MOST_ENTITIES = 500;

export function why(playback: Playback, id: number): WhyView | undefined {
  const { recording, replayer, mods } = playback.timeline;
  const { world } = playback.run;
  const entity = world.entities.get(id);
  const now = entity && subjectOf(world, entity);
  const step = lastThought(playback.timeline, id);
  if (step === undefined) return now && { ...now, goes: [], outdated: false };
  const { subject, goes } = goesOf(replayer, step, id);
  const shown = now ?? subject;
  return shown && { ...shown, goes, outdated: recording.modsOf(step) !== mods };
}

export function inspect(playback: Playback, root: InspectRoot, open: readonly NodePath[]): ValueNode[] {
  const { session, world } = playback.run;
  const inspector = new Inspector(session, (path) => open.includes(path));
  if ("state" in root) return inspector.values(session.states);
  if ("entity" in root) {
    const entity = world.entities.get(root.entity);
    return entity === undefined ? [] : inspector.entity(entity);
  }
  const activation = playback.pause?.stack[root.frame];
  return activation === undefined ? [] : inspector.variables(activation);
}

export function overlays(playback: Playback, query: OverlayQuery): OverlayView {
  return overlaysOf(playback.run, playback.timeline.past(), query);
}

export function entitiesOf({ run: { world } }: Playback): EntitySummary[] {
  const entities = [...world.entities.values()].filter(({ level }) => level === undefined).slice(0, MOST_ENTITIES);
  return entities.map(({ id, fields: { name, glyph, colour } }) => ({ id, name, glyph, colour }));
}

/** The test expects what the newest code makes of the commands, which is what it will be run against. */
export function testOf({ timeline }: Playback, name: string): ReturnType<Studio["writeTest"]> {
  const { recording, cursor, mods } = timeline;
  const options = recording.start;
  if (recording.first > 0) return { refusal: "The start of this game is no longer on the timeline. Reset the stage." };
  if (options?.stage === undefined || options.stage.setup !== undefined) {
    return { refusal: "Only a stage of the mod can become a test." };
  }
  const { run, report } = openNew(mods, options, false);
  if (run === undefined) return { refusal: report.problems[0]?.message ?? "The stage does not start." };
  try {
    return { lua: writeTest(run, options.stage, recording.stepsAfter(0).slice(0, cursor), name) };
  } catch (error) {
    if (error instanceof Mistake) return { refusal: error.message };
    throw error;
  }
}
