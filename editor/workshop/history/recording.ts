import { keepVersions } from "../../storage/drafts-history.ts";
import type { Changes, Draft } from "../../storage/drafts-store.ts";
import { fileKey } from "../file-address.ts";

/** While a file is being typed in, a version is kept this often. */
const INTERVAL_MS = 60_000;
/** A change of size that is more than typing. */
const LARGE_BYTES = 200;

const keptAt = new Map<string, number>();

/** Keeps what changes are about to replace. History that cannot be stored is no reason to stop an edit. */
export function recordHistory(draft: Draft | undefined, changes: Changes, always = false): void {
  if (!draft) return;
  const now = Date.now();
  const due = [...changes].flatMap(([path, bytes]) => {
    const [key, before] = [fileKey({ source: draft.key, path }), draft.files.get(path)];
    if (!before?.length || before === bytes) return [];
    const isLarge = !bytes?.length || Math.abs(bytes.length - before.length) > LARGE_BYTES;
    if (!always && !isLarge && now - (keptAt.get(key) ?? 0) < INTERVAL_MS) return [];
    keptAt.set(key, now);
    return [[path, before] as const];
  });
  if (due.length > 0) void keepVersions(draft.key, new Map(due), now);
}
