// The record of a stored game: all that led up to its save.
import { fileHash } from "../../src/formats/mod/content-hash.ts";
import { listedRecord, listRecord, type RecordListing } from "../../src/formats/record/record-listing.ts";
import { parseJson } from "../../src/formats/save/container.ts";
import type { Command } from "../../src/protocol/command.ts";
import type { GameRecord } from "../../src/protocol/record.ts";
import type { Database, Writer } from "./database.ts";
import { readContents, writeContents } from "./mod-files.ts";

interface RecordEntry {
  /** The hash of the snapshot that it leads to. */
  readonly endsAt: string;
  readonly listing: RecordListing;
}

const RECORDS = "save-record/";

/** Replaces a game's record. An empty one deletes it. */
export async function putRecord(writer: Writer, id: string, record: GameRecord, end?: Uint8Array): Promise<void> {
  // The save holds the snapshot that a last, empty part would begin from.
  const parts = record.filter(({ from, steps }, at) => at < record.length - 1 || steps.length > 0 || "start" in from);
  const contents = new Map<string, Uint8Array>();
  if (parts.length === 0 || !end) writer.delete(RECORDS + id);
  else writer.put(RECORDS + id, { endsAt: fileHash(end), listing: listRecord(parts, contents) } satisfies RecordEntry);
  await writeContents(writer, RECORDS + id, contents);
}

/** Empty if it is missing or damaged, or leads to another snapshot. A game opens without it. */
export async function readRecord(database: Database, id: string, end: Uint8Array): Promise<GameRecord> {
  const stored = await database
    .read(async (reader) => {
      const entry = await reader.get<RecordEntry>(RECORDS + id);
      if (entry?.endsAt !== fileHash(end)) return undefined;
      const contents = await readContents(reader, RECORDS + id);
      return listedRecord(entry.listing, contents, (steps) => parseJson(steps) as Command[]);
    })
    .catch(() => undefined);
  return (stored?.ok && stored.value) || [];
}
