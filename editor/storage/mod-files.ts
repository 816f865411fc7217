import { fileHash } from "../../src/formats/mod/content-hash.ts";
import type { Contents } from "../../src/formats/save/mod-listing.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import type { Reader, Writer } from "./database.ts";

/** A mod whose files are stored apart, by content hash, so that all the saves that carry a file share one copy. */
export interface StoredMod {
  readonly name: string;
  readonly files: readonly (readonly [path: string, hash: string])[];
}

const FILES = "file/";
/** Under this, each owner lists the hashes that it needs. */
const CLAIMS = "file-claims/";

export function toStored({ name, files }: ModSource): StoredMod {
  return { name, files: [...files].map(([path, bytes]) => [path, fileHash(bytes)]) };
}

/** Writes even the files that are there already, which mends any that were damaged. */
export function putFiles(writer: Writer, mods: readonly ModSource[]): void {
  for (const { files } of mods) for (const bytes of files.values()) writer.put(FILES + fileHash(bytes), bytes);
}

/** Says which mods `owner` needs from now on, and drops the files that nothing needs any more. */
export function claimFiles(writer: Writer, owner: string, mods: readonly StoredMod[]): Promise<void> {
  return claim(writer, owner, new Set(mods.flatMap(({ files }) => files.map(([, hash]) => hash))));
}

/** Makes these the files of `owner`, and writes only those that are new to it. */
export async function writeContents(writer: Writer, owner: string, contents: Contents): Promise<void> {
  const stored = new Set(await claimsOf(writer, owner));
  for (const [hash, bytes] of contents) if (!stored.has(hash)) writer.put(FILES + hash, bytes);
  await claim(writer, owner, new Set(contents.keys()));
}

/** The files of `owner`, but for any that are missing or damaged. */
export async function readContents(reader: Reader, owner: string): Promise<Contents> {
  const files = await Promise.all((await claimsOf(reader, owner)).map((hash) => readFile(reader, hash)));
  return new Map(files.filter((bytes) => bytes !== undefined).map((bytes) => [fileHash(bytes), bytes]));
}

async function claimsOf(reader: Reader, owner: string): Promise<string[]> {
  return (await reader.get<string[]>(CLAIMS + owner)) ?? [];
}

async function claim(writer: Writer, owner: string, claimed: ReadonlySet<string>): Promise<void> {
  const released = (await claimsOf(writer, owner)).filter((hash) => !claimed.has(hash));
  if (claimed.size > 0) writer.put(CLAIMS + owner, [...claimed]);
  else writer.delete(CLAIMS + owner);
  if (released.length === 0) return;
  const needed = new Set([...(await writer.entries<string[]>(CLAIMS)).values()].flat());
  for (const hash of released) if (!needed.has(hash)) writer.delete(FILES + hash);
}

/** Gives nothing if a file is missing or damaged. */
export async function readMod(reader: Reader, mod: StoredMod): Promise<ModSource | undefined> {
  const files = await Promise.all(mod.files.map(async ([path, hash]) => [path, await readFile(reader, hash)] as const));
  const isWhole = files.every((file): file is readonly [string, Uint8Array] => file[1] !== undefined);
  return isWhole ? { name: mod.name, files: new Map(files) } : undefined;
}

async function readFile(reader: Reader, hash: string): Promise<Uint8Array | undefined> {
  const bytes = await reader.get(FILES + hash);
  return bytes instanceof Uint8Array && fileHash(bytes) === hash ? bytes : undefined;
}
