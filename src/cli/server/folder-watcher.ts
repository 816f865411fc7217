import { realpathSync } from "node:fs";
import { contentHash } from "../../formats/mod/content-hash.ts";
import { misplacedFiles } from "../../formats/mod/misplaced-files.ts";
import { largeMediaWarnings } from "../../formats/mod/missing-media.ts";
import { FILE_LIMITS, writeShare } from "../../formats/share/share.ts";
import { encodeText } from "../../formats/text/text.ts";
import type { FolderNews } from "../../protocol/folders.ts";
import { formatProblem, Mistake } from "../../protocol/problem.ts";
import { isSystemError, systemReason } from "../files.ts";
import type { DiskUse } from "../mods/disk-tree.ts";
import { readModFolder } from "../mods/folder.ts";
import { readOnChanges } from "./disk-changes.ts";

/** The mods in some folders, read again whenever a file there changes. */
export class FolderWatcher {
  readonly #found = new Map<string, FolderNews>();
  readonly #listeners = new Set<(news: FolderNews) => void>();
  readonly #stops: (() => Promise<void>)[] = [];

  get news(): FolderNews {
    const all = [...this.#found.values()];
    return { mods: all.flatMap(({ mods }) => mods), problems: all.flatMap(({ problems }) => problems) };
  }

  async add(folder: string): Promise<void> {
    const stop = await readOnChanges(
      realpathSync(folder),
      (use) => this.#read(folder, use),
      (error) => this.#tell(folder, undefined, [`${folder}: changes may be missed. ${String(error)}`]),
    );
    this.#stops.push(stop);
  }

  /** Returns a function that removes the listener. */
  listen(listener: (news: FolderNews) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    await Promise.all(this.#stops.map((stop) => stop()));
  }

  #read(folder: string, use: DiskUse): void {
    try {
      const { mods, problems } = readModFolder(folder, { use });
      const served = mods.flatMap((mod) => {
        const key = contentHash(encodeText(realpathSync(mod.folder ?? folder))).slice(0, 16);
        const code = writeShare({ mods: [mod] }, FILE_LIMITS);
        return code === undefined ? [] : [{ key, code }];
      });
      const errors = problems.filter(({ severity }) => severity === "error");
      const told = [
        ...errors.map(({ message }) => `${folder}: ${message}`),
        // The app never sees a file that is left out, so it could not say why one is missing.
        ...mods
          .flatMap((mod) => [
            ...mod.warnings,
            ...largeMediaWarnings(mod),
            ...misplacedFiles(mod).filter(({ file }) => !mod.files.has(file)),
          ])
          .map(formatProblem),
      ];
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
