import { signal, type Signal } from "@preact/signals";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import { isSameModSet } from "../../src/formats/save/mod-listing.ts";
import { type SaveFile, summaryOf } from "../../src/formats/save/save-file.ts";
import type { Command } from "../../src/protocol/command.ts";
import type { Frame, ViewOptions } from "../../src/protocol/frame.ts";
import type { LoadReport, ModSet, ModVersion } from "../../src/protocol/mods.ts";
import { distinctProblems, type Problem } from "../../src/protocol/problem.ts";
import type { Beginning, GameRecord } from "../../src/protocol/record.ts";
import { GAME_RECORD_LIMITS } from "../../src/protocol/recording.ts";
import type { Opened } from "../../src/protocol/service.ts";
import { type Incident, SimulationClient, WorkerLost } from "../../worker/client.ts";
import { Autosave, type HeldGame } from "../storage/autosave.ts";
import { toStored } from "../storage/mod-files.ts";
import type { RecordedSave } from "../storage/saves.ts";
import { settingsFor } from "../project/mod-sets.ts";
import type { Database } from "../storage/database.ts";

export interface GameToOpen {
  readonly mods: ModSet;
  readonly from: Beginning;
  /** What led up to a snapshot. */
  readonly record?: GameRecord;
  /** Those given since. */
  readonly commands?: readonly Command[];
  readonly held?: HeldGame;
}

export interface OpenedGame {
  readonly report: LoadReport;
  /** Absent if it did not open. */
  readonly game?: RunningGame;
}

const MOST_PROBLEMS = 100;

/** One game in Play, with a worker of its own, so that opening another can fail and leave this one as it was. */
export class RunningGame {
  /** Only those that loaded. */
  mods: ModSet;
  /** Ids of the mods that were left out of a new game. */
  readonly skipped: readonly string[];
  /** The mods that it once had, and now lacks. */
  departed: readonly ModVersion[] = [];
  readonly frame: Signal<Frame>;
  readonly problems = signal<readonly Problem[]>([]);
  readonly incident: Signal<Incident | undefined>;
  readonly autosave: Autosave;
  readonly #client: SimulationClient;
  #isJustStarted = false;

  /** Rejects with `WorkerLost` if the worker is lost. */
  static async open(database: Database, wanted: GameToOpen): Promise<OpenedGame> {
    const incident = signal<Incident | undefined>(undefined);
    const client = new SimulationClient((happened) => (incident.value = happened));
    let game: RunningGame | undefined;
    try {
      // The first save needs these hashes, and this thread has nothing else to do while the worker loads.
      setTimeout(() => wanted.mods.mods.forEach(toStored));
      const { report, frame } = await resume(client, wanted);
      if (!frame) return { report };
      const loaded = report.mods.flatMap(({ manifest: { id } }) => {
        const source = wanted.mods.mods.find((mod) => idOf(mod) === id);
        return source ? [{ name: id, files: source.files }] : [];
      });
      const mods = { mods: loaded, settings: settingsFor(loaded, wanted.mods.settings ?? {}) };
      game = new RunningGame({ database, client, incident, mods, skipped: report.failed, frame, held: wanted.held });
      game.#isJustStarted = "start" in wanted.from;
      game.departed = report.departed ?? [];
      game.report([...report.problems, ...frame.problems]);
      // Of a new game's seats, the first need not be a person's.
      const person = frame.players.findIndex(({ seat }) => seat === "person");
      if (person > 0) await game.view({ player: person });
      await game.autosave.flush();
      return { report, game };
    } finally {
      if (!game) client.close();
    }
  }

  private constructor(parts: Parts) {
    this.#client = parts.client;
    this.incident = parts.incident;
    this.mods = parts.mods;
    this.skipped = parts.skipped;
    this.frame = signal(parts.frame);
    this.autosave = new Autosave(parts.database, () => this.capture(), parts.held);
  }

  get record(): GameRecord {
    return this.#client.record;
  }

  /** A game whose saves only suspend has no slots, no copies and no way back. */
  get isSuspending(): boolean {
    return this.frame.peek().saves === "suspend";
  }

  /** True once, for a new game: whoever started it is still at the screen. Later, any of its people may be. */
  claimFirstShowing(): boolean {
    const isFirst = this.#isJustStarted;
    this.#isJustStarted = false;
    return isFirst;
  }

  async view(view?: ViewOptions): Promise<Frame> {
    const frame = await this.#client.view(view);
    this.#show(frame);
    return frame;
  }

  async command(command: Command, view?: ViewOptions): Promise<Frame> {
    const retract = this.autosave.note(command);
    try {
      const frame = await this.#client.command(command, view);
      this.#show(frame);
      if (frame.outcome !== "playing") void this.autosave.flush();
      return frame;
    } catch (error) {
      retract();
      throw error;
    }
  }

  /** Goes on with other mods. If they do not load, it goes on as it was, and shows their problems. */
  async reload(mods: ModSet): Promise<void> {
    await this.autosave.flush();
    const opened = await this.#client.reload(mods).catch(ignoreLoss);
    if (!opened) return;
    this.problems.value = [];
    this.report(opened.report.problems);
    if (!opened.frame) return;
    [this.mods, this.departed] = [mods, opened.report.departed ?? []];
    this.#show(opened.frame);
    await this.autosave.rewrite();
  }

  /** The game as it stands. There is none once the simulation has been given up. */
  async capture(): Promise<RecordedSave | undefined> {
    const snapshot = await this.#client.snapshot().catch(ignoreLoss);
    if (!snapshot) return undefined;
    this.report(snapshot.problems);
    const character = this.isSuspending ? this.autosave.id.peek() : undefined;
    const { mods, settings = {} } = this.mods;
    const summary = summaryOf({ ...this.frame.peek(), character });
    return { summary, mods, settings, snapshot: snapshot.bytes, record: this.record };
  }

  /** Stores the game, as a slot if it is given a name, and ends it. Gives it back if it could not be stored. */
  async close(name?: string): Promise<SaveFile | undefined> {
    await this.autosave.flush(name);
    const unsaved = this.autosave.failure.peek() && (await this.capture());
    this.#client.close();
    await this.autosave.release();
    return unsaved;
  }

  report(problems: readonly Problem[]): void {
    if (problems.length === 0) return;
    this.problems.value = distinctProblems([...this.problems.peek(), ...problems]).slice(-MOST_PROBLEMS);
  }

  #show(frame: Frame): void {
    this.frame.value = frame;
    this.report(frame.problems);
  }
}

interface Parts extends Pick<RunningGame, "incident" | "mods" | "skipped"> {
  readonly database: Database;
  readonly client: SimulationClient;
  readonly frame: Frame;
  readonly held: HeldGame | undefined;
}

async function resume(client: SimulationClient, wanted: GameToOpen): Promise<Opened> {
  const { from, record = [], commands = [] } = wanted;
  // A record tells a change of mods by a change of object.
  const before = record.at(-1)?.mods;
  const mods = before && isSameModSet(before, wanted.mods) ? before : wanted.mods;
  const play = (steps: readonly Command[]): Promise<Opened> =>
    client.resume([...record, { mods, from, steps }], { skipFailed: "start" in from }, GAME_RECORD_LIMITS);
  if (commands.length === 0) return play([]);
  // If the tab was closed on a command that hung the worker, that command is the last, and would hang it again.
  return (await play(commands).catch(ignoreLoss)) ?? (await play(commands.slice(0, -1)).catch(ignoreLoss)) ?? play([]);
}

/** The player hears of a lost worker as an incident. */
function ignoreLoss(error: unknown): undefined {
  if (error instanceof WorkerLost) return undefined;
  throw error;
}
