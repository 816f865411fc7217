import { effect, untracked } from "@preact/signals";
import type { DraftIncident } from "../../storage/drafts-entries.ts";
import { type Notice, notify } from "../../ui/notices.tsx";
import type { DraftActions } from "./draft-actions.ts";
import type { Draft, DraftStore } from "./drafts-store.ts";
import { fileKey } from "./file-address.ts";
import type { Workspace } from "./workspace.ts";

/** Tells the user what another tab has done to the work in this one, for as long as the page is open. */
export function listenToOtherTabs(drafts: DraftStore, workspace: Workspace, actions: DraftActions): void {
  const { besideFile, draft, fileEditedElsewhere, tabs } = workspace;
  /** The keys of the drafts that this tab has changed. */
  const edited = new Set<string>();
  /** By draft or by `fileKey`, the function that dismisses the notice that it was deleted. */
  const deletions = new Map<string, () => void>();

  drafts.watch((before, after, isOwn) => {
    if (isOwn && after) edited.add(after.key);
    if (after) withdrawNotices(after);
    if (before && !isOwn) untracked(() => announceDeletion(before, after));
  });
  effect(() => {
    const incidents = drafts.incidents.value;
    if (incidents.length === 0) return;
    drafts.incidents.value = [];
    for (const incident of incidents) notify(noticeOf(incident));
  });

  function withdrawNotices({ key, files }: Draft): void {
    if (deletions.size === 0) return;
    for (const subject of [key, ...[...files.keys()].map((path) => fileKey({ source: key, path }))]) {
      deletions.get(subject)?.();
      deletions.delete(subject);
    }
  }

  function announceDeletion({ key, name, ids }: Draft, after: Draft | undefined): void {
    const open = [fileEditedElsewhere.value ?? [], tabs.value, besideFile.value ?? []]
      .flat()
      .filter(({ source }) => source === key);
    const left = new Set(after?.ids.values());
    const gone = open.find(({ path }) => !after?.files.has(path) && !left.has(ids.get(path) ?? ""));
    if (after ? !gone : !gone && !edited.has(key) && draft.value?.key !== key) return;
    const file = after && gone;
    // Another file is about to take its place in the editor, and must not get the next keystrokes.
    if (
      gone &&
      document.activeElement instanceof HTMLElement &&
      document.activeElement.closest(".code-editor, .maps")
    ) {
      document.activeElement.blur();
    }
    const dismiss = notify({
      tone: "error",
      text: `${file ? file.path : `The draft ${name}`} was deleted in another tab. It is in the bin.`,
      action: { label: "Restore", run: () => void actions.restoreLatest(key, file?.path) },
    });
    deletions.set(file ? fileKey(file) : key, dismiss);
  }
}

function noticeOf(incident: DraftIncident): Notice {
  switch (incident.type) {
    case "clash": {
      const { path, keptAt } = incident;
      return {
        tone: "error",
        text: `Two tabs changed ${path} at once. Both versions are kept: the earlier is ${keptAt}.`,
      };
    }
    // These take the place of the notice that said that the action was done.
    case "blocked":
      return {
        tone: "error",
        topic: "files",
        text: `That was not done: another tab has just changed ${incident.path}.`,
      };
    case "revived":
      return {
        tone: "error",
        topic: "files",
        text: `${incident.name} was being edited as another tab deleted it, so it is back.`,
      };
  }
}
