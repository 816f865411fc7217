import type { Database, Stored } from "../../storage/database.ts";
import { type BinEntry, listBin, readBinFiles } from "../../storage/drafts-bin.ts";
import type { DraftFile, FileChange } from "../../storage/drafts-edit.ts";
import type { DraftStore } from "./drafts-store.ts";
import { freshKey } from "../../ui/fresh-key.ts";
import { sameBytes } from "../../../src/protocol/same-bytes.ts";
import { bareModFiles } from "./bare-mod.ts";
import { freePath } from "./paths.ts";
import type { FileChanges } from "./file-changes.ts";

/** The operation that brings back an entry of the bin, or undefined if it has left the bin meanwhile. */
export async function restoring(
  database: Database,
  store: DraftStore,
  entry: BinEntry,
): Promise<Stored<FileChanges | undefined>> {
  await store.settled();
  const stored = await database.read(async (reader) => {
    const own = (await listBin(reader)).find(({ draft, isDraft }) => isDraft && draft === entry.draft);
    return { files: await readBinFiles(reader, entry.id), ofDraft: own && (await readBinFiles(reader, own.id)) };
  });
  if (!stored.ok) return stored;
  const { files, ofDraft } = stored.value;
  if (files.size === 0) return { ok: true, value: undefined };
  const live = store.find(entry.draft);
  const common = { restores: entry.id, changes: writesOf(files) };
  if (entry.isDraft) {
    return {
      ok: true,
      value: { ...common, draft: live ? store.newKey() : entry.draft, name: entry.name, whole: "create" },
    };
  }
  if (live) {
    // A file that is back already, with other text, stays beside the binned version.
    const present = new Map([...live.ids].map(([path, id]) => [id, live.files.get(path)]));
    const apart = [...files].map(([path, file]) => {
      const bytes = present.get(file.id);
      return [path, bytes && !sameBytes(bytes, file.bytes) ? { ...file, id: freshKey() } : file] as const;
    });
    return { ok: true, value: { ...common, draft: live.key, changes: writesOf(new Map(apart)) } };
  }
  // The files of a deleted draft come back in a copy of it, so that its own entry stays as it is.
  const draft = store.newKey();
  const around = ofDraft
    ? new Map([...ofDraft].map(([path, { bytes }]) => [path, bytes]))
    : new Map(bareModFiles(entry.name, entry.name));
  for (const [path, { bytes }] of files) around.set(freePath(around.keys(), path), bytes);
  return { ok: true, value: { ...store.plan(draft, around, entry.name), draft, restores: entry.id } };
}

export function describeEntry({ isDraft, name, paths }: BinEntry): string {
  if (isDraft) return `the draft ${name}`;
  return `${paths.length === 1 ? paths[0] : `${paths.length} files`} of ${name}`;
}

function writesOf(files: ReadonlyMap<string, DraftFile>): FileChange[] {
  return [...files].map(([path, { id, bytes }]) => ({ type: "write", id, path, bytes }));
}
