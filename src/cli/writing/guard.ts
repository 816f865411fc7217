import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileRole, MANIFEST_PATH } from "../../formats/mod/mod-paths.ts";
import { LARGEST_SAVE } from "../../formats/save/container.ts";
import { megabytes } from "../../formats/text/wording.ts";
import { Mistake } from "../../protocol/problem.ts";
import { isSameFile, readBytes, realPath, writeAtomically, writing } from "../files.ts";
import { describeFile, type OutputKind } from "./kinds.ts";

export interface OverwriteGuard {
  /** `--force`: replace any file. */
  readonly force: boolean | undefined;
  /** The files, and the folders of mods, that the command reads. A name that is no path is passed over. */
  readonly inputs: readonly string[];
}

/** Writes a file that the user named. It replaces only an earlier output of the same kind, unless forced. */
export function writeOutput(path: string, bytes: Uint8Array, kind: OutputKind, guard: OverwriteGuard): void {
  checkOutput(path, kind, guard, bytes);
  writeAtomically(path, bytes);
}

/** Throws if `writeOutput` would refuse. For use before long work, and before writing the first of several files. */
export function checkOutput(path: string, kind: OutputKind, guard: OverwriteGuard, bytes?: Uint8Array): void {
  const found = writing(path, () => obstacleAt(path, kind, guard, bytes));
  if (found !== undefined) throw new Mistake(`"${path}" is ${found}. Choose another name, or replace it with --force.`);
}

/** What lies at `path` and must not be replaced, if anything. */
function obstacleAt(path: string, kind: OutputKind, guard: OverwriteGuard, bytes?: Uint8Array): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  const isFolder = stats?.isDirectory() || ["", "/", sep].includes(path.slice(-1));
  if (isFolder) throw new Mistake(`"${path}" is a folder. Give the name of a file.`);
  if (guard.force || !stats?.isFile()) return undefined;
  if (guard.inputs.some((input) => isReadFrom(input, path))) return "a file that this command reads";
  if (stats.size > LARGEST_SAVE) return `a file of ${megabytes(stats.size)}, not ${kind.name}`;
  const old = readBytes(path);
  if (old.length === 0 || (bytes && Buffer.compare(old, bytes) === 0) || kind.matches(old)) return undefined;
  return `${describeFile(old)}, not ${kind.name}`;
}

/** Of a mod's folder, only the files that it loads count, since outputs are often kept beside them. */
function isReadFrom(input: string, path: string): boolean {
  if (!existsSync(input)) return false;
  if (isSameFile(input, path)) return true;
  const [named, file] = [realPath(input), realPath(path)];
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    const role = fileRole(relative(folder, file).replaceAll(sep, "/"));
    if (role === "other" || !existsSync(join(folder, MANIFEST_PATH))) continue;
    // Naming a mod's manifest, or one of its recipes, loads the mod too.
    if (isWithin(folder, named) || (isWithin(named, folder) && /(^mod\.json|\.recipe)$/i.test(basename(named))))
      return true;
  }
  return false;
}

function isWithin(path: string, folder: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}
