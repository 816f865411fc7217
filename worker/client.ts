import type { Remote } from "comlink";
import type { Command, StartOptions } from "../src/protocol/command.ts";
import type { ApiDeclarations } from "../src/protocol/declarations.ts";
import type { Frame, ViewOptions } from "../src/protocol/frame.ts";
import type { DefinitionView, LoadReport, ModSet, Trail } from "../src/protocol/mods.ts";
import { hasErrors } from "../src/protocol/problem.ts";
import { countSteps, type GameRecord, type Progress } from "../src/protocol/record.ts";
import { Recording, type RecordingLimits } from "../src/protocol/recording.ts";
import type { Opened, OpenOptions, ReloadOptions, Simulation } from "../src/protocol/service.ts";
import type { RunResult, Service } from "./service.ts";
import { spawnWorker } from "./spawn.ts";
import { type LossReason, type Thread, WatchedWorker, WorkerLost } from "./watched-worker.ts";

export { type RunResult, WorkerLost };

/** A worker was lost, and what came of it. */
export interface Incident {
  readonly reason: LossReason;
  /** Whole sentences, for the user. */
  readonly message: string;
  /** The running game is gone. Calls that need one reject until another is opened. */
  readonly gaveUp: boolean;
}

type Request<Step, T> = (service: Remote<Service<Step>>) => Promise<T>;

/** Seconds. The sandbox's budgets stop a mod long before these do. */
const PATIENCE = { command: 30, load: 30, botTurn: 1, replayedStep: 0.05 };
const LOSSES_IN_A_ROW = 3;
/** The most steps that a new worker has to replay. */
const STEPS_A_SNAPSHOT = 200;
/** Enough to bring a lost worker back. */
const LATEST_PART: RecordingLimits = { steps: 0, bytes: Infinity, edits: 0, kept: 0, spacing: 0 };

/**
 * The `Simulation`, in a worker. Calls run in the order they are made. When the worker is lost, the call under way
 * rejects with `WorkerLost`, a new worker is brought to just before that call, and the calls behind it go on.
 */
export class SimulationClient<Step = Command> {
  /** How many of the latest steps one edit or move may play again. */
  protected readonly replayedSteps: number = 0;
  readonly #spawn: () => Thread;
  readonly #onIncident: (incident: Incident) => void;
  readonly #worker: WatchedWorker<Service<Step>>;
  readonly #closing = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();
  /** Of the running game. Its last part brings a new worker to the present. */
  #recording: Recording<Step> | undefined;
  /** The mods that were last checked, which `definitions` describes while no game runs. */
  #checked: ModSet | undefined;
  #losses = 0;
  /** A death while idle, which the next task in the queue mends before it runs. */
  #needsRecovery: WorkerLost | undefined;
  #hasGivenUp = false;

  constructor(onIncident: (incident: Incident) => void, spawn: () => Thread = spawnWorker) {
    this.#spawn = spawn;
    this.#onIncident = onIncident;
    this.#worker = new WatchedWorker(spawn, (loss) => {
      this.#needsRecovery = loss;
      this.#inBackground(() => Promise.resolve());
    });
  }

  /** Up to the last call that was answered. It outlasts a game that was given up. */
  get record(): GameRecord<Step> {
    return this.#recording?.record ?? [];
  }

  check(mods: ModSet): Promise<LoadReport> {
    return this.#inOrder(async () => {
      const report = await this.#call((service) => service.check(mods), PATIENCE.load);
      this.#checked = mods;
      return report;
    });
  }

  /** Plays a record, and goes on from its end. */
  open(record: GameRecord<Step>, options?: OpenOptions): Promise<Opened> {
    return this.resume(record, options, LATEST_PART, record);
  }

  start(mods: ModSet, start: StartOptions & OpenOptions): Promise<Opened> {
    return this.open([{ mods, from: { start }, steps: [] }], start);
  }

  /** Like `open`, but plays only the record's last part, and keeps as much of the record as the limits allow. */
  resume(
    record: GameRecord<Step>,
    options: OpenOptions | undefined,
    limits: RecordingLimits,
    played: GameRecord<Step> = record.slice(-1),
  ): Promise<Opened> {
    return this.#inOrder(async () => {
      const opened = await this.#call((service) => service.open(played, options), patienceFor(played));
      if (!opened.frame) return opened;
      [this.#recording, this.#hasGivenUp] = [new Recording(record, limits), false];
      if (hasErrors(opened.frame.problems)) this.#recording.markError();
      return opened;
    });
  }

  reload(mods: ModSet, options?: ReloadOptions): Promise<Opened> {
    return this.#inGame(async (recording) => {
      const opened = await this.#call(
        (service) => service.reload(mods, options),
        PATIENCE.load + this.#timeToReplay(recording),
      );
      if (opened.snapshot) recording.addSnapshot(opened.snapshot, mods);
      return opened;
    });
  }

  command(step: Step, view?: ViewOptions): Promise<Frame> {
    return this.change(
      // Comlink's types cannot see that a step is plain data.
      (service) => service.command(step as Parameters<typeof service.command>[0], view),
      () => ({ step }),
    );
  }

  seek(step: number, view?: ViewOptions): Promise<Frame> {
    return this.ask((service) => service.seek(step, view));
  }

  view(view?: ViewOptions): Promise<Frame> {
    return this.ask((service) => service.view(view));
  }

  snapshot(): Promise<ReturnType<Simulation["snapshot"]>> {
    return this.#inGame((recording) => this.#takeSnapshot(recording));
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
  async run(mods: ModSet, start: StartOptions, turns: number, { verify = false } = {}): Promise<RunResult> {
    if (this.#closing.signal.aborted) throw new WorkerLost("stopped", "The simulation was stopped.");
    const worker = new WatchedWorker<Service<Step>>(this.#spawn);
    const stop = (): void => worker.stop();
    this.#closing.signal.addEventListener("abort", stop);
    try {
      const patience = PATIENCE.load + turns * PATIENCE.botTurn;
      return await worker.call((service) => service.run(mods, start, turns, verify), patience);
    } finally {
      this.#closing.signal.removeEventListener("abort", stop);
      stop();
    }
  }

  /** Ends the workers for good. Pending and later calls reject. */
  close(): void {
    this.#closing.abort();
    this.#worker.stop();
  }

  /** For a request that changes nothing. */
  protected ask<T>(request: Request<Step, T>): Promise<T> {
    return this.#inGame(() => this.#call(request, PATIENCE.command));
  }

  /** For a request that may move the game on. `progressOf` says how it did, for the record. */
  protected change<T extends Frame | { readonly frame: Frame }>(
    request: Request<Step, T>,
    progressOf: (answer: T) => Progress<Step> | undefined,
  ): Promise<T> {
    return this.#inGame(async (recording) => {
      const answer = await this.#call(request, PATIENCE.command + this.#timeToReplay(recording));
      const progress = progressOf(answer);
      if (progress && "snapshot" in progress) recording.addSnapshot(progress.snapshot, recording.lastPart.mods);
      else if (progress) recording.append(progress.step);
      if ("problems" in answer && hasErrors(answer.problems)) recording.markError();
      const isDue = (): boolean => recording === this.#recording && recording.lastPart.steps.length >= STEPS_A_SNAPSHOT;
      if (isDue()) this.#inBackground(async () => isDue() && this.#takeSnapshot(recording));
      return answer;
    });
  }

  /** For a request that needs no game, and has no answer. */
  protected configure(request: Request<Step, unknown>): void {
    this.#inBackground(() => this.#call(request, PATIENCE.command));
  }

  #timeToReplay({ last }: Recording<Step>): number {
    return Math.min(last, this.replayedSteps) * PATIENCE.replayedStep;
  }

  async #takeSnapshot(recording: Recording<Step>): Promise<ReturnType<Simulation["snapshot"]>> {
    const snapshot = await this.#call((service) => service.snapshot(), PATIENCE.load);
    recording.addSnapshot(snapshot.bytes);
    return snapshot;
  }

  async #call<T>(request: Request<Step, T>, seconds: number): Promise<T> {
    try {
      const answer = await this.#watched(request, seconds);
      this.#losses = 0;
      return answer;
    } catch (error) {
      if (error instanceof WorkerLost) await this.#recover(error);
      throw error;
    }
  }

  #watched<T>(request: Request<Step, T>, seconds: number): Promise<T> {
    if (this.#closing.signal.aborted) return Promise.reject(new WorkerLost("stopped", "The simulation was stopped."));
    return this.#worker.call(request, seconds);
  }

  async #recover({ reason, message }: WorkerLost): Promise<void> {
    let recovered = false;
    while (!recovered && ++this.#losses < LOSSES_IN_A_ROW) recovered = await this.#replay();
    if (this.#closing.signal.aborted) return;
    if (!recovered) [this.#hasGivenUp, this.#checked] = [true, undefined];
    const sequel = recovered ? "It was started again from just before that." : "It keeps failing, so it was left off.";
    this.#onIncident({ reason, message: `${message} ${sequel}`, gaveUp: !recovered });
  }

  async #replay(): Promise<boolean> {
    const [played, checked] = [this.#hasGivenUp ? [] : this.record.slice(-1), this.#checked];
    try {
      if (played.length > 0) {
        await this.#watched((service) => service.open(played, { skipFailed: true }), patienceFor(played));
        this.#recording?.markReloaded();
      } else if (checked) await this.#watched((service) => service.check(checked), PATIENCE.load);
      return true;
    } catch {
      return false;
    }
  }

  #inGame<T>(task: (recording: Recording<Step>) => Promise<T>): Promise<T> {
    return this.#inOrder(() =>
      this.#recording && !this.#hasGivenUp
        ? task(this.#recording)
        : Promise.reject(new WorkerLost("stopped", "No game is running.")),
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

function patienceFor(record: GameRecord<unknown>): number {
  return PATIENCE.load + record.length + countSteps(record) * PATIENCE.replayedStep;
}
