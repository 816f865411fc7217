import { parseManifest } from "../../src/formats/manifest.ts";
import { MANIFEST_PATH } from "../../src/formats/mod-paths.ts";
import { decodeText } from "../../src/formats/text.ts";
import { askForPersistence } from "../storage/database.ts";
import type { Changes } from "../storage/drafts-store.ts";
import { draftStore } from "../storage/drafts.ts";
import { moveBreakpoints } from "./debugger/breakpoints.ts";
import { recordHistory } from "./history/recording.ts";

addEventListener("beforeunload", (event) => {
  if (draftStore.atRisk) event.preventDefault();
});

/** Every change that a user makes to a draft goes through here. The draft's name follows its manifest's id. */
export function editDraft(key: string, changes: Changes, nameOtherwise?: string): void {
  const manifest = changes.get(MANIFEST_PATH);
  const before = draftStore.find(key);
  recordHistory(before, changes);
  draftStore.change(key, changes, (manifest && parseManifest(decodeText(manifest)).id) ?? nameOtherwise);
  const after = draftStore.find(key);
  if (before && after) moveBreakpoints(before, after);
  void askForPersistence();
}
