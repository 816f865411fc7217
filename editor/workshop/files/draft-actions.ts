import { writeZip } from "../../../src/formats/archive.ts";
import { readManifest } from "../../../src/formats/mod-source.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import { type Draft, draftStore } from "../../storage/drafts.ts";
import { refreshLibrary } from "../../storage/library.ts";
import { download } from "../../ui/download.ts";
import { bundledSources } from "../sources.ts";
import { draft, openFile } from "../workspace.ts";
import { perform, replacing, type Step } from "./history.ts";

export const STARTER = "starter";

/** Two tabs that make it at once make the same draft. It sorts before every other key. */
const STARTER_KEY = "0";

/** Resolves once the drafts and the installed mods are read. A visitor who has none gets the starter. */
export async function openDrafts(): Promise<void> {
  await refreshLibrary();
  const starter = bundledSources.find(({ name }) => name === STARTER);
  if (starter && draftStore.drafts.peek().length === 0) draftStore.change(STARTER_KEY, starter.files, STARTER);
}

export function creating({ name, files }: ModSource): Step {
  return replacing(draftStore.newKey(), files, name);
}

export function copyToDraft(mod: ModSource, path?: string): void {
  perform(`Copied ${mod.name} to a draft.`, creating(mod));
  if (draft.value && path !== undefined) openFile({ source: draft.value.key, path }, { focus: true });
}

export function deleteDraft({ key, name }: Draft): void {
  perform(`Deleted the draft ${name}.`, replacing(key, new Map(), name));
}

export function exportDraft(mod: Draft): void {
  const version = readManifest(mod).manifest?.version;
  download(`${mod.name}${version ? `-${version}` : ""}.zip`, writeZip([mod]), "application/zip");
}

export function exportAllDrafts(): void {
  download("tallow-drafts.zip", writeZip(draftStore.drafts.peek()), "application/zip");
}
