import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { type SaveFile, type SaveSummary } from "../../src/formats/save/save-file.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import type { Settings } from "../../src/protocol/mods.ts";
import type { GameRecord } from "../../src/protocol/record.ts";
import type { Database, Reader, Stored } from "./database.ts";
import { claimFiles, putFiles, readMod, type StoredMod, toStored } from "./mod-files.ts";
import { putRecord } from "./save-records.ts";

/** Who wrote a save, and how many of their commands it holds. The rest are in their journal. */
export interface Stamp {
  readonly writer: string;
  readonly commands: number;
}

export interface SaveListing {
  readonly id: string;
  /** A slot has a name, and changes only when the player says. A save without one is a game that autosaves. */
  readonly name: string | undefined;
  readonly savedAt: number;
  readonly writer: string | undefined;
  /** Absent when the save is damaged past reading, or comes from a newer Tallow. */
  readonly summary: SaveSummary | undefined;
  readonly previous: SaveSummary | undefined;
  readonly mods: readonly string[];
}

export interface RecordedSave extends SaveFile {
  /** What led up to the snapshot. If storage is full, it makes way for the save. */
  readonly record?: GameRecord;
}

type SoundSave = { readonly state: "sound"; readonly save: SaveFile; readonly stamp: Stamp; readonly name?: string };

export type FoundSave =
  | SoundSave
  /** `previous` is given only if that one is sound. */
  | { readonly state: "damaged"; readonly previous: SaveSummary | undefined }
  | { readonly state: "missing" | "newer" };

interface Version {
  readonly summary: SaveSummary;
  readonly mods: readonly StoredMod[];
  readonly settings: Settings;
  /** Of the three fields above and the snapshot. It also names the snapshot's entry. */
  readonly checksum: string;
}

interface SaveEntry {
  readonly format: number;
  readonly name: string | undefined;
  readonly savedAt: number;
  readonly stamp: Stamp;
  readonly current: Version;
  readonly previous: Version | undefined;
}

const FORMAT = 1;
const SAVES = "save/";

function snapshotPrefix(id: string): string {
  return `save-snapshot/${id}/`;
}

/** Saving under a name twice gives one slot, whatever the letter case. */
export function slotId(name: string): string {
  return `slot-${contentHash(encodeText(name.toLowerCase())).slice(0, 16)}`;
}

/** Newest first. */
export function listSaves(database: Database): Promise<Stored<SaveListing[]>> {
  return database.read(async (reader) => {
    const listings = [...(await reader.entries<unknown>(SAVES))].map(([key, entry]): SaveListing => {
      const saved = isSaveEntry(entry) ? entry : undefined;
      return {
        id: key.slice(SAVES.length),
        name: saved?.name,
        savedAt: saved?.savedAt ?? 0,
        writer: saved?.stamp.writer,
        summary: saved?.current.summary,
        previous: saved?.previous?.summary,
        mods: saved?.current.mods.map(({ name }) => name) ?? [],
      };
    });
    return listings.sort((a, b) => b.savedAt - a.savedAt);
  });
}

export function readSave(
  database: Database,
  id: string,
  which: "current" | "previous" = "current",
): Promise<Stored<FoundSave>> {
  return database.read(async (reader): Promise<FoundSave> => {
    const saved = await reader.get(SAVES + id);
    if (saved === undefined) return { state: "missing" };
    if (formatOf(saved) > FORMAT) return { state: "newer" };
    if (!isSaveEntry(saved)) return { state: "damaged", previous: undefined };
    const save = await readVersion(reader, id, saved[which]);
    if (save) return { state: "sound", save, stamp: saved.stamp, name: saved.name };
    return { state: "damaged", previous: (await readVersion(reader, id, saved.previous))?.summary };
  });
}

/** Nothing unless it can be read, and is sound. */
export async function readSoundSave(...address: Parameters<typeof readSave>): Promise<SoundSave | undefined> {
  const stored = await readSave(...address);
  return stored.ok && stored.value.state === "sound" ? stored.value : undefined;
}

interface WriteOptions {
  readonly stamp: Stamp;
  /** The writer whose save this one follows, or none for a new save. If another has written since, nothing changes. */
  readonly after: string | undefined;
  readonly name?: string;
  /** For a save that was made earlier. */
  readonly savedAt?: number;
}

/** Writes a save, its mods, its snapshot and its record in one transaction, and keeps the save before it. */
export async function writeSave(
  database: Database,
  id: string,
  { record = [], ...save }: RecordedSave,
  options: WriteOptions,
): Promise<Stored<"written" | "overtaken">> {
  const { stamp, after, name, savedAt = Date.now() } = options;
  const contents = { summary: save.summary, mods: save.mods.map(toStored), settings: save.settings };
  const current = { ...contents, checksum: checksum(contents, save.snapshot) };
  const result = await database.write(async (writer) => {
    const entry = await writer.get(SAVES + id);
    const old = isSaveEntry(entry) ? entry : undefined;
    if (old?.stamp.writer !== after || formatOf(entry) > FORMAT) return "overtaken";
    const previous = old?.current.checksum === current.checksum ? old.previous : old?.current;
    const saved: SaveEntry = { format: FORMAT, name, savedAt, stamp, current, previous };
    writer.put(SAVES + id, saved);
    writer.put(snapshotPrefix(id) + current.checksum, save.snapshot);
    const dropped = old?.previous?.checksum;
    if (dropped !== undefined && dropped !== previous?.checksum && dropped !== current.checksum) {
      writer.delete(snapshotPrefix(id) + dropped);
    }
    const isStored = stamp.writer === after && JSON.stringify(old?.current.mods) === JSON.stringify(current.mods);
    if (!isStored) putFiles(writer, save.mods);
    await claimFiles(writer, SAVES + id, [...current.mods, ...(previous?.mods ?? [])]);
    await putRecord(writer, id, record, save.snapshot);
    return "written";
  });
  const isFull = !result.ok && result.reason === "full";
  return isFull && record.length > 0 ? writeSave(database, id, save, options) : result;
}

export function deleteSave(database: Database, id: string): Promise<Stored<void>> {
  return database.write(async (writer) => {
    writer.delete(SAVES + id);
    for (const key of await writer.keys(snapshotPrefix(id))) writer.delete(key);
    await claimFiles(writer, SAVES + id, []);
    await putRecord(writer, id, []);
  });
}

async function readVersion(reader: Reader, id: string, version: Version | undefined): Promise<SaveFile | undefined> {
  if (!version) return undefined;
  const snapshot = await reader.get(snapshotPrefix(id) + version.checksum);
  if (!(snapshot instanceof Uint8Array) || checksum(version, snapshot) !== version.checksum) return undefined;
  const mods = await Promise.all(version.mods.map((mod) => readMod(reader, mod)));
  if (!mods.every((mod) => mod !== undefined)) return undefined;
  return { summary: version.summary, mods, settings: version.settings, snapshot };
}

function checksum({ summary, mods, settings }: Omit<Version, "checksum">, snapshot: Uint8Array): string {
  return contentHash(encodeText(JSON.stringify([summary, mods, settings, contentHash(snapshot)])));
}

function field(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}

function formatOf(entry: unknown): number {
  return Number(field(entry, "format") ?? 0);
}

/** Enough of a look to list an entry safely. The checksum vouches for the rest. */
function isSaveEntry(entry: unknown): entry is SaveEntry {
  const hasParts = Array.isArray(field(field(entry, "current"), "mods")) && field(entry, "stamp") !== undefined;
  return formatOf(entry) === FORMAT && hasParts;
}
