import { writeWholeZip } from "../../../src/formats/pack/archive.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import { type Draft, draftStore } from "./drafts.ts";
import { refreshLibrary } from "../library.ts";
import { download } from "../../ui/download.ts";
import { listenToOtherTabs } from "./other-tabs.ts";
import { bundledSources } from "./sources.ts";
import { draft, openFile } from "./workspace.ts";
import { creating, deleting } from "./file-changes.ts";
import { perform } from "./undo.ts";

export const STARTER = "starter";

/** Two tabs that make it at once make the same draft. It sorts before every other key. */
const STARTER_KEY = "0";

/** Resolves once the drafts and the installed mods are read. A visitor who has none, even in the bin, gets the starter. */
export async function openDrafts(): Promise<void> {
  listenToOtherTabs();
  await refreshLibrary();
  const starter = bundledSources.find(({ name }) => name === STARTER);
  const bin = draftStore.drafts.peek().length === 0 ? await draftStore.readBin() : undefined;
  const isNew = draftStore.drafts.peek().length === 0 && !(bin?.ok && bin.value.length > 0);
  if (starter && isNew) draftStore.change(STARTER_KEY, starter.files, STARTER);
}

export function copyToDraft(mod: ModSource, path?: string): void {
  perform(`Copied ${mod.name} to a draft.`, creating(draftStore, mod));
  if (draft.value && path !== undefined) openFile({ source: draft.value.key, path }, { focus: true });
}

export function deleteDraft(doomed: Draft): void {
  perform(`Deleted the draft ${doomed.name}.`, deleting(draftStore, doomed));
}

export function exportAllDrafts(): void {
  download("tallow-drafts.zip", writeWholeZip(draftStore.drafts.peek()), "application/zip");
}
