import { batch, signal } from "@preact/signals";
import type { ModSource } from "../../../src/protocol/mods.ts";
import type { Database, StorageFailure, Stored } from "../../storage/database.ts";
import { type BinEntry, listBin, purge, tidyBin } from "../../storage/drafts-bin.ts";
import {
  applyEdit,
  type Clash,
  type DraftChange,
  type DraftState,
  type Edit,
  type FileChange,
} from "../../storage/drafts-edit.ts";
import {
  binIdOf,
  forgetOldEdits,
  type DraftIncident,
  readDraftKeys,
  readStoredDraft,
  type StoredDraft,
  storeEdits,
} from "../../storage/drafts-entries.ts";
import { readOldJournals } from "../../storage/drafts-journal-migration.ts";
import { discardJournals, journalEntry, readJournals, writeJournal } from "../../storage/drafts-journal.ts";
import { VersionTimer } from "./drafts-version-timer.ts";
import { freshKey } from "../../ui/fresh-key.ts";
import { sameBytes } from "../../../src/protocol/same-bytes.ts";

/** A mod being written in the Workshop. Its `name` is the last usable id that its manifest had. */
export interface Draft extends ModSource {
  /** Never changes, and is never shown. Keys sort by age. */
  readonly key: string;
  /** By path, what identifies each file through its renames. */
  readonly ids: ReadonlyMap<string, string>;
}

/** New bytes by path, or `undefined` to delete. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

/** A draft is about to be shown differently. `isOwn` is false if that is another tab's doing. */
type Watcher = (before: Draft | undefined, after: Draft | undefined, isOwn: boolean) => void;

/** A tab of 0.1.0 that is still open reads `key` and `clashes`. */
interface DraftsMessage {
  readonly key: string;
  readonly clashes: readonly Clash[];
  readonly otherIncidents?: readonly DraftIncident[];
}

/**
 * The drafts as this tab sees them: what is stored, under its own edits that are not stored yet. A change shows at
 * once, so the Workshop stays usable when storage fails. Changes by other tabs arrive by themselves.
 */
export class DraftStore {
  /** Oldest first. A draft, and a file's bytes, keep their identity until they change. */
  readonly all = signal<readonly Draft[]>([]);
  /** Why the last read or write failed. Each change tries again. */
  readonly failure = signal<StorageFailure | undefined>(undefined);
  readonly unsaved = signal(false);
  /** What the user has yet to be told. Whoever tells them empties it. */
  readonly incidents = signal<readonly DraftIncident[]>([]);

  readonly #database: Database;
  readonly #tab = freshKey();
  readonly #channel = new BroadcastChannel("tallow/drafts");
  readonly #stored = new Map<string, DraftState>();
  readonly #pending = new Map<string, readonly Edit[]>();
  readonly #unjournalled = new Set<string>();
  readonly #versionTimer = new VersionTimer();
  readonly #watchers = new Set<Watcher>();
  readonly #ownBytes = new WeakSet<Uint8Array>();
  /** Edits that are on their way to storage, or have been. Nothing more can be joined to them. */
  readonly #sent = new Set<Edit>();
  #serial = 0;
  #flushQueued = false;
  #queue: Promise<void>;

  constructor(database: Database) {
    this.#database = database;
    this.#queue = this.#open();
    this.#channel.addEventListener("message", ({ data }: MessageEvent<DraftsMessage>) => {
      const clashes = data.clashes.map((clash) => ({ ...clash, type: "clash" as const }));
      this.#report([...clashes, ...(data.otherIncidents ?? [])]);
      void this.refresh(data.key);
    });
  }

  /** Closing the tab now might lose an edit. */
  get atRisk(): boolean {
    return this.#pending.size > 0 && (this.#unjournalled.size > 0 || this.failure.peek() !== undefined);
  }

  /** Resolves when the drafts have been read and every change so far is stored, or has failed to be. */
  settled(): Promise<void> {
    return this.#queue;
  }

  /** Every draft, with the edits that could not be stored. It fails only if there is nothing to give. */
  async readAll(): Promise<Stored<readonly Draft[]>> {
    await this.settled();
    const [drafts, failure] = [this.all.peek(), this.failure.peek()];
    return failure && drafts.length === 0 ? failure : { ok: true, value: drafts };
  }

  /** Reads a draft again now, without waiting to hear that it has changed. */
  refresh(key: string): Promise<void> {
    this.#inOrder(() => this.#follow([key]));
    return this.#queue;
  }

  find(key: string | undefined): Draft | undefined {
    return this.all.value.find((draft) => draft.key === key);
  }

  /** Returns a function that stops the watcher. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  /** Whether this version of a file was made in this tab, with nothing of another's merged in. */
  isOwn(bytes: Uint8Array): boolean {
    return this.#ownBytes.has(bytes);
  }

  /** A key for a new draft, which its first change creates. */
  newKey(): string {
    return `${Date.now().toString(36)}-${(++this.#serial).toString(36).padStart(6, "0")}-${this.#tab}`;
  }

  /** What it takes to give a draft these files, from how it is shown now. */
  plan(key: string, wanted: Changes, name?: string): DraftChange {
    const shown = this.#shown(key);
    const changes = [...wanted].flatMap(([path, bytes]): FileChange | [] => {
      const [id, base] = [shown?.ids.get(path) ?? freshKey(), shown?.files.get(path)];
      if (bytes) return { type: "write", id, path, base, bytes };
      return base ? { type: "remove", id, path, base } : [];
    });
    return { changes, name, ...(!shown && { whole: "create" }) };
  }

  /** For typing and the like, which is stored whatever another tab has done. A draft with no file left is gone. */
  change(key: string, changes: Changes, name?: string): void {
    const planned = this.plan(key, changes, name);
    this.#add(key, planned, false, this.#versionTimer.isDue(key, planned.changes, Date.now()));
  }

  /** For a file action, which is refused if another tab changed the file. Gives the bin's id for whatever it removes. */
  act(key: string, change: DraftChange): string {
    return binIdOf(key, this.#add(key, change, true, true));
  }

  retry(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    this.#inOrder(() => {
      this.#flushQueued = false;
      return this.#flush();
    });
  }

  /** Newest first, with all that this tab has deleted so far. */
  async readBin(): Promise<Stored<BinEntry[]>> {
    await this.settled();
    await this.#tidy();
    return this.#database.read(listBin);
  }

  async deleteForGood(entry: BinEntry): Promise<Stored<void>> {
    const result = await this.#database.write(async (writer) => purge(writer, [entry], await readDraftKeys(writer)));
    // That may have made the room for it.
    this.retry();
    return result;
  }

  #shown(key: string): Draft | undefined {
    return this.all.peek().find((draft) => draft.key === key);
  }

  #add(key: string, change: DraftChange, isAction: boolean, keepsVersions: boolean): Edit {
    const serial = ++this.#serial;
    const edit = { ...change, tab: this.#tab, serial, firstSerial: serial, time: Date.now(), isAction, keepsVersions };
    for (const each of change.changes) if (each.type === "write") this.#ownBytes.add(each.bytes);
    const earlier = this.#pending.get(key) ?? [];
    const last = earlier.at(-1);
    const joined = last && !this.#sent.has(last) ? joinTyping(last, edit) : undefined;
    this.#setPending(key, joined ? earlier.with(-1, joined) : [...earlier, edit]);
    this.retry();
    this.#show(key, true);
    return edit;
  }

  #setPending(key: string, edits: readonly Edit[]): void {
    if (edits.length > 0) this.#pending.set(key, edits);
    else this.#pending.delete(key);
    const isKept = writeJournal({ entry: journalEntry(this.#tab, key), draft: key, edits });
    if (isKept || edits.length === 0) this.#unjournalled.delete(key);
    else this.#unjournalled.add(key);
  }

  #inOrder(task: () => Promise<void>): void {
    this.#queue = this.#queue.then(task).catch(reportError);
  }

  async #open(): Promise<void> {
    const old = await this.#database.read((reader) => readOldJournals(reader, Date.now()));
    const journals = [...(old.ok ? old.value : []), ...readJournals()];
    // What other tabs left becomes this tab's to show, to store and to keep meanwhile.
    for (const { draft, edits } of journals) {
      const all = [...edits, ...(this.#pending.get(draft) ?? [])];
      this.#pending.set(draft, all.toSorted(byAge));
    }
    const keys = await this.#database.read(readDraftKeys);
    if (!keys.ok) this.failure.value = keys;
    await this.#follow([...new Set([...(keys.ok ? keys.value : []), ...this.#pending.keys()])]);
    await this.#flush();
    for (const [key, edits] of this.#pending) this.#setPending(key, edits);
    if (this.#unjournalled.size === 0) discardJournals(journals);
    await this.#tidy();
  }

  /** A failure costs nothing, as the next visit tidies too. */
  async #tidy(): Promise<void> {
    await this.#database.write(async (writer) => {
      await tidyBin(writer, await readDraftKeys(writer), Date.now());
      await forgetOldEdits(writer, Date.now());
    });
  }

  /** Each draft by itself, so that one which does not fit holds up no other. */
  async #flush(): Promise<void> {
    let failure: StorageFailure | undefined;
    const keys = [...this.#pending.keys()];
    for (const key of keys) {
      const edits = this.#pending.get(key) ?? [];
      for (const edit of edits) this.#sent.add(edit);
      const result = await this.#database.write((writer) => storeEdits(writer, key, edits, this.#stored.get(key)));
      this.#sent.clear();
      if (!result.ok) {
        failure = result;
        continue;
      }
      const { incidents } = result.value;
      this.#accept(key, result.value);
      this.#report(incidents);
      const clashes = incidents.filter((incident) => incident.type === "clash");
      const otherIncidents = incidents.filter((incident) => incident.type !== "clash");
      this.#channel.postMessage({ key, clashes, otherIncidents } satisfies DraftsMessage);
    }
    if (keys.length > 0) this.failure.value = failure;
  }

  /** A refused action is reported only in the tab that asked for it. */
  #report(incidents: readonly DraftIncident[]): void {
    const wanted = incidents.filter((incident) => incident.type !== "blocked" || incident.tab === this.#tab);
    if (wanted.length > 0) this.incidents.value = [...this.incidents.peek(), ...wanted];
  }

  async #follow(keys: readonly string[]): Promise<void> {
    const result = await this.#database.read((reader) =>
      Promise.all(keys.map(async (key) => [key, await readStoredDraft(reader, key, this.#stored.get(key))] as const)),
    );
    if (!result.ok) this.failure.value = result;
    batch(() => {
      if (result.ok) for (const [key, stored] of result.value) this.#accept(key, stored);
      else for (const key of keys) this.#show(key, false);
    });
  }

  #accept(key: string, { draft, serials }: StoredDraft): void {
    const pending = this.#pending.get(key) ?? [];
    const waiting = pending.filter(({ tab, serial }) => serial > (serials.get(tab) ?? 0));
    if (waiting.length < pending.length) this.#setPending(key, waiting);
    if (draft) this.#stored.set(key, draft);
    // A draft that another tab deleted is remembered for as long as this one has edits to it.
    else if (waiting.length === 0) this.#stored.delete(key);
    this.#show(key, false);
  }

  #show(key: string, isOwn: boolean): void {
    const edits = this.#pending.get(key) ?? [];
    const state = edits.reduce((draft, edit) => applyEdit(draft, edit).draft, this.#stored.get(key));
    const before = this.#shown(key);
    const after = state && toDraft(key, state, before);
    batch(() => {
      this.unsaved.value = this.#pending.size > 0;
      if (after === before) return;
      for (const watcher of this.#watchers) watcher(before, after, isOwn);
      const others = this.all.peek().filter((draft) => draft !== before);
      this.all.value = (after ? [...others, after] : others).toSorted((a, b) => (a.key < b.key ? -1 : 1));
    });
  }
}

/** The new path of each file that has been renamed between two versions of a draft, by its old one. */
export function movesBetween(before: Draft, after: Draft): Map<string, string> {
  const paths = new Map([...after.ids].map(([path, id]) => [id, path]));
  const moves = [...before.ids].map(([path, id]) => [path, paths.get(id) ?? path] as const);
  return new Map(moves.filter(([from, to]) => from !== to));
}

function byAge(a: Edit, b: Edit): number {
  return a.tab === b.tab ? a.serial - b.serial : a.time - b.time;
}

/** Two keystrokes in one file as one edit, so that edits do not pile up while storage fails. */
function joinTyping(first: Edit, second: Edit): Edit | undefined {
  const [[one, ...more], [other, ...further]] = [first.changes, second.changes];
  const isTyping = !first.isAction && !second.isAction && !second.keepsVersions && more.length + further.length === 0;
  if (!isTyping || first.tab !== second.tab || one?.type !== "write" || other?.type !== "write") return undefined;
  // If another tab's text came between the two, the first one's base no longer tells what the second has seen.
  if (one.id !== other.id || !other.base || !sameBytes(one.bytes, other.base)) return undefined;
  const { serial, time, name = first.name } = second;
  return { ...first, serial, time, name, changes: [{ ...one, bytes: other.bytes }] };
}

/** Gives `shown` itself if nothing differs. */
function toDraft(key: string, { name, files: stored }: DraftState, shown: Draft | undefined): Draft {
  const [files, ids] = [new Map<string, Uint8Array>(), new Map<string, string>()];
  const oldPaths = new Map([...(shown?.ids ?? [])].map(([path, id]) => [id, path]));
  let isSame = shown?.name === name && shown.files.size === stored.size;
  for (const [path, { id, bytes }] of stored) {
    const held = shown?.files.get(oldPaths.get(id) ?? path);
    const isHeld = held !== undefined && sameBytes(held, bytes);
    isSame &&= isHeld && shown?.ids.get(path) === id;
    files.set(path, isHeld ? held : bytes);
    ids.set(path, id);
  }
  return shown && isSame ? shown : { key, name, files, ids };
}
