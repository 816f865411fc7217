import { needsConversion } from "../../../src/formats/text/conversion.ts";
import { MANIFEST_PATH } from "../../../src/formats/mod/mod-paths.ts";
import { readManifest } from "../../../src/formats/mod/mod-source.ts";
import { askForPersistence } from "../../storage/database.ts";
import type { DraftChange } from "../../storage/drafts-edit.ts";
import type { Changes } from "./drafts-store.ts";
import { draftStore } from "./drafts.ts";
import { notify } from "../../ui/notices.tsx";
import { moveBreakpoints } from "../../views/workshop/debugger/breakpoints.ts";

addEventListener("beforeunload", (event) => {
  if (draftStore.atRisk) event.preventDefault();
});

draftStore.watch((before, after) => before && after && moveBreakpoints(before, after));

/** For typing, forms and painting. The draft's name follows its manifest's id. False if it was refused. */
export function editDraft(key: string, changes: Changes, nameOtherwise?: string): boolean {
  const files = draftStore.find(key)?.files;
  for (const [path, bytes] of changes) {
    const before = files?.get(path);
    // The new text was made from a garbled reading of the old.
    if (!bytes || !before || !needsConversion(path, before)) continue;
    const text = `Nothing was changed. ${path} is not UTF-8: open it in the Workshop, and choose its encoding.`;
    notify({ tone: "error", text });
    return false;
  }
  draftStore.change(key, changes, idIn(changes.get(MANIFEST_PATH)) ?? nameOtherwise);
  void askForPersistence();
  return true;
}

/** The same for a file action. Gives the bin's id for whatever it removes. */
export function actOnDraft(key: string, change: DraftChange): string {
  const manifest = change.changes.find(({ path }) => path === MANIFEST_PATH);
  void askForPersistence();
  const name = idIn(manifest?.type === "write" ? manifest.bytes : undefined) ?? change.name;
  return draftStore.act(key, { ...change, name });
}

function idIn(manifest: Uint8Array | undefined): string | undefined {
  return manifest && readManifest({ name: "", files: new Map([[MANIFEST_PATH, manifest]]) }).id;
}
