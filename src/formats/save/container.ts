// The layout that saves and records share: a header, then deflated together an index, the files that it lists, and a tail.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { deflateSync } from "fflate";
import * as z from "zod/mini";
import { Mistake } from "../../protocol/problem.ts";
import { contentHash } from "../mod/content-hash.ts";
import { decodeText, encodeText } from "../text/text.ts";
import { overLimit } from "../text/wording.ts";
import { inflateExactly } from "../zip/inflate.ts";
import { byKey, type Contents, COUNT } from "./mod-listing.ts";

/** Of the file, and of its contents once unpacked. */
export const LARGEST_SAVE = 256 * 1024 * 1024;
const LARGEST_INDEX = 8 * 1024 * 1024;

/** `format` is the newest that this version reads, and the one that it writes. */
const KINDS = {
  save: { magic: Uint8Array.of(0x89, ...encodeText("TALLOW\n")), format: 2, extension: ".tallow" },
  record: { magic: Uint8Array.of(0x89, ...encodeText("TALREC\n")), format: 1, extension: ".tallow-record" },
};

type Kind = keyof typeof KINDS;

export const [SAVE_EXTENSION, RECORD_EXTENSION] = [KINDS.save.extension, KINDS.record.extension];

/** Offsets in the header. Every later format must keep the first three fields, so that this one can say it is newer. */
const AT = { checksum: 8, format: 40, bodySize: 44, indexSize: 48, body: 52 };

const INDEX = z.looseObject({ contents: z.array(z.tuple([z.string(), COUNT])) });

export interface Container {
  /** As JSON. `contents` is added to it: the size of each file, in their order. */
  readonly index: Readonly<Record<string, unknown>>;
  readonly contents: Contents;
  readonly tail: Uint8Array;
}

export interface Unreadable {
  readonly error: string;
}

/** Told by the first bytes, even of a file that is cut short within them. */
export function containerKind(bytes: Uint8Array): Kind | undefined {
  const matches = (kind: Kind): boolean =>
    bytes.subarray(0, AT.checksum).every((byte, at) => byte === KINDS[kind].magic[at]);
  return bytes.length === 0 ? undefined : (["save", "record"] as const).find(matches);
}

export function writeContainer(kind: Kind, { index, contents, tail }: Container): Uint8Array<ArrayBuffer> {
  const stored = byKey(contents);
  const indexBytes = encodeText(
    JSON.stringify({ ...index, contents: stored.map(([hash, bytes]) => [hash, bytes.length]) }),
  );
  const body = concatBytes(indexBytes, ...stored.map(([, bytes]) => bytes), tail);
  // Deflate can add a little, and a file that cannot be read must never replace one that can.
  if (body.length * 1.001 > LARGEST_SAVE)
    throw new Mistake(`${tooLarge(kind, body.length).error} A mod keeps too much.`);
  const packed = deflateSync(body);

  const file = new Uint8Array(AT.body + packed.length);
  const header = new DataView(file.buffer);
  file.set(KINDS[kind].magic);
  header.setUint32(AT.format, KINDS[kind].format, true);
  header.setUint32(AT.bodySize, body.length, true);
  header.setUint32(AT.indexSize, indexBytes.length, true);
  file.set(packed, AT.body);
  file.set(sha256(file.subarray(AT.format)), AT.checksum);
  return file;
}

/** For bytes that begin as this kind does. Anyone can write a true checksum, so the caller checks the index's shape. */
export function readContainer(kind: Kind, bytes: Uint8Array): (Container & { readonly format: number }) | Unreadable {
  if (bytes.length > LARGEST_SAVE) return tooLarge(kind, bytes.length);
  if (bytes.length < AT.body) return damaged(kind);
  if (contentHash(bytes.subarray(AT.format)) !== bytesToHex(bytes.subarray(AT.checksum, AT.format)))
    return damaged(kind);

  const header = new DataView(bytes.buffer, bytes.byteOffset, AT.body);
  const format = header.getUint32(AT.format, true);
  if (format > KINDS[kind].format) {
    return { error: `this ${kind} was made by a newer Tallow (${kind} format ${format}). Update Tallow.` };
  }
  const bodySize = header.getUint32(AT.bodySize, true);
  if (bodySize > LARGEST_SAVE) return tooLarge(kind, bodySize);
  const body = format > 0 ? inflateExactly(bytes.subarray(AT.body), bodySize) : undefined;
  const container = body && readBody(body, header.getUint32(AT.indexSize, true));
  return container ? { ...container, format } : damaged(kind);
}

export function damaged(kind: Kind): Unreadable {
  return {
    error: `this ${kind} is damaged or cut short. Use another copy${kind === "save" ? ", or an earlier save" : ""}.`,
  };
}

export function tooLarge(kind: Kind, bytes: number): Unreadable {
  return { error: overLimit(`this ${kind}`, bytes, LARGEST_SAVE) };
}

/** Undefined if the bytes are not JSON. */
export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}

function readBody(body: Uint8Array, indexSize: number): Container | undefined {
  if (indexSize > Math.min(body.length, LARGEST_INDEX)) return undefined;
  const index = INDEX.safeParse(parseJson(body.subarray(0, indexSize))).data;
  if (!index) return undefined;
  const contents = new Map<string, Uint8Array>();
  let at = indexSize;
  for (const [hash, size] of index.contents) {
    const bytes = body.slice(at, (at += size));
    // The app stores files by hash, so a false one could replace a file of another save.
    if (at > body.length || contentHash(bytes) !== hash) return undefined;
    contents.set(hash, bytes);
  }
  return { index, contents, tail: body.slice(at) };
}
