import { lstatSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { SAVE_EXTENSION } from "../../formats/save/container.ts";
import { Mistake } from "../../protocol/problem.ts";
import { holdsBytes, isSystemError, realPath, tryCreateFile, writing } from "../files.ts";

/** Writes a copy of a save beside it before it is replaced, and gives the copy's path. */
export function keepCopy(path: string, bytes: Uint8Array): string {
  return writing(path, () => writeBeside(path, "kept", bytes));
}

export function isKeptCopy(name: string): boolean {
  return /\.kept-\d+\.[^.]+$/.test(name);
}

/** Stores a game that cannot be written to `path`: beside it, or else in the temporary folder. Gives the path. */
export function rescue(path: string, bytes: Uint8Array): string {
  try {
    return writeBeside(path, "rescued", bytes);
  } catch (error) {
    if (!isSystemError(error) && !(error instanceof Mistake)) throw error;
    const file = join(mkdtempSync(join(tmpdir(), "tallow-")), basename(path));
    // The folder is new, so there is nothing to protect, and a rename may be the very thing that fails.
    writeFileSync(file, bytes);
    return file;
  }
}

/** Under the first number that is free, unless an earlier copy has these very bytes. */
function writeBeside(path: string, label: string, bytes: Uint8Array): string {
  const file = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? realPath(path) : path;
  const stem = file.endsWith(SAVE_EXTENSION) ? file.slice(0, -SAVE_EXTENSION.length) : file;
  const mode = lstatSync(file, { throwIfNoEntry: false })?.mode;
  for (let number = 1; ; number++) {
    const copy = `${stem}.${label}-${number}${SAVE_EXTENSION}`;
    if (tryCreateFile(copy, bytes, mode) || holdsBytes(copy, bytes)) return copy;
  }
}
