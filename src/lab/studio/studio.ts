import type { Command } from "../../protocol/command.ts";
import type { ViewOptions } from "../../protocol/frame.ts";
import type { Studio, StudioFrame, StudioOpened } from "../../protocol/studio.ts";
import { type Opening, openNew, openSaved } from "../../runtime/open.ts";
import { createReference } from "../../runtime/reference.ts";
import { takeSnapshot } from "../../runtime/snapshot.ts";
import { Debugger } from "./debugger.ts";
import { Profiler } from "./profiler.ts";
import { entitiesOf, inspect, overlays, testOf, why } from "./questions.ts";
import type { RecordingLimits } from "./recording.ts";
import { Screening } from "./screening.ts";
import { Timeline } from "./timeline.ts";

/** The simulation of the Workshop: it records, rewinds, explains and debugs. */
export function createStudio(limits?: RecordingLimits): Studio {
  const tracker = new Debugger();
  let current: Screening | undefined;

  const running = (): Screening => {
    if (current === undefined) throw new Error("No game is running.");
    return current;
  };
  const adopt = ({ report }: Opening, timeline: Timeline | undefined, view: ViewOptions | undefined): StudioOpened => {
    if (timeline === undefined) return { report };
    current = new Screening(timeline, tracker);
    return { report, frame: current.begin(view) };
  };
  const command = (given: Command, view?: ViewOptions): StudioFrame =>
    running().command(given, { player: given.player, ...view });

  return {
    ...createReference(() => current?.timeline.head.session.content),
    start(mods, options) {
      let profiler: Profiler | undefined;
      const opening = openNew(mods, options, options.skipFailed ?? false, (session) => {
        profiler = new Profiler(session);
      });
      return adopt(opening, opening.run && new Timeline(opening.run, mods, options, profiler, limits), options);
    },
    restore(mods, snapshot, options) {
      const opening = openSaved(mods, snapshot, options?.skipFailed ?? false);
      return adopt(opening, opening.run && new Timeline(opening.run, mods, undefined, undefined, limits), options);
    },
    reload: (mods, options = {}) => running().edit(mods, options),
    command,
    view: (view) => running().frame(view),
    snapshot: () => takeSnapshot(running().timeline.head),
    advance: (driver, view) => running().advance(driver, view),
    seek: (step, view) => running().seek(step, view),
    pin: (step, view) => running().pin(step, view),
    setBreakpoints: (breakpoints) => void (tracker.breakpoints = breakpoints),
    debug: (move, view) => running().debug(move, view),
    evaluate: (snippet, view) => running().evaluate(snippet, view),
    why: (entity) => why(running(), entity),
    inspect: (root, open) => inspect(running(), root, open),
    overlays: (query) => overlays(running(), query),
    entities: () => entitiesOf(running()),
    profile: () => running().timeline.profiler.view(),
    writeTest: (name) => testOf(running(), name),
  };
}
