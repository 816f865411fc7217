import type { StartOptions } from "../../protocol/command.ts";
import type { LoadReport, ModSet } from "../../protocol/mods.ts";
import type { ReloadOptions } from "../../protocol/service.ts";
import type { TimelineView } from "../../protocol/studio.ts";
import { openNew, openSaved } from "../../runtime/open.ts";
import { reopen } from "../../runtime/reopen.ts";
import type { Run } from "../../runtime/run.ts";
import { takeSnapshot } from "../../runtime/snapshot.ts";
import { modOf } from "../../schema/ids.ts";
import type { Entry } from "./entry.ts";
import { sharing } from "./mod-sets.ts";
import type { Past } from "./overlays.ts";
import { Profiler } from "./profiler.ts";
import { Recording, type RecordingLimits } from "./recording.ts";
import { Replayer } from "./replayer.ts";
import { repeatStep, type Step, stepOf, takeStep } from "./step.ts";

interface Pin {
  readonly step: number;
  /** The world there as it was when it was pinned. At the start there is none, as the start itself is made again. */
  readonly bytes: Uint8Array | undefined;
  /** The steps from the pin on, as they went before the first edit. */
  before?: Step[];
}

/** How many steps of a monster's old path are drawn. */
const TRAIL = 40;
/** In steps. The second Lua state is loaded ahead for a game that runs on, but not after every edit. */
const PREPARE_EVERY = 64;

/** A game that can be rewound. The head is the real game, at the last step; every other step is made again on demand. */
export class Timeline {
  recording: Recording;
  replayer: Replayer;
  /** The newest version, which the head runs. */
  mods: ModSet;
  head: Run;
  profiler: Profiler;
  /** The step that is shown. */
  cursor = 0;
  #pin: Pin | undefined;

  constructor(
    run: Run,
    mods: ModSet,
    options: StartOptions | undefined,
    profiler: Profiler | undefined,
    private readonly limits?: RecordingLimits,
  ) {
    [this.head, this.mods] = [run, mods];
    this.profiler = profiler ?? new Profiler(run.session);
    [this.recording, this.replayer] = this.#begin(options);
  }

  get shown(): Run {
    return this.cursor === this.recording.last ? this.head : this.replayer.after(this.cursor);
  }

  view(): TimelineView {
    const { recording } = this;
    const { step, before } = this.#pin ?? {};
    const now = before === undefined || step === undefined ? [] : recording.stepsFrom(step);
    const place = now.findIndex(({ digest }, index) => digest !== (before?.[index]?.digest ?? digest));
    return {
      first: recording.moment(recording.first),
      last: recording.moment(recording.last),
      shown: recording.moment(this.cursor),
      edits: recording.edits,
      ...(step !== undefined && { pin: recording.moment(step) }),
      ...(before && { replay: place < 0 ? {} : { differs: recording.moment((step ?? 0) + place) } }),
    };
  }

  past(): Past {
    const { step = this.recording.first, before = [] } = this.#pin ?? {};
    const from = Math.min(this.cursor, Math.max(step, this.cursor - TRAIL));
    const count = this.cursor - from + 1;
    const steps = this.recording.stepsFrom(from).slice(0, count);
    return { steps, before: from < step ? [] : before.slice(from - step, from - step + count) };
  }

  /** Makes a new step after the one shown, in place of any that followed. `counts` is false for one that did nothing. */
  extend<Result>(entry: Entry, make: (run: Run, entry: Entry) => Result, counts: (result: Result) => boolean): Result {
    if (this.cursor < this.recording.last) this.#branch();
    const { step, result } = takeStep(this.head, entry, make);
    if (counts(result)) this.#append(step);
    this.cursor = this.recording.last;
    if (this.cursor % PREPARE_EVERY === PREPARE_EVERY - 1) this.replayer.prepare(this.mods);
    return result;
  }

  /** Pins a step, or with none lets go. What ran under older code after it is made again under the newest. */
  pin(step: number | undefined): void {
    this.#pin = step === undefined ? undefined : this.#pinAt(this.recording.clamp(step));
    if (this.#pin === undefined) return;
    const { recording, mods } = this;
    const from = Math.max(recording.firstRunnable, this.#pin.bytes ? this.#pin.step + 1 : 0);
    if (from > recording.last || recording.modsOf(from) === mods) return;
    const { report, isAdopted } = this.edit(mods, {});
    if (!isAdopted) for (const problem of report.problems) this.shown.session.output.report(problem);
  }

  /** Moves to edited mods. A rewound game is pinned where it stands. If the mods do not load, all stays as it was. */
  edit(edited: ModSet, options: ReloadOptions, isPaused = false): { report: LoadReport; isAdopted: boolean } {
    const mods = sharing(this.mods, edited);
    const isRewound = isPaused || this.cursor < this.recording.last;
    const pin = this.#pin ?? (isRewound ? this.#pinAt(this.cursor) : undefined);
    const opening = pin && pin.bytes === undefined ? this.recording.opening : undefined;
    let profiler: Profiler | undefined;
    const { report, run } = opening
      ? openNew(mods, opening.options, options.skipFailed ?? false, (session) => (profiler = new Profiler(session)))
      : reopen(this.head, mods, options, pin?.bytes);
    if (run === undefined) return { report, isAdopted: false };

    const replayed = pin ? this.recording.stepsFrom(pin.step) : [];
    if (pin) pin.before ??= replayed;
    this.#pin = pin;
    this.#adopt(run, mods, profiler);
    if (opening) [this.recording, this.replayer] = this.#begin(opening.options);
    else this.#goOnFrom(pin?.step ?? this.recording.last);
    for (const { entry } of replayed.slice(1)) if (entry !== undefined) this.#append(repeatStep(run, entry));
    for (const { effects } of run.world.players) effects.length = 0;
    this.cursor = this.recording.clamp(this.cursor);
    return { report, isAdopted: true };
  }

  #begin(options: StartOptions | undefined): [Recording, Replayer] {
    const { head, mods } = this;
    const recording = new Recording({ bytes: takeSnapshot(head).bytes, mods }, stepOf(head, undefined), this.limits);
    recording.opening = options && { mods, options };
    return [recording, new Replayer(recording, modOf(head.world.game.id))];
  }

  #pinAt(step: number): Pin {
    if (step === 0 && this.recording.opening) return { step, bytes: undefined };
    return { step, bytes: takeSnapshot(step === this.recording.last ? this.head : this.replayer.after(step)).bytes };
  }

  #adopt(run: Run, mods: ModSet, profiler = new Profiler(run.session)): void {
    [this.head, this.mods, this.profiler] = [run, mods, profiler];
  }

  #goOnFrom(step: number): void {
    this.recording.cut(step);
    this.recording.mark(takeSnapshot(this.head).bytes, this.mods);
    this.replayer.spoil();
  }

  #append(step: Step): void {
    this.recording.append(step, () => takeSnapshot(this.head).bytes);
    if (this.#pin !== undefined && this.#pin.step < this.recording.first) this.#pin = undefined;
  }

  /** The step that is shown becomes the head, under the newest mods or, if they cannot open it, under its own. */
  #branch(): void {
    const { bytes } = takeSnapshot(this.shown);
    for (const mods of [this.mods, this.recording.markAt(this.cursor).mods]) {
      const { run } = openSaved(mods, bytes, true);
      if (run === undefined) continue;
      this.#adopt(run, mods);
      this.#goOnFrom(this.cursor);
      const pin = this.#pin;
      if (pin !== undefined && pin.step > this.cursor) this.#pin = undefined;
      else pin?.before?.splice(this.cursor - pin.step + 1);
      return;
    }
    throw new Error("A recorded snapshot did not open.");
  }
}
