import { FOLDERS_STATUS } from "../../src/protocol/folders.ts";

export function isOnLoopback(): boolean {
  return ["127.0.0.1", "localhost"].includes(location.hostname);
}

/** Follows the folders of `tallow serve`, if that is what serves the app and it was given any. */
export async function lookForFolders(load: () => Promise<unknown>): Promise<void> {
  if (!isOnLoopback()) return;
  const status = await fetch(FOLDERS_STATUS)
    .then((response) => response.json() as Promise<{ watching: boolean }>)
    .catch(() => undefined);
  if (status?.watching) (await load().then(() => import("./folder-drafts.ts"))).followFolders();
}
