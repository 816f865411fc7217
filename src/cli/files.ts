import { lstatSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { megabytes } from "../formats/wording.ts";
import { Mistake } from "../protocol/problem.ts";
import { WrongCall } from "./wrong-call.ts";

/** Reads a file that the command line names. One over `largest` bytes is refused unread. */
export function readNamedFile(path: string, largest: number): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new WrongCall(`there is no file "${path}".`);
  if (!stats.isFile()) throw new WrongCall(`"${path}" is not a file.`);
  if (stats.size > largest) {
    throw new Mistake(`"${path}" is too large: ${megabytes(stats.size)}, and the limit is ${megabytes(largest)}.`);
  }
  return readBytes(path);
}

/** Not a `Buffer`, whose `slice` shares memory where every other array's copies. */
export function readBytes(path: string): Uint8Array {
  return new Uint8Array(readFileSync(path));
}

/** Leaves either the old file or the whole new one, whatever goes wrong. Makes the folder if it is missing. */
export function writeAtomically(path: string, contents: Uint8Array | string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A rename would put a file in the place of a pipe or a device.
    if (existing && !existing.isFile()) writeFileSync(path, contents);
    else replace(existing ? realpathSync(path) : path, contents, existing?.mode);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new Mistake(`cannot write "${path}": ${systemReason(error)}.`);
  }
}

/** Fails rather than replace a file. */
export function createFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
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

function replace(path: string, contents: Uint8Array | string, mode: number | undefined): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  try {
    writeFileSync(temporary, contents, { mode, flush: true });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
