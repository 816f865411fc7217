import { fileHash } from "../../src/formats/mod/content-hash.ts";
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
export async function claimFiles(writer: Writer, owner: string, mods: readonly StoredMod[]): Promise<void> {
  const claimed = new Set(mods.flatMap(({ files }) => files.map(([, hash]) => hash)));
  const released = ((await writer.get<string[]>(CLAIMS + owner)) ?? []).filter((hash) => !claimed.has(hash));
  if (claimed.size > 0) writer.put(CLAIMS + owner, [...claimed]);
  else writer.delete(CLAIMS + owner);
  if (released.length === 0) return;
  const needed = new Set([...(await writer.entries<string[]>(CLAIMS)).values()].flat());
  for (const hash of released) if (!needed.has(hash)) writer.delete(FILES + hash);
}

/** Gives nothing if a file is missing or damaged. */
export async function readMod(reader: Reader, mod: StoredMod): Promise<ModSource | undefined> {
  const contents = await Promise.all(mod.files.map(([, hash]) => reader.get(FILES + hash)));
  const files = new Map<string, Uint8Array>();
  for (const [index, [path, hash]] of mod.files.entries()) {
    const bytes = contents[index];
    if (!(bytes instanceof Uint8Array) || fileHash(bytes) !== hash) return undefined;
    files.set(path, bytes);
  }
  return { name: mod.name, files };
}
