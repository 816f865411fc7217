import type { Remote } from "comlink";
import type { Command, StartOptions } from "../src/protocol/command.ts";
import type { ApiDeclarations } from "../src/protocol/declarations.ts";
import type { Frame, ViewOptions } from "../src/protocol/frame.ts";
import type { DefinitionView, LoadReport, ModSet, Trail } from "../src/protocol/mods.ts";
import type { Opened, OpenOptions, ReloadOptions, Simulation, Verdict } from "../src/protocol/service.ts";
import type { RunResult, Service } from "./service.ts";
import { spawnWorker } from "./spawn.ts";
import { type LossReason, type Thread, WatchedWorker, WorkerLost } from "./watched-worker.ts";

export { WorkerLost };

/** A worker was lost, and what came of it. */
export interface Incident {
  readonly reason: LossReason;
  /** Whole sentences, for the user. */
  readonly message: string;
  /** The running game is gone. Calls that need one reject until `start` or `restore` opens another. */
  readonly gaveUp: boolean;
}

type Request<T> = (service: Remote<Service>) => Promise<T>;

/** Seconds. The sandbox's budgets stop a mod long before these do. */
const PATIENCE = { command: 30, load: 30, botTurn: 1 };
const LOSSES_IN_A_ROW = 3;
/** A snapshot is taken once replaying would cost as much as this many commands. */
const REPLAY_LIMIT = 200;
const RELOAD_COST = 20;

/**
 * The `Simulation`, in a worker. Calls run in the order they are made. When the worker is lost, the call under way
 * rejects with `WorkerLost`, a new worker is brought to just before that call, and the calls behind it go on.
 */
export class SimulationClient {
  readonly #spawn: () => Thread;
  readonly #onIncident: (incident: Incident) => void;
  readonly #worker: WatchedWorker<Service>;
  readonly #closing = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();
  /** What brings a new worker to the present: a start or a snapshot, then all that followed it. */
  #history: Request<unknown>[] = [];
  #replayCost = 0;
  #game: { readonly mods: ModSet; readonly skipFailed: boolean | undefined } | undefined;
  #losses = 0;
  /** A death while idle, which the next task in the queue mends before it runs. */
  #needsRecovery: WorkerLost | undefined;

  constructor(onIncident: (incident: Incident) => void, spawn: () => Thread = spawnWorker) {
    this.#spawn = spawn;
    this.#onIncident = onIncident;
    this.#worker = new WatchedWorker(spawn, (loss) => {
      this.#needsRecovery = loss;
      this.#inBackground(() => Promise.resolve());
    });
  }

  check(mods: ModSet): Promise<LoadReport> {
    return this.#inOrder(async () => {
      const request: Request<LoadReport> = (service) => service.check(mods);
      const report = await this.#call(request, PATIENCE.load);
      if (!this.#game) this.#history = [request];
      return report;
    });
  }

  start(mods: ModSet, options: StartOptions & OpenOptions): Promise<Opened> {
    return this.#open((service) => service.start(mods, options), mods, options);
  }

  restore(mods: ModSet, snapshot: Uint8Array, options?: OpenOptions): Promise<Opened> {
    return this.#open((service) => service.restore(mods, snapshot, options), mods, options);
  }

  reload(mods: ModSet, options?: ReloadOptions): Promise<Opened> {
    return this.#inGame(async () => {
      const request: Request<Opened> = (service) => service.reload(mods, options);
      const opened = await this.#call(request, PATIENCE.load);
      if (opened.frame) {
        this.#game = { mods, skipFailed: options?.skipFailed };
        this.#record(request, RELOAD_COST);
      }
      return opened;
    });
  }

  command(command: Command, view?: ViewOptions): Promise<Frame> {
    return this.#inGame(async () => {
      const request: Request<Frame> = (service) => service.command(command, view);
      const frame = await this.#call(request, PATIENCE.command);
      this.#record(request, 1);
      return frame;
    });
  }

  view(view?: ViewOptions): Promise<Frame> {
    return this.#inGame(() => this.#call((service) => service.view(view), PATIENCE.command));
  }

  snapshot(): Promise<ReturnType<Simulation["snapshot"]>> {
    return this.#inGame(() => this.#takeSnapshot());
  }

  definitions(kind: string): Promise<DefinitionView[]> {
    return this.#inOrder(() => this.#call((service) => service.definitions(kind), PATIENCE.command));
  }

  trail(kind: string, id: string): Promise<Trail> {
    return this.#inOrder(() => this.#call((service) => service.trail(kind, id), PATIENCE.command));
  }

  declarations(): Promise<ApiDeclarations> {
    return this.#inOrder(() => this.#call((service) => service.declarations(), PATIENCE.command));
  }

  /** Runs on a worker of its own, so the game goes on meanwhile. */
  verify(mods: ModSet, start: StartOptions, turns: number): Promise<Verdict> {
    return this.#aside((service) => service.verify(mods, start, turns), turns);
  }

  /** Runs on a worker of its own, so the game goes on meanwhile. */
  run(mods: ModSet, start: StartOptions, turns: number): Promise<RunResult> {
    return this.#aside((service) => service.run(mods, start, turns), turns);
  }

  /** Ends the workers for good. Pending and later calls reject. */
  close(): void {
    this.#closing.abort();
    this.#worker.stop();
  }

  /** A `step` is made again after a loss. A `leap` cannot be, so the next step is followed by a snapshot. */
  protected request<T>(request: Request<T>, effect: "nothing" | "step" | "leap"): Promise<T> {
    return this.#inGame(async () => {
      const answer = await this.#call(request, PATIENCE.load);
      if (effect === "step") this.#record(request, 1);
      if (effect === "leap") this.#replayCost = REPLAY_LIMIT;
      return answer;
    });
  }

  /** For a request that needs no game, and has no answer. */
  protected configure(request: Request<unknown>): void {
    this.#inBackground(() => this.#call(request, PATIENCE.command));
  }

  #open(request: Request<Opened>, mods: ModSet, options: OpenOptions | undefined): Promise<Opened> {
    return this.#inOrder(async () => {
      const opened = await this.#call(request, PATIENCE.load);
      if (opened.frame) {
        this.#game = { mods, skipFailed: options?.skipFailed };
        this.#history = [request];
        this.#replayCost = 0;
      }
      return opened;
    });
  }

  async #takeSnapshot(): Promise<ReturnType<Simulation["snapshot"]>> {
    const snapshot = await this.#call((service) => service.snapshot(), PATIENCE.load);
    if (this.#game) {
      const { mods, skipFailed } = this.#game;
      this.#history = [(service) => service.restore(mods, snapshot.bytes, { skipFailed })];
      this.#replayCost = 0;
    }
    return snapshot;
  }

  #record(request: Request<unknown>, cost: number): void {
    this.#history.push(request);
    this.#replayCost += cost;
    if (this.#replayCost < REPLAY_LIMIT) return;
    this.#replayCost = 0;
    this.#inBackground(async () => this.#game && this.#takeSnapshot());
  }

  async #call<T>(request: Request<T>, seconds: number): Promise<T> {
    try {
      const answer = await this.#watched(request, seconds);
      this.#losses = 0;
      return answer;
    } catch (error) {
      if (error instanceof WorkerLost) await this.#recover(error);
      throw error;
    }
  }

  #watched<T>(request: Request<T>, seconds: number): Promise<T> {
    if (this.#closing.signal.aborted) return Promise.reject(new WorkerLost("stopped", "The simulation was stopped."));
    return this.#worker.call(request, seconds);
  }

  async #recover({ reason, message }: WorkerLost): Promise<void> {
    let recovered = false;
    while (!recovered && ++this.#losses < LOSSES_IN_A_ROW) recovered = await this.#replay();
    if (this.#closing.signal.aborted) return;
    if (!recovered) {
      this.#game = undefined;
      this.#history = [];
    }
    const sequel = recovered ? "It was started again from just before that." : "It keeps failing, so it was left off.";
    this.#onIncident({ reason, message: `${message} ${sequel}`, gaveUp: !recovered });
  }

  async #replay(): Promise<boolean> {
    try {
      for (const request of this.#history) await this.#watched(request, PATIENCE.load);
      return true;
    } catch {
      return false;
    }
  }

  async #aside<T>(request: Request<T>, turns: number): Promise<T> {
    if (this.#closing.signal.aborted) throw new WorkerLost("stopped", "The simulation was stopped.");
    const worker = new WatchedWorker<Service>(this.#spawn);
    const stop = (): void => worker.stop();
    this.#closing.signal.addEventListener("abort", stop);
    try {
      return await worker.call(request, PATIENCE.load + turns * PATIENCE.botTurn);
    } finally {
      this.#closing.signal.removeEventListener("abort", stop);
      stop();
    }
  }

  #inGame<T>(task: () => Promise<T>): Promise<T> {
    return this.#inOrder(() =>
      this.#game ? task() : Promise.reject(new WorkerLost("stopped", "No game is running.")),
    );
  }

  /** A loss in such a task reaches the user as an incident, and there is no caller to tell. */
  #inBackground(task: () => Promise<unknown>): void {
    this.#inOrder(task).catch(() => undefined);
  }

  #inOrder<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => {
      const loss = this.#needsRecovery;
      this.#needsRecovery = undefined;
      if (loss) await this.#recover(loss);
      return task();
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
