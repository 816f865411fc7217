import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  readlinkSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { overLimit } from "../formats/text/wording.ts";
import { Mistake } from "../protocol/problem.ts";
import { UsageError } from "./usage-error.ts";

/** What Windows answers while a virus scanner or an indexer has a file open. */
const BUSY_CODES = new Set<unknown>(["EPERM", "EBUSY", "EACCES"]);
const RETRY_PAUSES_MS = [5, 10, 20, 40, 80, 100, 150, 200, 300, 500, 600];
const OWNER_WRITES = 0o200;

/** Reads a file that the command line names. One over `largest` bytes is refused unread. */
export function readNamedFile(path: string, largest: number): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new UsageError(`there is no file "${path}".`);
  if (!stats.isFile()) throw new UsageError(`"${path}" is not a file.`);
  if (stats.size > largest) throw new Mistake(overLimit(`"${path}"`, stats.size, largest));
  return readBytes(path);
}

/** Not a `Buffer`, whose `slice` shares memory where every other array's copies. */
export function readBytes(path: string): Uint8Array {
  return new Uint8Array(readFileSync(path));
}

/**
 * Leaves either the old file or the whole new one, whatever goes wrong. Follows links, and makes the folder if it is
 * missing. It replaces anything, so a path that a user gave goes through `writeOutput`.
 */
export function writeAtomically(path: string, contents: Uint8Array | string): void {
  writing(path, () => replace(path, contents));
}

/** Fails rather than replace a file. */
export function createFile(path: string, contents: Uint8Array | string): void {
  if (writing(path, () => tryCreateFile(path, contents))) return;
  throw new Mistake(`"${path}" is there already. Move it, or choose another name.`);
}

/**
 * Fills a new or empty folder. If a file cannot be written, the others are removed again. Nothing old is at stake, so
 * it does not wait for the disk after each file as `createFile` does, which would take seconds for a large mod.
 */
export function createFiles(folder: string, files: ReadonlyMap<string, Uint8Array>): void {
  const made: string[] = [];
  try {
    for (const [name, contents] of files) {
      const path = join(folder, name);
      writing(path, () => {
        const newFolder = mkdirSync(dirname(path), { recursive: true });
        if (newFolder !== undefined) made.push(newFolder);
        retryWhileBusy(() => writeFileSync(path, "", { flag: "wx" }));
        made.push(path);
        retryWhileBusy(() => writeFileSync(path, contents));
      });
    }
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

/** False if the name is taken. Of several processes that try at once, one succeeds. */
export function tryCreateFile(path: string, contents: Uint8Array | string, mode?: number): boolean {
  if (isTaken(path)) return false;
  mkdirSync(dirname(path), { recursive: true });
  try {
    retryWhileBusy(() => writeFileSync(path, "", { flag: "wx", mode }));
  } catch (error) {
    if (isSystemError(error) && error.code === "EEXIST") return false;
    throw error;
  }
  try {
    replace(path, contents);
    return true;
  } catch (error) {
    removeFile(path);
    throw error;
  }
}

/** Undefined for what is missing, or is no plain file. */
export function fileSize(path: string): number | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : undefined;
}

export function holdsBytes(path: string, bytes: Uint8Array): boolean {
  return fileSize(path) === bytes.length && readFileSync(path).equals(bytes);
}

/** A file that is not there is no error. */
export function removeFile(path: string): void {
  retryWhileBusy(() => rmSync(path, { force: true }));
}

/** Where a path leads once every link is followed, whether or not a file is there yet. */
export function realPath(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  // Only a root that does not exist, such as an unplugged drive, is its own folder.
  if (dirname(path) === path) return path;
  const folder = realPath(dirname(path));
  return isTaken(path) ? realPath(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** True through links of either kind, and in any spelling. False if either is missing. */
export function isSameFile(left: string, right: string): boolean {
  const [one, other] = [left, right].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return one !== undefined && other !== undefined && one.dev === other.dev && one.ino === other.ino;
}

/** Does some work towards writing `path`, and words the system's refusal for the user. */
export function writing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new Mistake(`cannot write "${path}": ${systemReason(error)}.`);
  }
}

/** True of a broken link too. */
export function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** `permission denied`, with no code or call. */
export function systemReason(error: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

function replace(path: string, contents: Uint8Array | string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A rename would put a file in the place of a pipe or a device.
  if (existing && !existing.isFile()) return writeFileSync(path, contents);
  const file = realPath(path);
  mkdirSync(dirname(file), { recursive: true });
  // The library treats a partial write, as on a full disk, as a success. So we write its temporary file.
  const fill = (temporary: string): void => {
    if (existing && (existing.mode & OWNER_WRITES) === 0) chmodSync(temporary, existing.mode | OWNER_WRITES);
    writeFileSync(temporary, contents);
  };
  retryWhileBusy(() => writeFileAtomic.sync(file, "", { tmpfileCreated: fill }));
}

function retryWhileBusy(work: () => void): void {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Error && "code" in error && BUSY_CODES.has(error.code))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  work();
}
