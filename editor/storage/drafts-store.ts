import { batch, signal } from "@preact/signals";
import type { ModFiles, ModSource } from "../../src/protocol/mods.ts";
import { read, type StorageFailure, write } from "./database.ts";
import {
  type Clash,
  type DraftEdit,
  readDraftKeys,
  readStoredDraft,
  type StoredDraft,
  writeEdit,
} from "./drafts-entries.ts";
import { readJournals, writeJournal } from "./drafts-journal.ts";

/** A mod being written in the Workshop. Its `name` is the last usable id that its manifest had. */
export interface Draft extends ModSource {
  /** Never changes, and is never shown. Keys sort by age. */
  readonly key: string;
}

/** New bytes by path, or `undefined` to delete. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

interface News {
  readonly key: string;
  readonly clashes: readonly Clash[];
}

/**
 * The drafts as this tab sees them: what is stored, under its own edits that are not stored yet. A change shows at
 * once, so the Workshop stays usable when storage fails. Changes by other tabs arrive by themselves.
 */
export class DraftStore {
  /** Oldest first. A draft, and a file's bytes, keep their identity until they change. */
  readonly drafts = signal<readonly Draft[]>([]);
  /** Why the last read or write failed. Each change tries again. */
  readonly failure = signal<StorageFailure | undefined>(undefined);
  readonly unsaved = signal(false);
  /** The latest files that two tabs changed at once. */
  readonly clashes = signal<readonly Clash[]>([]);

  readonly #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  readonly #channel = new BroadcastChannel("tallow/drafts");
  readonly #stored = new Map<string, StoredDraft>();
  readonly #pending = new Map<string, DraftEdit>();
  #serial = 0;
  #journalled = true;
  #flushQueued = false;
  #queue: Promise<void>;

  constructor() {
    this.#queue = this.#open();
    this.#channel.addEventListener("message", ({ data }: MessageEvent<News>) => {
      if (data.clashes.length > 0) this.clashes.value = data.clashes;
      this.#inOrder(() => this.#follow([data.key]));
    });
  }

  /** Closing the tab now might lose an edit. */
  get atRisk(): boolean {
    return this.#pending.size > 0 && (!this.#journalled || this.failure.peek() !== undefined);
  }

  /** Resolves when the drafts have been read and every change so far is stored, or has failed to be. */
  settled(): Promise<void> {
    return this.#queue;
  }

  find(key: string | undefined): Draft | undefined {
    return this.drafts.value.find((draft) => draft.key === key);
  }

  /** A key for a new draft, which its first change creates. */
  newKey(): string {
    return `${Date.now().toString(36)}-${(++this.#serial).toString(36).padStart(6, "0")}-${this.#tab}`;
  }

  /** A draft that loses its last file is gone. */
  change(key: string, changes: Changes, name = this.find(key)?.name ?? "draft"): void {
    const files = new Map(this.#pending.get(key)?.files);
    const stamp = { tab: this.#tab, serial: ++this.#serial };
    for (const [path, bytes] of changes) {
      const base = files.has(path) ? files.get(path)?.base : this.#stored.get(key)?.files.get(path)?.stamp;
      files.set(path, { bytes, stamp, base });
    }
    this.#pending.set(key, { name, files });
    this.#journalled = writeJournal(this.#tab, this.#pending);
    this.retry();
    this.#show(key);
  }

  retry(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    this.#inOrder(() => {
      this.#flushQueued = false;
      return this.#flush();
    });
  }

  #inOrder(task: () => Promise<void>): void {
    this.#queue = this.#queue.then(task).catch(reportError);
  }

  async #open(): Promise<void> {
    const left = readJournals();
    const replayed = await write(async (writer) => {
      const news: News[] = [];
      for (const edits of left.values()) {
        for (const [key, edit] of edits) news.push({ key, clashes: await writeEdit(writer, key, edit) });
      }
      return news;
    });
    const keys = await read(readDraftKeys);
    if (keys.ok) await this.#follow(keys.value);
    else this.failure.value = keys;
    if (replayed.ok) for (const news of replayed.value) this.#announce(news);
    for (const [tab, edits] of left) {
      // What still cannot be stored becomes this tab's to show and to keep.
      if (!replayed.ok) for (const [key, edit] of edits) this.#adopt(key, edit);
      if (this.#journalled) writeJournal(tab, new Map());
    }
    await this.#flush();
  }

  #adopt(key: string, edit: DraftEdit): void {
    const earlier = this.#pending.get(key)?.files ?? new Map<string, never>();
    const files = new Map(earlier);
    for (const [path, file] of edit.files) {
      if (!earlier.has(path)) files.set(path, file);
      else if (file.bytes) files.set(`conflicts/${file.stamp.tab}/${path}`, { bytes: file.bytes, stamp: file.stamp });
    }
    this.#pending.set(key, { name: edit.name, files });
    this.#journalled = writeJournal(this.#tab, this.#pending);
    this.#show(key);
  }

  async #flush(): Promise<void> {
    for (const [key, edit] of new Map(this.#pending)) {
      const result = await write(async (writer) => {
        const clashes = await writeEdit(writer, key, edit, this.#stored.get(key));
        return { clashes, stored: await readStoredDraft(writer, key, this.#stored.get(key), edit) };
      });
      this.failure.value = result.ok ? undefined : result;
      if (!result.ok) return;
      this.#confirm(key, edit);
      this.#accept(key, result.value.stored);
      this.#announce({ key, clashes: result.value.clashes });
    }
  }

  /** Edits made while `written` was on its way stay pending, and now stand on it. */
  #confirm(key: string, written: DraftEdit): void {
    const latest = this.#pending.get(key) ?? written;
    const later = [...latest.files]
      .filter(([path, file]) => file !== written.files.get(path))
      .map(([path, file]) => [path, { ...file, base: written.files.get(path)?.stamp ?? file.base }] as const);
    if (latest === written) this.#pending.delete(key);
    else this.#pending.set(key, { name: latest.name, files: new Map(later) });
    this.#journalled = writeJournal(this.#tab, this.#pending);
  }

  #announce(news: News): void {
    if (news.clashes.length > 0) this.clashes.value = news.clashes;
    this.#channel.postMessage(news);
  }

  async #follow(keys: readonly string[]): Promise<void> {
    const result = await read((reader) =>
      Promise.all(keys.map((key) => readStoredDraft(reader, key, this.#stored.get(key)))),
    );
    if (!result.ok) this.failure.value = result;
    else batch(() => keys.forEach((key, index) => this.#accept(key, result.value[index])));
  }

  #accept(key: string, stored: StoredDraft | undefined): void {
    if (stored) this.#stored.set(key, stored);
    // A draft that another tab deleted is remembered for as long as this one has edits to it.
    else if (!this.#pending.has(key)) this.#stored.delete(key);
    this.#show(key);
  }

  #show(key: string): void {
    const stored = this.#stored.get(key);
    const pending = this.#pending.get(key);
    const files = new Map([...(stored?.files ?? [])].map(([path, { bytes }]) => [path, bytes]));
    for (const [path, { bytes }] of pending?.files ?? []) {
      if (bytes) files.set(path, bytes);
      else files.delete(path);
    }
    const name = pending?.name ?? stored?.name ?? "";
    const all = this.drafts.peek();
    const shown = all.find((draft) => draft.key === key);
    const others = all.filter((draft) => draft !== shown);
    batch(() => {
      this.unsaved.value = this.#pending.size > 0;
      if (shown?.name === name && sameFiles(shown.files, files)) return;
      const drafts = files.size === 0 ? others : [...others, { key, name, files }];
      this.drafts.value = drafts.toSorted((a, b) => (a.key < b.key ? -1 : 1));
    });
  }
}

function sameFiles(a: ModFiles, b: ModFiles): boolean {
  return a.size === b.size && [...a].every(([path, bytes]) => b.get(path) === bytes);
}
