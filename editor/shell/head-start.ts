import { DEFAULT_GAME } from "../../src/launch/game.ts";
import { spawnEarly } from "../../worker/spawn.ts";
import type { AppState } from "./app-state.ts";

/** For a visit that opens on Play: begins, side by side, what it would ask for one thing after another. */
export function giveHeadStart(app: AppState): void {
  spawnEarly();
  // Play reports a failure when it asks for itself.
  for (const loading of [import("../views/play/play-view.tsx"), app.drafts(), app.bundled.fetch([DEFAULT_GAME])]) {
    loading.catch(() => undefined);
  }
}
