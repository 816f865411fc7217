import { signal } from "@preact/signals";
import type { Command } from "../../src/protocol/command.ts";
import type { Database, StorageFailure } from "./database.ts";
import { freshKey } from "../ui/fresh-key.ts";
import { discardJournal, Journal } from "./save-journal.ts";
import { lockGame } from "./save-lock.ts";
import { type RecordedSave, writeSave } from "./saves.ts";

/** A stored game that this tab has locked and read. */
export interface HeldGame {
  readonly id: string;
  /** Absent when nothing is stored under the id yet. */
  readonly writer: string | undefined;
  readonly release: () => void;
}

const IDLE_MS = 2000;
const COMMANDS_A_SNAPSHOT = 100;

/** Keeps one running game stored: each command as it is given, and a snapshot now and then. */
export class Autosave {
  /** Changes if another tab takes the game over, as this one then goes on in a copy. */
  readonly id;
  readonly failure = signal<StorageFailure | undefined>(undefined);
  readonly #database: Database;
  readonly #capture: () => Promise<RecordedSave | undefined>;
  readonly #journal = new Journal(freshKey());
  #lastWriter: string | undefined;
  #isStale = false;
  #lock: Promise<(() => void) | undefined>;
  #writing: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `capture` must queue its snapshot at once, behind the commands given so far. It gives none if the game is lost. */
  constructor(database: Database, capture: () => Promise<RecordedSave | undefined>, held?: HeldGame) {
    this.#database = database;
    this.#capture = capture;
    this.id = signal(held?.id ?? freshKey());
    this.#lastWriter = held?.writer;
    this.#lock = held ? Promise.resolve(held.release) : lockGame(this.id.peek());
  }

  /** Call it before the command is sent. Returns the way to take the command back if it never ran. */
  note(command: Command): () => void {
    void this.#database.askForPersistence();
    const retract = this.#journal.add(command);
    const isDue = !this.#journal.isKept || this.#journal.pending % COMMANDS_A_SNAPSHOT === 0;
    clearTimeout(this.#timer);
    // A microtask lets the caller send the command first, and unlike a timer it cannot be put off by the next key.
    if (isDue) queueMicrotask(() => void this.flush());
    else this.#timer = setTimeout(() => void this.flush(), IDLE_MS);
    return retract;
  }

  /** Stores a snapshot now. With a name, the game becomes a slot. */
  flush(name?: string): Promise<void> {
    clearTimeout(this.#timer);
    const written = this.#writing
      .then(() => this.#write(name))
      // One bad write must neither pass in silence nor stop those after it.
      .catch((error: unknown) => {
        this.failure.value = { ok: false, reason: "blocked", message: `Saving failed (${String(error)}).` };
      });
    this.#writing = written;
    return written;
  }

  /** Stores a snapshot of a game that changed without a command. */
  rewrite(): Promise<void> {
    this.#isStale = true;
    return this.flush();
  }

  /** Lets other tabs have the game. Flush first. */
  async release(): Promise<void> {
    clearTimeout(this.#timer);
    // A journal that no stored snapshot leads to is of no use.
    if (this.#lastWriter !== this.#journal.writer) discardJournal(this.#journal.writer);
    (await this.#lock)?.();
  }

  async #write(name: string | undefined): Promise<void> {
    const isUpToDate = this.#lastWriter === this.#journal.writer && this.#journal.pending === 0;
    if (isUpToDate && !this.#isStale && name === undefined) return;
    this.#isStale = false;
    const stamp = this.#journal.stamp();
    const save = await this.#capture();
    if (!save) return;
    let result = await writeSave(this.#database, this.id.peek(), save, { stamp, after: this.#lastWriter, name });
    if (result.ok && result.value === "overtaken") {
      (await this.#lock)?.();
      this.id.value = freshKey();
      this.#lock = lockGame(this.id.peek());
      this.#lastWriter = undefined;
      result = await writeSave(this.#database, this.id.peek(), save, { stamp, after: undefined, name });
    }
    this.failure.value = result.ok ? undefined : result;
    if (!result.ok) return;
    if (this.#lastWriter !== undefined && this.#lastWriter !== stamp.writer) discardJournal(this.#lastWriter);
    this.#lastWriter = stamp.writer;
    this.#journal.trim(stamp);
  }
}
