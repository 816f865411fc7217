import type { ModSource } from "../../src/protocol/mods.ts";
import { read } from "../storage/database.ts";
import { installedKey, library, type LibraryMod } from "./library.ts";
import { fileHash } from "../../src/formats/mod/content-hash.ts";
import { readMod, type StoredMod } from "../storage/mod-files.ts";

/** The mod that is installed under each id, if any is. */
export type Installed = ReadonlyMap<string, ModSource | undefined>;

export function listedAsInstalled(id: string): LibraryMod | undefined {
  return library.peek().find(({ key }) => key === installedKey(id));
}

/** Asks storage, since this tab's library does not hear of what other tabs install. */
export async function findInstalled(ids: readonly string[]): Promise<Installed> {
  const listed = new Map(ids.map((id) => [id, listedAsInstalled(id)?.source]));
  const stored = await read((reader) =>
    Promise.all(
      ids.map(async (id) => {
        const mod = await reader.get<StoredMod>(installedKey(id));
        // A damaged mod counts as an empty one, as it does in the library.
        return [id, mod && ((await readMod(reader, mod)) ?? { name: id, files: new Map() })] as const;
      }),
    ),
  );
  return stored.ok ? new Map(stored.value) : listed;
}

export function hasSameFiles(one: ModSource | undefined, { files }: ModSource): boolean {
  if (one?.files.size !== files.size) return false;
  return [...one.files].every(([path, bytes]) => {
    const other = files.get(path);
    return other !== undefined && fileHash(other) === fileHash(bytes);
  });
}
