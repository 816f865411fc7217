import type { BinEntry } from "../../storage/drafts-bin.ts";
import { draftStore } from "./drafts.ts";
import { notify } from "../../ui/notices.tsx";
import { perform } from "./undo.ts";
import { chooseDraft, openFile } from "./workspace.ts";
import { describeEntry, restoring } from "./restoring.ts";

const underWay = new Set<string>();

/** Brings an entry back from the bin, and shows it. */
export async function restore(entry: BinEntry): Promise<void> {
  if (underWay.has(entry.id)) return;
  underWay.add(entry.id);
  const planned = await restoring(draftStore, entry).finally(() => underWay.delete(entry.id));
  if (!planned.ok) return refuse(planned.message);
  const step = planned.value;
  if (!step) return refuse("It is no longer in the bin.");
  if (!perform(`Restored ${describeEntry(entry)}.`, step)) return;
  chooseDraft(step.draft);
  const ids = [...(draftStore.find(step.draft)?.ids ?? [])];
  const [path] = ids.find(([, id]) => id === step.changes.at(-1)?.id) ?? [];
  if (!entry.isDraft && path !== undefined) openFile({ source: step.draft, path });
}

/** The same for whichever entry took this draft, or this file of it, last. */
export async function restoreLatest(draft: string, path?: string): Promise<void> {
  const bin = await draftStore.readBin();
  if (!bin.ok) return refuse(bin.message);
  const entry = bin.value.find((each) => each.draft === draft && (path ? each.paths.includes(path) : each.isDraft));
  return entry ? restore(entry) : refuse("It is no longer in the bin.");
}

function refuse(reason: string): void {
  notify({ topic: "files", tone: "error", text: `Nothing was restored. ${reason}` });
}
