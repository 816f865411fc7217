import { spawnEarly } from "../../../worker/spawn.ts";
import { fetchBundled } from "../../project/bundled.ts";

/** For a visit that opens on Play: begins, side by side, what it would ask for one thing after another. */
export function giveHeadStart(): void {
  spawnEarly();
  // Play reports a failure when it asks for itself.
  for (const loading of [import("./play-view.tsx"), import("../../project/drafts/drafts.ts"), fetchBundled(["base"])]) {
    loading.catch(() => undefined);
  }
}
