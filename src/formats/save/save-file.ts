import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { deflateSync } from "fflate";
import type { Outcome } from "../../protocol/frame.ts";
import { Mistake } from "../../protocol/problem.ts";
import type { ModSource, Settings } from "../../protocol/mods.ts";
import { carriedMod } from "../mod/carried-files.ts";
import { contentHash } from "../mod/content-hash.ts";
import { inflateExactly } from "../zip/inflate.ts";
import { parseSaveIndex, type SaveIndex } from "./save-index.ts";
import { migrateMod } from "../text/text-migration.ts";
import { encodeText } from "../text/text.ts";
import { compareText, megabytes } from "../text/wording.ts";

export const SAVE_EXTENSION = ".tallow";

/** Of the file, and of its contents once unpacked. */
export const LARGEST_SAVE = 256 * 1024 * 1024;

export interface SaveSummary {
  /** The game's title. */
  readonly title: string;
  readonly seed: string;
  readonly turn: number;
  readonly outcome: Outcome;
  /** In a game whose saves only suspend: names the character, who has one save wherever it is kept. */
  readonly character?: string;
}

export function summaryOf({ title, seed, turn, outcome, character }: SaveSummary): SaveSummary {
  return { title, seed, turn, outcome, ...(character !== undefined && { character }) };
}

/** A game together with the mods that it was made with. */
export interface SaveFile {
  readonly summary: SaveSummary;
  readonly mods: readonly ModSource[];
  readonly settings: Settings;
  readonly snapshot: Uint8Array;
}

/** Format 1 has the same layout, and its mods' text may be in an encoding that has to be guessed. */
const FORMAT = 2;
const MAGIC = Uint8Array.of(0x89, ...encodeText("TALLOW\n"));

/** Offsets in the header. Every later format must keep the first three fields, so that this one can say it is newer. */
const AT = { checksum: 8, format: 40, bodySize: 44, indexSize: 48, body: 52 };

const DAMAGED = { error: "this save is damaged or cut short. Use another copy, or an earlier save." };

/** Holds only the files that the mods carry. The bytes do not depend on the order of mods, files or settings. */
export function writeSaveFile({ summary, mods, settings, snapshot }: SaveFile): Uint8Array<ArrayBuffer> {
  const contents = new Map<string, Uint8Array>();
  const listed = mods.map(carriedMod).map(({ name, files }) => ({
    name,
    files: byKey(files).map(([path, bytes]): [string, string] => {
      const hash = contentHash(bytes);
      contents.set(hash, bytes);
      return [path, hash];
    }),
  }));
  const stored = byKey(contents);
  const index: SaveIndex = {
    summary: summaryOf(summary),
    settings: byKey(Object.entries(settings)),
    mods: byKey(listed.map((mod) => [JSON.stringify(mod), mod] as const)).map(([, mod]) => mod),
    contents: stored.map(([hash, bytes]) => [hash, bytes.length]),
  };
  const indexBytes = encodeText(JSON.stringify(index));
  const body = concatBytes(indexBytes, ...stored.map(([, bytes]) => bytes), snapshot);
  // Deflate can add a little, and a file that cannot be read must never replace one that can.
  if (body.length * 1.001 > LARGEST_SAVE) throw new Mistake(`${tooLarge(body.length).error} A mod keeps too much.`);
  const packed = deflateSync(body);

  const file = new Uint8Array(AT.body + packed.length);
  const header = new DataView(file.buffer);
  file.set(MAGIC);
  header.setUint32(AT.format, FORMAT, true);
  header.setUint32(AT.bodySize, body.length, true);
  header.setUint32(AT.indexSize, indexBytes.length, true);
  file.set(packed, AT.body);
  file.set(sha256(file.subarray(AT.format)), AT.checksum);
  return file;
}

export function readSaveFile(bytes: Uint8Array): { readonly save: SaveFile } | { readonly error: string } {
  if (bytes.length === 0 || bytes.subarray(0, MAGIC.length).some((byte, at) => byte !== MAGIC[at])) {
    return { error: `this is not a Tallow save. Choose a ${SAVE_EXTENSION} file.` };
  }
  if (bytes.length > LARGEST_SAVE) return tooLarge(bytes.length);
  if (bytes.length < AT.body) return DAMAGED;
  if (contentHash(bytes.subarray(AT.format)) !== bytesToHex(bytes.subarray(AT.checksum, AT.format))) return DAMAGED;

  const header = new DataView(bytes.buffer, bytes.byteOffset, AT.body);
  const format = header.getUint32(AT.format, true);
  if (format > FORMAT) return { error: `this save was made by a newer Tallow (save format ${format}). Update Tallow.` };
  const bodySize = header.getUint32(AT.bodySize, true);
  if (bodySize > LARGEST_SAVE) return tooLarge(bodySize);
  const body = format > 0 ? inflateExactly(bytes.subarray(AT.body), bodySize) : undefined;
  const save = body && readBody(body, header.getUint32(AT.indexSize, true));
  if (!save) return DAMAGED;
  return { save: format === 1 ? { ...save, mods: save.mods.map(migrateMod) } : save };
}

function readBody(body: Uint8Array, indexSize: number): SaveFile | undefined {
  const index = indexSize <= body.length ? parseSaveIndex(body.subarray(0, indexSize)) : undefined;
  if (index === undefined) return undefined;
  const contents = new Map<string, Uint8Array>();
  let at = indexSize;
  for (const [hash, size] of index.contents) {
    const bytes = body.slice(at, (at += size));
    // The app stores files by hash, so a false one could replace a file of another save.
    if (at > body.length || contentHash(bytes) !== hash) return undefined;
    contents.set(hash, bytes);
  }
  const mods: ModSource[] = [];
  for (const { name, files: listed } of index.mods) {
    const files = new Map<string, Uint8Array>();
    for (const [path, hash] of listed) {
      const bytes = contents.get(hash);
      if (bytes === undefined) return undefined;
      files.set(path, bytes);
    }
    mods.push({ name, files });
  }
  return { summary: index.summary, mods, settings: Object.fromEntries(index.settings), snapshot: body.slice(at) };
}

function byKey<T>(pairs: Iterable<readonly [string, T]>): (readonly [string, T])[] {
  return [...pairs].toSorted(([left], [right]) => compareText(left, right));
}

function tooLarge(bytes: number): { readonly error: string } {
  return { error: `this save is too large: ${megabytes(bytes)}, and the limit is ${megabytes(LARGEST_SAVE)}.` };
}
