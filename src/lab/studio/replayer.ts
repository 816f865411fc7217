import type { Session } from "../../api/session.ts";
import { gameOf } from "../../api/worlds.ts";
import type { ModSet } from "../../protocol/mods.ts";
import { loadOneGame } from "../../runtime/open.ts";
import { type Run, startRun } from "../../runtime/run.ts";
import { readSnapshot, restoreRun } from "../../runtime/snapshot.ts";
import { stateKeeper } from "../../runtime/state-keeper.ts";
import { perform } from "./entry.ts";
import type { Recording } from "./recording.ts";
import type { Step } from "./step.ts";

interface Bench {
  readonly mods: ModSet;
  readonly session: Session;
  readonly resetStates: () => void;
}

/**
 * Makes recorded steps again in a Lua state of its own, so that nothing done to study them touches the game. The state
 * is loaded once for each version of the mods, and then takes snapshot after snapshot.
 */
export class Replayer {
  /** Grows whenever the world in its Lua state is moved or replaced. */
  generation = 0;
  #bench: Bench | undefined;
  #at: { readonly run: Run; readonly index: number; readonly step: Step } | undefined;

  constructor(
    private readonly recording: Recording,
    private readonly game: string,
  ) {}

  /** The world after a step. It holds until the next call. */
  after(index: number): Run {
    const { recording } = this;
    const mark = recording.markAt(index);
    const at = this.#at;
    const isOnTheWay =
      at !== undefined &&
      at.index >= mark.step &&
      at.index <= index &&
      at.step === recording.step(at.index) &&
      this.#bench?.mods === mark.mods;
    if (isOnTheWay && at.index === index) return at.run;
    const run = isOnTheWay ? at.run : this.#restore(mark.mods, mark.bytes);
    for (let step = (isOnTheWay ? at.index : mark.step) + 1; step <= index; step++) this.#perform(run, step);
    return this.#arrive(run, index);
  }

  /** Makes one step again. `watch` is called just before it. What it sets up may throw, and so stop the world midway. */
  again(index: number, watch: (session: Session) => void): Run {
    const { opening } = this.recording;
    if (index > 0 || opening === undefined) {
      const run = this.after(index - 1);
      this.spoil();
      watch(run.session);
      this.#perform(run, index);
      return this.#arrive(run, index);
    }
    const session = this.#session(opening.mods);
    watch(session);
    const run = startRun(session, gameOf(session.content, this.game), opening.options);
    if (run === undefined) throw new Error("The game did not start as it had before.");
    return this.#arrive(run, 0);
  }

  /** Loads these mods now, to spare the first jump the wait. */
  prepare(mods: ModSet): void {
    if (this.#bench?.mods !== mods) this.#session(mods);
  }

  /** The world that it last gave may have been changed. */
  spoil(): void {
    this.#at = undefined;
    this.generation++;
  }

  #perform(run: Run, index: number): void {
    const { entry } = this.recording.step(index);
    for (const { effects } of run.world.players) effects.length = 0;
    if (entry !== undefined) perform(run, entry);
  }

  #arrive(run: Run, index: number): Run {
    this.spoil();
    this.#at = { run, index, step: this.recording.step(index) };
    // These were told when the step was first made.
    run.session.output.take();
    return run;
  }

  #restore(mods: ModSet, bytes: Uint8Array): Run {
    const session = this.#session(mods);
    const run = restoreRun(session, gameOf(session.content, this.game), readSnapshot(bytes), () => true);
    if (run === undefined) throw new Error("A recorded snapshot did not open.");
    return run;
  }

  #session(mods: ModSet): Session {
    this.spoil();
    if (this.#bench?.mods !== mods) {
      const { session } = loadOneGame(mods, this.game);
      this.#bench = { mods, session, resetStates: stateKeeper(session) };
    }
    this.#bench.resetStates();
    return this.#bench.session;
  }
}
