import { readSaveFile, type SaveFile } from "../../formats/save/save-file.ts";
import type { ModVersion } from "../../protocol/mods.ts";
import { catchMistake, Mistake } from "../../protocol/problem.ts";
import { readSnapshot } from "../../runtime/snapshot.ts";

export interface StoredGame extends SaveFile {
  /** The id of the mod whose game it is. */
  readonly game: string;
  /** The version that it last had of each mod, also of those that it has lost since. */
  readonly played: readonly ModVersion[];
}

/** A save, and which game it holds. An error if it is no save, is damaged, or is from a newer Tallow. */
export function readStoredGame(bytes: Uint8Array): StoredGame | { readonly error: string } {
  const read = readSaveFile(bytes);
  if ("error" in read) return read;
  const snapshot = catchMistake(() => readSnapshot(read.save.snapshot));
  return snapshot instanceof Mistake
    ? { error: snapshot.message }
    : { ...read.save, game: snapshot.game, played: snapshot.history };
}
