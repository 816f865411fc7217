import type { ModSet, ModSource } from "../../protocol/mods.ts";
import { sameBytes } from "../../protocol/same-bytes.ts";

/**
 * Each edit arrives as a copy of every file, and a recording keeps each version. This gives the same mods with the
 * earlier version's bytes wherever they are equal, and that version itself if all are.
 */
export function withSharedFiles(earlier: ModSet, latest: ModSet): ModSet {
  const mods = latest.mods.map((mod) => sharedMod(earlier, mod));
  const isSame =
    mods.length === earlier.mods.length &&
    mods.every((mod, index) => mod === earlier.mods[index]) &&
    JSON.stringify(latest.settings) === JSON.stringify(earlier.settings);
  return isSame ? earlier : { ...latest, mods };
}

function sharedMod({ mods }: ModSet, latest: ModSource): ModSource {
  const earlier = mods.find(({ name }) => name === latest.name);
  if (earlier === undefined) return latest;
  const files = [...latest.files].map(([path, bytes]): [string, Uint8Array] => {
    const before = earlier.files.get(path);
    return [path, before !== undefined && sameBytes(before, bytes) ? before : bytes];
  });
  const isSame =
    files.length === earlier.files.size && files.every(([path, bytes]) => earlier.files.get(path) === bytes);
  return isSame ? earlier : { name: latest.name, files: new Map(files) };
}
