import { batch, signal } from "@preact/signals";
import type { Fight, MatchupRefusal } from "../../../../src/protocol/arena.ts";
import { type ArenaPool, type Series, WorkerLost } from "../../../../worker/tools-client.ts";

/** A series, and how far it has got. */
export interface SeriesResult {
  readonly series: Series;
  readonly fights: readonly Fight[];
  /** Why it is no longer running, as a sentence. */
  readonly ending?: string;
}

const MOST_KEPT = 12;

/** Runs series of fights, and keeps the last few to compare with. */
export class SeriesRunner {
  readonly current = signal<SeriesResult | undefined>(undefined);
  /** The same sides, under the last version of the mods that differs from the current result's. */
  readonly before = signal<SeriesResult | undefined>(undefined);
  readonly refusal = signal<MatchupRefusal | undefined>(undefined);
  readonly #pool: ArenaPool;
  /** Newest first. */
  #finished: readonly SeriesResult[] = [];

  constructor(pool: ArenaPool) {
    this.#pool = pool;
  }

  get isRunning(): boolean {
    return this.current.value !== undefined && this.current.value.ending === undefined;
  }

  /** Two series are of one version of the mods when they hold the same list of them. */
  async start(series: Series): Promise<void> {
    this.cancel();
    let result: SeriesResult = { series, fights: [] };
    const update = (change: Partial<SeriesResult>): void => {
      if (this.current.peek() === result) this.current.value = result = { ...result, ...change };
    };
    batch(() => {
      this.current.value = result;
      this.before.value = this.#finished.find(
        (old) => isRematch(old.series, series) && !isSameCode(old.series, series),
      );
      this.refusal.value = undefined;
    });
    try {
      const refusal = await this.#pool.run(series, (fights) => update({ fights }));
      if (this.current.peek() !== result) return;
      if (refusal) return this.#refuse(refusal);
      update({ ending: "Done." });
      this.#finished = [result, ...this.#finished].slice(0, MOST_KEPT);
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      update({ ending: error.message });
    }
  }

  /** The fights so far stay displayed. */
  cancel(): void {
    const result = this.current.peek();
    if (result === undefined || result.ending !== undefined) return;
    this.current.value = { ...result, ending: "Cancelled." };
    this.#pool.stop();
  }

  /** Cancels, and ends even idle workers. */
  stop(): void {
    this.cancel();
    this.#pool.stop();
  }

  clear(): void {
    this.stop();
    this.#finished = [];
    this.#refuse(undefined);
  }

  #refuse(refusal: MatchupRefusal | undefined): void {
    batch(() => {
      this.current.value = this.before.value = undefined;
      this.refusal.value = refusal;
    });
  }
}

function isRematch({ matchup: a }: Series, { matchup: b }: Series): boolean {
  return a.turns === b.turns && a.sides.every((side, index) => side === b.sides[index]);
}

function isSameCode(a: Series, b: Series): boolean {
  return a.mods.mods === b.mods.mods;
}
