import { readManifest } from "../../src/formats/mod/mod-source.ts";
import type { Reader, Writer } from "./database.ts";
import type { DraftFile, DraftState } from "./drafts-edit.ts";
import { dropHistory, listVersions, readVersion } from "./drafts-history.ts";
import { groupBy } from "../../src/protocol/grouping.ts";

export const BIN_DAYS = 30;
export const BIN_MS = BIN_DAYS * 24 * 60 * 60 * 1000;

/** What one deletion took: a whole draft, or some files of one. */
export interface BinEntry {
  readonly id: string;
  /** The draft's key. */
  readonly draft: string;
  /** The draft's name. */
  readonly name: string;
  readonly time: number;
  readonly isDraft: boolean;
  readonly paths: readonly string[];
  /** In bytes. */
  readonly size: number;
  /** Set for a draft of which only the history was left, to the time of its last version. */
  readonly lastEdited?: number;
}

// Files are stored apart, so that listing the bin reads none.
const ENTRIES = "draft-bin/";
const filesOf = (id: string): string => `draft-bin-file/${id}/`;

export function putInBin(
  writer: Writer,
  entry: Omit<BinEntry, "paths" | "size">,
  files: ReadonlyMap<string, DraftFile>,
): void {
  const size = [...files.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
  writer.put(ENTRIES + entry.id, { ...entry, paths: [...files.keys()].sort(), size } satisfies BinEntry);
  for (const [path, file] of files) writer.put(filesOf(entry.id) + path, file);
}

/** Newest first. */
export async function listBin(reader: Reader): Promise<BinEntry[]> {
  return [...(await reader.entries<BinEntry>(ENTRIES)).values()].sort((a, b) => b.time - a.time);
}

/** By path. Empty if the entry has left the bin. */
export async function readBinFiles(reader: Reader, id: string): Promise<Map<string, DraftFile>> {
  const prefix = filesOf(id);
  return new Map([...(await reader.entries<DraftFile>(prefix))].map(([key, file]) => [key.slice(prefix.length), file]));
}

export async function dropFromBin(writer: Writer, id: string): Promise<void> {
  writer.delete(ENTRIES + id);
  for (const key of await writer.keys(filesOf(id))) writer.delete(key);
}

export async function takeDraftFromBin(writer: Writer, key: string): Promise<DraftState | undefined> {
  const entry = (await listBin(writer)).find(({ draft, isDraft }) => isDraft && draft === key);
  if (!entry) return undefined;
  const files = await readBinFiles(writer, entry.id);
  await dropFromBin(writer, entry.id);
  return { name: entry.name, files };
}

/** Deletes entries for good, with the history of each draft that is neither `live` nor in the bin any more. */
export async function purge(writer: Writer, entries: readonly BinEntry[], live: readonly string[]): Promise<void> {
  for (const { id } of entries) await dropFromBin(writer, id);
  const kept = new Set([...live, ...(await listBin(writer)).flatMap(({ draft, isDraft }) => (isDraft ? draft : []))]);
  await dropHistory(writer, new Set(entries.map(({ draft }) => draft).filter((draft) => !kept.has(draft))));
}

/** Purges expired entries, and adds an entry for each draft of which nothing but the history is left. */
export async function tidyBin(writer: Writer, live: readonly string[], now: number): Promise<void> {
  const entries = await listBin(writer);
  const known = new Set([...live, ...entries.map(({ draft }) => draft)]);
  const orphaned = (await listVersions(writer)).filter(({ draft }) => !known.has(draft));
  for (const [draft, own] of groupBy(orphaned, (version) => version.draft)) {
    const newest = new Map(own.map((version) => [version.path, version]));
    const files = new Map<string, DraftFile>();
    for (const [path, version] of newest) {
      const bytes = await readVersion(writer, version);
      if (bytes) files.set(path, { id: path, bytes, stamp: { tab: "history", serial: version.time } });
    }
    const name = readManifest({ name: draft, files: new Map([...files].map(([path, file]) => [path, file.bytes])) }).id;
    const entry = { id: `${draft}.history`, draft, name: name ?? "draft", time: now, isDraft: true };
    putInBin(writer, { ...entry, lastEdited: own.at(-1)?.time }, files);
  }
  const expired = entries.filter(({ time }) => now - time > BIN_MS);
  if (expired.length > 0) await purge(writer, expired, live);
}
