import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { contentHash, LARGEST_SAVE, readSaveFile, SAVE_EXTENSION } from "../../formats/save-file.ts";
import { encodeText } from "../../formats/text.ts";
import { readNamedFile } from "../files.ts";

/** Where a game is kept. Seeds that a file name cannot hold are told apart by their hash. */
export function savePath(folder: string, game: string, seed: string): string {
  const name = /^[a-z\d_-]{1,40}$/.test(seed) ? seed : contentHash(encodeText(seed)).slice(0, 12);
  return join(folder, `${game}-${name}${SAVE_EXTENSION}`);
}

/** The save to go on from: that of this seed or, with none, the newest of the game that is still being played. */
export function findSave(folder: string, game: string, seed: string | undefined): string | undefined {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const paths = names
    .filter((name) => name.startsWith(`${game}-`) && name.endsWith(SAVE_EXTENSION))
    .map((name) => join(folder, name))
    .filter((path) => seed === undefined || path === savePath(folder, game, seed));
  return paths
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
    .find((path) => {
      // A damaged one is found too, so that it is reported and not replaced.
      const read = readSaveFile(readNamedFile(path, LARGEST_SAVE));
      return "error" in read || read.save.summary.outcome === "playing";
    });
}
