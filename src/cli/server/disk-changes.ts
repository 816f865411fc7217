import { type FSWatcher, watch } from "chokidar";
import { once } from "node:events";
import { basename, relative, sep } from "node:path";
import { GIT_IGNORE } from "../../formats/mod/git-ignore.ts";
import { isJunk } from "../../formats/mod/mod-paths.ts";
import type { DiskUse } from "../mods/disk-tree.ts";

/** An editor's save is often several writes and a rename. */
const SETTLE_MS = 60;

/**
 * Calls `read` now, and again after each change in a folder. Paths that the last call skipped are not watched, so a
 * large ignored folder costs nothing. Returns a function that stops watching.
 */
export async function readOnChanges(
  top: string,
  read: (use: DiskUse) => void,
  onError: (error: unknown) => void,
): Promise<() => Promise<void>> {
  let skipped = new Set<string>();
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  let reading = Promise.resolve();

  const readSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void (reading = reading.then(refresh).catch(onError)), SETTLE_MS);
  };

  async function refresh(): Promise<void> {
    const use: DiskUse = { seen: new Set(), used: new Set() };
    read(use);
    const isWatchingAll = watcher !== undefined && ![...use.used].some((path) => skipped.has(path));
    skipped = new Set([...use.seen].filter((path) => !use.used.has(path)));
    if (isWatchingAll) return;
    await watcher?.close();
    const rulesAbove = [...use.used].filter((path) => path !== top && !path.startsWith(top + sep));
    watcher = watch([top, ...rulesAbove], { ignoreInitial: true, followSymlinks: false, ignored })
      .on("all", readSoon)
      .on("error", onError);
    await once(watcher, "ready");
    // Something may have changed while nothing watched.
    await refresh();
  }

  /** Chokidar writes a path with `/` on Windows too. */
  function ignored(path: string): boolean {
    return basename(path) !== GIT_IGNORE && (skipped.has(path.replaceAll("/", sep)) || isJunk(relative(top, path)));
  }

  await (reading = refresh());
  return async () => {
    await reading;
    clearTimeout(timer);
    await watcher?.close();
  };
}
