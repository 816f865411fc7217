import { FOLDERS_STATUS } from "../../src/protocol/folders.ts";
import { isOnLoopback } from "../sharing/loopback.ts";
import type { AppState } from "./app-state.ts";

/** Follows the folders of `tallow serve`, if that is what serves the app and it was given any. */
export async function lookForFolders(app: AppState): Promise<void> {
  if (!isOnLoopback()) return;
  const status = await fetch(FOLDERS_STATUS)
    .then((response) => response.json() as Promise<{ watching: boolean }>)
    .catch(() => undefined);
  if (!status?.watching) return;
  const [{ followFolders }, project, { session }] = await Promise.all([
    import("./folder-drafts.ts"),
    app.project(),
    app.play(),
  ]);
  followFolders(project, session);
}
