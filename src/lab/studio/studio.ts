import type { GameRecord } from "../../protocol/record.ts";
import type { RecordingLimits } from "../../protocol/recording.ts";
import type { OpenOptions } from "../../protocol/service.ts";
import type { EntitySummary, Studio, StudioOpened, WorkshopStep } from "../../protocol/studio.ts";
import { createReference } from "../../runtime/reference.ts";
import { takeSnapshot } from "../../runtime/snapshot.ts";
import { Debugger } from "./debugger.ts";
import { dialogueGraph } from "./dialogue-graph.ts";
import { inspect } from "./inspector.ts";
import { overlaysOf } from "./overlays.ts";
import { profilerOf } from "./profiler.ts";
import { Playback } from "./playback.ts";
import { testOf } from "./test-writer.ts";
import { Timeline } from "./timeline.ts";
import { why } from "./why.ts";

const MOST_ENTITIES = 500;

/** The simulation of the Workshop: it records, rewinds, explains and debugs. */
export function createStudio(limits?: Partial<RecordingLimits>): Studio {
  const debugging = new Debugger();
  let current: Playback | undefined;

  const running = (): Playback => {
    if (current === undefined) throw new Error("No game is running.");
    return current;
  };
  const open = (record: GameRecord<WorkshopStep>, options: OpenOptions = {}): StudioOpened => {
    const { report, timeline } = Timeline.open(record, options, limits);
    if (timeline === undefined) return { report };
    current = new Playback(timeline, debugging);
    return { report, frame: current.begin(options) };
  };

  return {
    ...createReference(() => current?.timeline.head.session.content),
    open,
    start: (mods, start) => open([{ mods, from: { start }, steps: [] }], start),
    restore: (mods, snapshot, options) => open([{ mods, from: { snapshot }, steps: [] }], options),
    reload: (mods, options = {}) => running().edit(mods, options),
    command: (step, view) => running().command(step, { player: "player" in step ? step.player : undefined, ...view }),
    view: (view) => running().frame(view),
    snapshot: () => takeSnapshot(running().timeline.head),
    advance: (driver, view) => running().advance(driver, view),
    seek: (step, view) => running().seek(step, view),
    pin: (step, view) => running().pin(step, view),
    setBreakpoints: (breakpoints) => void (debugging.breakpoints = breakpoints),
    debug: (move, view, driver = "waits") => running().debug(move, view, driver),
    evaluate: (snippet, view) => running().evaluate(snippet, view),
    why: (entity) => why(running(), entity),
    inspect: (root, open) => inspect(running().run, running().pause, root, open),
    overlays: (query) => overlaysOf(running().run, running().timeline.past(), query),
    dialogueGraph: (id) => dialogueGraph(running().timeline.head.session.content, id),
    entities: () => entitiesOf(running()),
    profile: () => profilerOf(running().timeline.head.session).view(),
    writeTest: (name) => testOf(running().timeline, name),
  };
}

function entitiesOf({ run: { world } }: Playback): EntitySummary[] {
  const entities = [...world.entities.values()].filter(({ level }) => level === undefined).slice(0, MOST_ENTITIES);
  return entities.map(({ id, fields: { name, glyph, colour } }) => ({ id, name, glyph, colour }));
}
