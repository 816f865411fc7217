import type { StartOptions } from "../../protocol/command.ts";
import { modOf } from "../../protocol/ids.ts";
import type { LoadReport, ModSet } from "../../protocol/mods.ts";
import { type GameRecord, type Progress, reportedParts, TIMELINE_STEPS } from "../../protocol/record.ts";
import { Recording, type RecordingLimits } from "../../protocol/recording.ts";
import type { OpenOptions, ReloadOptions } from "../../protocol/service.ts";
import type { Moment, TimelineView, WorkshopStep } from "../../protocol/studio.ts";
import { type Happened, joinHappened, NOTHING_HAPPENED, reportsOf, takeHappened } from "../../runtime/apply.ts";
import type { Loaded } from "../../runtime/load.ts";
import { loadOneGame, openNew, openSaved } from "../../runtime/open.ts";
import { reopen } from "../../runtime/reopen.ts";
import { Replayer } from "../../runtime/replayer.ts";
import type { Run } from "../../runtime/run.ts";
import { takeSnapshot } from "../../runtime/snapshot.ts";
import { withSharedFiles } from "./mod-sets.ts";
import type { Past } from "./overlays.ts";
import { profilerOf } from "./profiler.ts";
import { type StepSummary, summarise } from "./step-summary.ts";
import { applyInWorkshop, type StudioReplayer } from "./workshop-steps.ts";

interface Pin {
  readonly step: number;
  /** The world there as it was when it was pinned. At the start there is none, as the start itself is made again. */
  readonly snapshot: Uint8Array | undefined;
  /** The steps from the pin on, as they went before the first edit. */
  before?: StepSummary[];
}

/** With snapshots much further apart a jump would drag, so the oldest steps go instead. */
const TIMELINE_LIMITS: RecordingLimits = { steps: TIMELINE_STEPS, bytes: 64 << 20, edits: 200, kept: 0, spacing: 8 };
/** How many steps of a monster's old path are drawn. */
const TRAIL = 40;
/** In steps. The second Lua state is loaded ahead for a game that runs on, but not after every edit. */
const PREPARE_EVERY = 64;

/** A game that can be rewound. The head is the real game, at the last step; every other step is made again on demand. */
export class Timeline {
  recording: Recording<WorkshopStep>;
  replayer: StudioReplayer;
  /** The newest version, which the head runs. */
  mods: ModSet;
  head: Run;
  /** The step that is shown. */
  cursor = 0;
  /** One for each step of the recording, from its first. */
  #summaries: StepSummary[] = [];
  #pin: Pin | undefined;
  /** The head before the edits since its last step. Each edit starts from it, so an undo brings back what one dropped. */
  #unedited: Uint8Array | undefined;
  #happened = NOTHING_HAPPENED;
  #progress: Progress<WorkshopStep> | undefined;

  private constructor(
    run: Run,
    mods: ModSet,
    start: StartOptions | undefined,
    private readonly limits: Partial<RecordingLimits> | undefined,
  ) {
    [this.head, this.mods] = [run, mods];
    [this.recording, this.replayer] = this.#begin(start);
  }

  /** Plays a record onto a new timeline, and shows its end. There is none if the record does not open. */
  static open(
    record: GameRecord<WorkshopStep>,
    { skipFailed }: OpenOptions,
    limits?: Partial<RecordingLimits>,
  ): { readonly report: LoadReport; readonly timeline?: Timeline } {
    // What the timeline would drop again need not be played.
    const source = new Recording(reportedParts(record, TIMELINE_STEPS));
    let timeline: Timeline | undefined;
    const append = (_: Run, step: WorkshopStep): Happened => {
      if (timeline) timeline.#append(step);
      return NOTHING_HAPPENED;
    };
    const player = new Replayer(source, append, { skipFailed, onLoad: profilerOf });
    const { report, end } = player.play(({ run, mods, happened }) => {
      if (run === timeline?.head) return;
      if (timeline) timeline.#goOn(run, mods, timeline.recording.last);
      const start = !timeline && source.firstPart.mods === mods ? source.start : undefined;
      timeline ??= new Timeline(run, mods, start, limits);
      timeline.#note(happened, start && 0);
    });
    if (!end || !timeline) return { report };
    timeline.cursor = timeline.recording.last;
    if (timeline.cursor > 0) timeline.#happened = reportsOf(timeline.#happened);
    return { report, timeline };
  }

  get shown(): Run {
    return this.cursor === this.recording.last ? this.head : this.replayer.seek(this.cursor).run;
  }

  summary(step: number): StepSummary | undefined {
    return this.#summaries[step - this.recording.first];
  }

  view(): TimelineView {
    const { recording } = this;
    const { step, before } = this.#pin ?? {};
    const now = before === undefined || step === undefined ? [] : this.#summariesFrom(step);
    const place = now.findIndex(({ digest }, index) => digest !== (before?.[index]?.digest ?? digest));
    return {
      first: this.#moment(recording.first),
      last: this.#moment(recording.last),
      shown: this.#moment(this.cursor),
      edits: recording.edits,
      ...(step !== undefined && { pin: this.#moment(step) }),
      ...(before && { replay: place < 0 ? {} : { differs: this.#moment((step ?? 0) + place) } }),
    };
  }

  past(): Past {
    const { step = this.recording.first, before = [] } = this.#pin ?? {};
    const from = Math.min(this.cursor, Math.max(step, this.cursor - TRAIL));
    const count = this.cursor - from + 1;
    const steps = this.#summariesFrom(from).slice(0, count);
    return { steps, before: from < step ? [] : before.slice(from - step, from - step + count) };
  }

  /** What has happened to the head since this was last called. */
  takeNews(): { readonly happened: Happened; readonly progress: Progress<WorkshopStep> | undefined } {
    const news = { happened: this.#happened, progress: this.#progress };
    [this.#happened, this.#progress] = [NOTHING_HAPPENED, undefined];
    return news;
  }

  /**
   * Makes a new step after the one shown, in place of any that followed, and tells whether it was recorded. One for which
   * `isIdle` holds is not.
   */
  extend(step: WorkshopStep, isIdle: (happened: Happened) => boolean, make = applyInWorkshop): boolean {
    const isBranch = this.cursor < this.recording.last;
    if (isBranch) this.#branch();
    const { last } = this.recording;
    this.#append(step, make, isIdle);
    this.cursor = this.recording.last;
    // Progress that is not yet taken is of an earlier step, and can tell of only one.
    if (isBranch || this.#progress) this.#progress = { snapshot: takeSnapshot(this.head).bytes };
    else if (this.cursor > last) this.#progress = { step };
    const isDue = this.cursor % PREPARE_EVERY === PREPARE_EVERY - 1;
    if (isDue) this.replayer.prepare(this.mods, modOf(this.head.world.game.id));
    return this.cursor > last;
  }

  /** Pins a step, or with none lets go. What ran under older code after it is made again under the newest. */
  pin(step: number | undefined): void {
    this.#pin = step === undefined ? undefined : this.#pinAt(this.recording.clamp(step));
    if (this.#pin === undefined) return;
    const { recording, mods } = this;
    const from = Math.max(recording.firstRunnable, this.#pin.snapshot ? this.#pin.step + 1 : 0);
    if (from > recording.last || recording.modsOf(from) === mods) return;
    const { report, isAdopted } = this.edit(mods, {});
    if (!isAdopted) this.#note({ ...NOTHING_HAPPENED, problems: report.problems });
  }

  /** Moves to edited mods. A rewound game is pinned where it stands. If the mods do not load, all stays as it was. */
  edit(edited: ModSet, options: ReloadOptions, isPaused = false): { report: LoadReport; isAdopted: boolean } {
    const mods = withSharedFiles(this.mods, edited);
    const isRewound = isPaused || this.cursor < this.recording.last;
    const pin = this.#pin ?? (isRewound ? this.#pinAt(this.cursor) : undefined);
    const start = pin && pin.snapshot === undefined ? this.recording.start : undefined;
    const from = pin ? pin.snapshot : (this.#unedited ?? takeSnapshot(this.head).bytes);
    const { report, run } = start
      ? openNew(mods, start, options.skipFailed ?? false, loadProfiled)
      : reopen(this.head, mods, options, from);
    if (run === undefined) return { report, isAdopted: false };

    const steps = pin ? this.recording.stepsAfter(pin.step) : [];
    if (pin) pin.before ??= this.#summariesFrom(pin.step);
    this.#pin = pin;
    [this.head, this.mods] = [run, mods];
    if (start) [this.recording, this.replayer] = this.#begin(start);
    else this.#goOn(run, mods, pin?.step ?? this.recording.last);
    this.#note(takeHappened(run), start && 0);
    for (const step of steps) this.#append(step);
    this.#unedited = pin ? undefined : from;
    this.#happened = reportsOf(this.#happened);
    this.#progress = { snapshot: this.snapshot() };
    this.cursor = this.recording.clamp(this.cursor);
    return { report, isAdopted: true };
  }

  /** Of the head. */
  snapshot(): Uint8Array {
    const { from, steps } = this.recording.lastPart;
    return steps.length === 0 && "snapshot" in from ? from.snapshot : takeSnapshot(this.head).bytes;
  }

  #moment(step: number): Moment {
    return { step, turn: this.summary(step)?.turn ?? 0 };
  }

  #summariesFrom(step: number): StepSummary[] {
    return this.#summaries.slice(step - this.recording.first);
  }

  #pinAt(step: number): Pin {
    if (step === 0 && this.recording.start) return { step, snapshot: undefined };
    const run = step === this.recording.last ? this.head : this.replayer.seek(step).run;
    return { step, snapshot: takeSnapshot(run).bytes };
  }

  #begin(start: StartOptions | undefined): [Recording<WorkshopStep>, StudioReplayer] {
    const { head: run, mods } = this;
    this.#summaries = [summarise(run).summary];
    const snapshot = takeSnapshot(run).bytes;
    const part = { mods, from: start ? { start } : { snapshot }, steps: [] };
    const recording = new Recording<WorkshopStep>([part], { ...TIMELINE_LIMITS, ...this.limits });
    recording.addSnapshot(snapshot);
    return [recording, new Replayer(recording, applyInWorkshop)];
  }

  /** Makes a game that was loaded from the world at a step the head. */
  #goOn(run: Run, mods: ModSet, step: number): void {
    [this.head, this.mods] = [run, mods];
    this.#unedited = undefined;
    profilerOf(run.session);
    this.recording.cut(step);
    this.#summaries.length = step - this.recording.first + 1;
    this.#addSnapshot(mods);
    this.replayer.forgetPosition();
  }

  #append(step: WorkshopStep, make = applyInWorkshop, isIdle?: (happened: Happened) => boolean): void {
    const { head, recording } = this;
    const { summary, happened } = summarise(head, () => make(head, step));
    const isStep = !isIdle?.(happened);
    if (isStep) {
      this.#unedited = undefined;
      recording.append(step, summary.spots.byteLength);
      this.#summaries.push(summary);
      if (recording.isSnapshotDue) this.#addSnapshot();
    }
    this.#note(happened, isStep ? recording.last : undefined);
  }

  /** An error that is told with its step can be stopped on in the debugger. */
  #note(happened: Happened, step?: number): void {
    const problems = happened.problems.map((each) => (each.severity === "error" ? { ...each, step } : each));
    this.#happened = joinHappened(this.#happened, { ...happened, problems });
  }

  #addSnapshot(loaded?: ModSet): void {
    const { first } = this.recording;
    this.recording.addSnapshot(takeSnapshot(this.head).bytes, loaded);
    this.#summaries.splice(0, this.recording.first - first);
    if (this.#pin !== undefined && this.#pin.step < this.recording.first) this.#pin = undefined;
  }

  /** The step that is shown becomes the head, under the newest mods or, if they cannot open it, under its own. */
  #branch(): void {
    const { bytes } = takeSnapshot(this.shown);
    for (const mods of [this.mods, this.recording.partAt(this.cursor).mods]) {
      const { run } = openSaved(mods, bytes, true);
      if (run === undefined) continue;
      this.#goOn(run, mods, this.cursor);
      const pin = this.#pin;
      if (pin !== undefined && pin.step > this.cursor) this.#pin = undefined;
      else pin?.before?.splice(this.cursor - pin.step + 1);
      return;
    }
    throw new Error("A recorded snapshot did not open.");
  }
}

/** So that the profile has the start of the game too. */
function loadProfiled(mods: ModSet, game: string | undefined): Loaded {
  const loaded = loadOneGame(mods, game);
  profilerOf(loaded.session);
  return loaded;
}
