import { type FSWatcher, watch } from "chokidar";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { relative } from "node:path";
import { isJunk } from "../../formats/mod-paths.ts";
import { contentHash } from "../../formats/save-file.ts";
import { FILE_LIMITS, writeShare } from "../../formats/share.ts";
import { encodeText } from "../../formats/text.ts";
import type { FolderNews } from "../../protocol/folders.ts";
import { Mistake } from "../../protocol/problem.ts";
import { isSystemError, systemReason } from "../files.ts";
import { readModFolder } from "../mods/folder.ts";

/** An editor's save is often several writes and a rename. */
const SETTLE_MS = 60;

/** The mods in some folders, read again whenever a file there changes. */
export class FolderWatcher {
  readonly #found = new Map<string, FolderNews>();
  readonly #listeners = new Set<(news: FolderNews) => void>();
  readonly #watchers: FSWatcher[] = [];

  get news(): FolderNews {
    const all = [...this.#found.values()];
    return { mods: all.flatMap(({ mods }) => mods), problems: all.flatMap(({ problems }) => problems) };
  }

  async add(folder: string): Promise<void> {
    const top = realpathSync(folder);
    let timer: NodeJS.Timeout | undefined;
    const watcher = watch(top, {
      ignoreInitial: true,
      followSymlinks: false,
      ignored: (path) => isJunk(relative(top, path)),
    })
      .on("all", () => {
        clearTimeout(timer);
        timer = setTimeout(() => this.#read(folder), SETTLE_MS);
      })
      .on("error", (error) => this.#tell(folder, undefined, [`${folder}: changes may be missed. ${String(error)}`]));
    this.#watchers.push(watcher);
    await once(watcher, "ready");
    this.#read(folder);
  }

  /** Returns the way to stop listening. */
  listen(listener: (news: FolderNews) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    await Promise.all(this.#watchers.map((watcher) => watcher.close()));
  }

  #read(folder: string): void {
    try {
      const { mods, problems } = readModFolder(folder);
      const served = mods.flatMap((mod) => {
        const key = contentHash(encodeText(realpathSync(mod.folder ?? folder))).slice(0, 16);
        const code = writeShare({ mods: [mod] }, FILE_LIMITS);
        return code === undefined ? [] : [{ key, code }];
      });
      const errors = problems.filter(({ severity }) => severity === "error");
      const told = errors.map(({ message }) => `${folder}: ${message}`);
      this.#tell(folder, served.length > 0 ? served : undefined, told);
    } catch (error) {
      if (!isSystemError(error) && !(error instanceof Mistake)) throw error;
      this.#tell(folder, undefined, [`${folder}: ${isSystemError(error) ? `${systemReason(error)}.` : error.message}`]);
    }
  }

  #tell(folder: string, mods: FolderNews["mods"] | undefined, problems: readonly string[]): void {
    const before = this.#found.get(folder);
    const now = { mods: mods ?? before?.mods ?? [], problems };
    if (JSON.stringify(now) === JSON.stringify(before)) return;
    this.#found.set(folder, now);
    for (const listener of this.#listeners) listener(this.news);
  }
}
