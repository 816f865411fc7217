import type { Command } from "../protocol/command.ts";
import type { GameRecord } from "../protocol/record.ts";
import { Recording } from "../protocol/recording.ts";
import type { Opened, OpenOptions, Simulation } from "../protocol/service.ts";
import { apply, NOTHING_HAPPENED, takeHappened } from "./apply.ts";
import { frameOf } from "./frame.ts";
import { createReference } from "./reference.ts";
import { reopen } from "./reopen.ts";
import { Replayer } from "./replayer.ts";
import type { Run } from "./run.ts";
import { takeSnapshot } from "./snapshot.ts";

/** The one facade of the engine, for the worker and the command line alike. It takes no command of the Workshop's. */
export function createSimulation(): Simulation {
  let current: Run | undefined;
  /** Of the record that was opened, until the game goes on from it. */
  let replayer: Replayer<Command> | undefined;

  const running = (): Run => {
    if (current === undefined) throw new Error("No game is running.");
    return current;
  };
  const open = (record: GameRecord, options: OpenOptions = {}): Opened => {
    const opened = new Replayer(new Recording(record), apply, { ...options, isWatched: true });
    const { report, end } = opened.play(({ step }) => step === options.step);
    if (end === undefined) return { report };
    [current, replayer] = [end.run, opened];
    return {
      report,
      frame: frameOf(end.run, options, { ...end.happened, isNew: end.step === 0 && !!opened.recording.start }),
    };
  };

  return {
    ...createReference(() => current?.session.content),
    open,
    start: (mods, start) => open([{ mods, from: { start }, steps: [] }], start),
    restore: (mods, snapshot, options) => open([{ mods, from: { snapshot }, steps: [] }], options),
    reload(mods, options = {}) {
      const { report, run } = reopen(running(), mods, options);
      if (run === undefined) return { report };
      [current, replayer] = [run, undefined];
      return { report, frame: frameOf(run, options, takeHappened(run)), snapshot: takeSnapshot(run).bytes };
    },
    command(command, view) {
      replayer = undefined;
      return frameOf(running(), { player: command.player, ...view }, apply(running(), command));
    },
    seek(step, view) {
      if (replayer === undefined) throw new Error("No record is open.");
      const { run, happened } = replayer.seek(replayer.recording.clamp(step));
      current = run;
      return frameOf(run, view, { ...NOTHING_HAPPENED, effects: happened.effects });
    },
    view: (view) => frameOf(running(), view),
    snapshot: () => takeSnapshot(running()),
  };
}
