import type { BinEntry } from "../../editor/storage/drafts-bin.ts";
import type { DraftStore } from "../../editor/project/drafts/drafts-store.ts";
import { restoring } from "../../editor/project/drafts/restoring.ts";
import { creating, deleting, moving, replacing, type FileChanges } from "../../editor/project/drafts/file-changes.ts";
import { UndoStack } from "../../editor/project/drafts/undo-stack.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { database } from "./tabs.ts";

type Texts = Record<string, string | undefined>;

const bytesOf = (texts: Texts) =>
  new Map(Object.entries(texts).map(([path, text]) => [path, text === undefined ? text : encodeText(text)]));

/** A tab's file actions, as the Workshop makes them. */
export function actionsOf(store: DraftStore) {
  const stack = new UndoStack(store, (operation) => store.act(operation.draft, operation));
  const perform = (operation: FileChanges) => stack.perform({ text: "Did it.", operations: [operation] });
  return {
    undo: () => stack.undo(),
    redo: () => stack.redo(),
    replace: (key: string, texts: Texts) => perform(replacing(store, key, bytesOf(texts))),
    rename: (key: string, from: string, to: string) => perform(moving(store.find(key)!, new Map([[from, to]]))),
    deleteDraft: (key: string) => perform(deleting(store, store.find(key)!)),
    createDraft(name: string, texts: Record<string, string>) {
      const operation = creating(store, { name, files: bytesOf(texts) as Map<string, Uint8Array> });
      perform(operation);
      return operation.draft;
    },
    async restore(entry: BinEntry) {
      const planned = await restoring(database, store, entry);
      return planned.ok && planned.value ? perform(planned.value) : undefined;
    },
  };
}

export async function binOf(store: DraftStore) {
  const bin = await store.readBin();
  return bin.ok ? bin.value : [];
}
