import type { Fight, Matchup, MatchupRefusal } from "../src/protocol/arena.ts";
import type { TestResult } from "../src/protocol/mod-tests.ts";
import type { ModSet } from "../src/protocol/mods.ts";
import type { Problem } from "../src/protocol/problem.ts";
import type { ToolsService } from "./tools-service.ts";
import { type Thread, WatchedWorker, WorkerLost } from "./watched-worker.ts";

export { WorkerLost };

/** Seconds. The sandbox's budgets stop a mod long before these do. */
const PATIENCE = { load: 30, check: 120, fight: 120, testFile: 300 };
/** A batch should take about this long, so that progress shows and no worker is left with a long tail. */
const BATCH_MS = 150;
const LARGEST_BATCH = 50;

function spawnWorker(): Thread {
  return new Worker(new URL("./tools-entry.ts", import.meta.url), { type: "module", name: "tools" });
}

/** Tests and checks mods, in a worker of its own that starts with the first call. Make one call at a time. */
export class ToolsClient {
  readonly #worker: WatchedWorker<ToolsService>;

  constructor(spawn = spawnWorker) {
    this.#worker = new WatchedWorker(spawn);
  }

  test(mods: ModSet, mod: string, file: string): Promise<TestResult[]> {
    return this.#worker.call((service) => service.test(mods, mod, file), PATIENCE.testFile);
  }

  /** What `tallow check` finds besides the problems of loading. */
  check(mods: ModSet, id: string): Promise<readonly Problem[]> {
    return this.#worker.call((service) => service.check(mods, id), PATIENCE.check);
  }

  /** Ends the worker. A call under way rejects. */
  stop(): void {
    this.#worker.stop();
  }
}

export interface Series {
  readonly mods: ModSet;
  readonly matchup: Matchup;
  readonly fights: number;
}

/** Shares a series of fights among workers, which stay warm for the next series. Run one at a time. */
export class ArenaPool {
  readonly #workers: readonly WatchedWorker<ToolsService>[];
  #stops = 0;

  constructor(size: number, spawn = spawnWorker) {
    this.#workers = Array.from({ length: size }, () => new WatchedWorker(spawn));
  }

  /**
   * `onProgress` gets the first fights of the series, with no gap, so that short fights are not over-counted in a
   * result that is cut short. Rejects with `WorkerLost`.
   */
  async run(series: Series, onProgress: (fights: readonly Fight[]) => void): Promise<MatchupRefusal | undefined> {
    const { mods, matchup, fights } = series;
    const stops = this.#stops;
    const batches = new Map<number, Fight[]>();
    let done: readonly Fight[] = [];
    let next = 0;
    let toldAt = -Infinity;
    let refusal: MatchupRefusal | undefined;

    const work = async (worker: WatchedWorker<ToolsService>): Promise<void> => {
      await worker.call((service) => service.load(mods), PATIENCE.load);
      for (let size = 1; next < fights && refusal === undefined && stops === this.#stops;) {
        const [first, count, began] = [next, Math.min(size, fights - next), performance.now()];
        next += count;
        const batch = await worker.call<Fight[] | MatchupRefusal>(
          (service) => service.fight(matchup, first, count),
          PATIENCE.fight * count,
        );
        if ("refusal" in batch) return void (refusal = batch);
        const fitting = Math.floor((count * BATCH_MS) / (performance.now() - began + 1));
        size = Math.max(1, Math.min(fitting, 4 * count, LARGEST_BATCH));
        batches.set(first, batch);
        for (let ready; (ready = batches.get(done.length));) done = [...done, ...ready];
        // The page draws its charts anew each time, however many workers there are.
        if (done.length < fights && performance.now() < toldAt + BATCH_MS) continue;
        toldAt = performance.now();
        onProgress(done);
      }
    };
    try {
      await Promise.all(this.#workers.map(work));
    } catch (error) {
      if (stops === this.#stops) this.stop();
      throw error;
    }
    return refusal;
  }

  /** Ends the workers. A series under way rejects. */
  stop(): void {
    this.#stops++;
    for (const worker of this.#workers) worker.stop();
  }
}
