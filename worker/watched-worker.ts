import { type Endpoint, type Remote, wrap } from "comlink";

/** As much of a `Worker` as is needed to talk to it, hear it fail and end it. */
export type Thread = Endpoint & Pick<Worker, "terminate">;

/** `stopped` is the caller's own doing. `threw` is a bug in Tallow, as no mod can make the simulation throw. */
export type LossReason = "hung" | "died" | "threw" | "stopped";

/** A call will get no answer, and its worker is gone. */
export class WorkerLost extends Error {
  readonly reason: LossReason;

  constructor(reason: LossReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

const TICKS_A_SECOND = 2;
/** A worker's first answer also waits for its script to arrive. */
const SECONDS_TO_START = 30;

interface Running<Api> {
  readonly thread: Thread;
  readonly api: Remote<Api>;
  /** Rejects each call that awaits an answer, as comlink's own promises never settle once a worker has ended. */
  readonly waiting: Set<(loss: WorkerLost) => void>;
  answered: boolean;
}

/**
 * A worker whose every call settles. One that hangs, dies or throws is ended, and the next call starts another.
 * A call's time runs from when it is made, so make one call at a time.
 */
export class WatchedWorker<Api> {
  readonly #spawn: () => Thread;
  readonly #onIdleLoss: ((loss: WorkerLost) => void) | undefined;
  #running: Running<Api> | undefined;

  /** `onIdleLoss` hears of a death that no call was waiting to hear of. */
  constructor(spawn: () => Thread, onIdleLoss?: (loss: WorkerLost) => void) {
    this.#spawn = spawn;
    this.#onIdleLoss = onIdleLoss;
  }

  /** Rejects only with `WorkerLost`. */
  async call<T>(request: (api: Remote<Api>) => Promise<T>, seconds: number): Promise<T> {
    const running = (this.#running ??= this.#start());
    // Ticks are counted and the clock is not read: a laptop asleep or a throttled tab gives fewer ticks, not more.
    let ticks = (seconds + (running.answered ? 0 : SECONDS_TO_START)) * TICKS_A_SECOND;
    const watchdog = setInterval(() => {
      if (--ticks <= 0) this.#lose(running, new WorkerLost("hung", "The simulation stopped answering."));
    }, 1000 / TICKS_A_SECOND);
    let abandon!: (loss: WorkerLost) => void;
    const abandoned = new Promise<never>((_, reject) => (abandon = reject));
    running.waiting.add(abandon);
    try {
      const answer = await Promise.race([abandoned, request(running.api)]);
      running.answered = true;
      return answer;
    } catch (error) {
      if (error instanceof WorkerLost) throw error;
      const loss = new WorkerLost("threw", `The simulation hit a bug in Tallow (${String(error)}).`);
      this.#lose(running, loss);
      throw loss;
    } finally {
      clearInterval(watchdog);
      running.waiting.delete(abandon);
    }
  }

  /** Ends the worker, and with it any work under way. */
  stop(): void {
    if (this.#running) this.#lose(this.#running, new WorkerLost("stopped", "The simulation was stopped."));
  }

  #start(): Running<Api> {
    let thread: Thread;
    try {
      thread = this.#spawn();
    } catch (error) {
      throw new WorkerLost("died", `The simulation could not start (${String(error)}).`);
    }
    const running: Running<Api> = { thread, api: wrap<Api>(thread), waiting: new Set(), answered: false };
    const died = (event: Event): void => {
      if (this.#running !== running) return;
      const detail = "message" in event && typeof event.message === "string" ? ` (${event.message})` : "";
      const loss = new WorkerLost("died", `The simulation crashed${detail}.`);
      this.#lose(running, loss);
      if (running.waiting.size === 0) this.#onIdleLoss?.(loss);
    };
    thread.addEventListener("error", died);
    thread.addEventListener("messageerror", died);
    return running;
  }

  #lose(running: Running<Api>, loss: WorkerLost): void {
    if (this.#running === running) this.#running = undefined;
    running.thread.terminate();
    for (const abandon of running.waiting) abandon(loss);
  }
}
