import type { Session } from "../api/session.ts";
import type { LoadReport, ModSet } from "../protocol/mods.ts";
import type { RecordPart } from "../protocol/record.ts";
import type { Recording } from "../protocol/recording.ts";
import { type Happened, joinHappened, reportsOf, takeHappened } from "./apply.ts";
import type { Loaded } from "./load.ts";
import { loadOneGame, openPart } from "./open.ts";
import type { Run } from "./run.ts";
import { takeSnapshot } from "./snapshot.ts";

/** The world after one step of a record. It holds until the replayer's next call. */
export interface Replayed {
  readonly step: number;
  readonly run: Run;
  readonly mods: ModSet;
  /** Of loading `mods`. */
  readonly report: LoadReport;
  readonly happened: Happened;
}

/** In steps: as far as the fastest speed of watching goes at once. */
const NEAR = 64;

/** A part of a record did not open. */
class ReplayFailed extends Error {
  constructor(readonly report: LoadReport) {
    super(`A recorded game did not open: ${report.problems[0]?.message}`);
  }
}

export interface ReplayOptions {
  /** Go on without the mods that fail to load. */
  readonly skipFailed?: boolean;
  /** Where the game was loaded, load the replay's own world and not the recorded one. For playing under other mods. */
  readonly keepsWorld?: boolean;
  /** A short way forwards is played, even past a snapshot. */
  readonly isWatched?: boolean;
  /** Hears of each Lua state once its mods have loaded, before the game begins in it. */
  readonly onLoad?: (session: Session) => void;
}

/**
 * Plays a record, in a Lua state of its own. For jumps, the state is loaded once for each version of the mods and then
 * takes snapshot after snapshot. Any call but `play` throws if a part does not open.
 */
export class Replayer<Step> {
  /** Grows whenever the world in its Lua state is moved or replaced. */
  generation = 0;
  #state: { readonly mods: ModSet; readonly loaded: Loaded } | undefined;
  #at: Replayed | undefined;

  constructor(
    readonly recording: Recording<Step>,
    private readonly apply: (run: Run, step: Step) => Happened,
    private readonly options: ReplayOptions = { skipFailed: true },
  ) {}

  /**
   * Plays from the beginning to the end with no short cut, or until `each` returns true. `end` holds the problems and
   * printed lines of every step. It is absent if a part did not open, and `report` then says why.
   */
  play(each: (at: Replayed) => boolean | void = () => false): { readonly report: LoadReport; readonly end?: Replayed } {
    try {
      let at = this.begin();
      let all = at.happened;
      while (!each(at) && at.step < this.recording.last) {
        at = this.next(at);
        all = reportsOf(joinHappened(all, at.happened));
      }
      return { report: at.report, end: { ...at, happened: all } };
    } catch (error) {
      if (error instanceof ReplayFailed) return { report: error.report };
      throw error;
    }
  }

  begin(): Replayed {
    const { firstPart } = this.recording;
    return this.#loadIfDue(this.#open(firstPart, firstPart.first));
  }

  next(at: Replayed): Replayed {
    return this.#loadIfDue(this.#apply(at));
  }

  /** Goes to the end of a step, from where it stands or from the nearest snapshot. */
  seek(step: number): Replayed {
    const part = this.recording.partAt(step);
    const earliest = Math.max(this.recording.first, Math.min(part.first, step - (this.options.isWatched ? NEAR : 1)));
    let at = this.#at && this.#at.step >= earliest && this.#at.step <= step ? this.#at : this.#open(part, part.first);
    while (at.step < step) at = this.next(at);
    return at;
  }

  /** Makes one step again. `watch` is called just before it. What it sets up may throw, and so stop the world midway. */
  again(step: number, watch: (session: Session) => void): void {
    const { firstPart } = this.recording;
    const before = step > 0 ? this.seek(step - 1) : undefined;
    this.forgetPosition();
    if (before) watch(before.run.session);
    const at = before ? this.#apply(before) : this.#open(firstPart, 0, watch);
    if (this.#loadAt(at.step)) this.forgetPosition();
  }

  /** Loads these mods now, to spare the first jump the wait. */
  prepare(mods: ModSet, game: string): void {
    if (this.#state?.mods !== mods) this.#load(mods, game);
  }

  /** Call it after changing the world that the replayer last gave, or the recording before that step. */
  forgetPosition(): void {
    this.#at = undefined;
    this.generation++;
  }

  #apply(at: Replayed): Replayed {
    this.forgetPosition();
    const step = at.step + 1;
    return (this.#at = { ...at, step, happened: this.apply(at.run, this.recording.step(step)) });
  }

  #loadAt(step: number): RecordPart<Step> | undefined {
    const part = this.recording.partAt(step);
    return part.first === step && !part.isSeamless && part !== this.recording.firstPart ? part : undefined;
  }

  #loadIfDue(at: Replayed): Replayed {
    const part = this.#loadAt(at.step);
    if (part === undefined) return at;
    const from = this.options.keepsWorld ? { snapshot: takeSnapshot(at.run).bytes } : part.from;
    // The game itself got a new Lua state here.
    this.#state = undefined;
    const loaded = this.#open({ ...part, from }, at.step);
    const happened = { ...joinHappened(at.happened, loaded.happened), effects: at.happened.effects };
    return (this.#at = { ...loaded, happened });
  }

  #open(part: RecordPart<Step>, step: number, watch?: (session: Session) => void): Replayed {
    const { report, run } = openPart(part, this.options.skipFailed ?? false, (mods, game) => {
      const loaded = this.#load(mods, game);
      watch?.(loaded.session);
      return loaded;
    });
    if (run === undefined) throw new ReplayFailed(report);
    return (this.#at = { step, run, mods: part.mods, report, happened: takeHappened(run) });
  }

  #load(mods: ModSet, game: string | undefined): Loaded {
    this.forgetPosition();
    if (this.#state?.mods !== mods) {
      const loaded = loadOneGame(mods, game);
      this.#state = { mods, loaded };
      this.options.onLoad?.(loaded.session);
    }
    return this.#state.loaded;
  }
}
