import { lstatSync, readFileSync } from "node:fs";
import { Mistake } from "../../protocol/problem.ts";
import { isSystemError, realPath, removeFile, tryCreateFile, writing } from "../files.ts";

/** A lock is empty for a moment while it is made. One that is still empty after this long was left by a crash. */
const MAKING_MS = 10_000;
const LARGEST_LOCK = 16;

type LockState = "free" | "held" | "stale" | "foreign";

/** Keeps other commands from writing a save until this process ends. The lock of one that was killed is taken over. */
export function lockSave(path: string): void {
  const lock = writing(path, () => `${realPath(path)}.lock`);
  if (!writing(path, () => take(lock))) {
    throw new Mistake(`"${path}" is being played in another terminal. If it is not, delete "${lock}".`);
  }
  process.on("exit", () => {
    try {
      if (readFileSync(lock, "utf8") === String(process.pid)) removeFile(lock);
    } catch (error) {
      // A lock that stays is stale from now on, and harms nobody.
      if (!isSystemError(error)) throw error;
    }
  });
}

/** False if a running process holds it. */
function take(lock: string): boolean {
  while (!tryCreateFile(lock, String(process.pid))) {
    const state = stateOf(lock);
    if (state === "held") return false;
    if (state === "foreign") {
      throw new Mistake(
        `"${lock}" is where the save's lock goes, and is no lock. Move it, or give the save another name.`,
      );
    }
    if (state === "free") continue;
    // Removing a lock needs a lock too: of two that find it stale, the slower would remove the other's new one.
    const removal = `${lock}.lock`;
    if (!take(removal)) return false;
    try {
      if (stateOf(lock) === "stale") removeFile(lock);
    } finally {
      removeFile(removal);
    }
  }
  return true;
}

function stateOf(lock: string): LockState {
  try {
    const stats = lstatSync(lock);
    if (!stats.isFile() || stats.size > LARGEST_LOCK) return "foreign";
    const text = readFileSync(lock, "utf8").trim();
    if (text === "") return Date.now() - lstatSync(lock).mtimeMs < MAKING_MS ? "held" : "stale";
    if (!/^\d+$/.test(text)) return "foreign";
    return isRunning(Number(text)) ? "held" : "stale";
  } catch (error) {
    if (isSystemError(error) && error.code === "ENOENT") return "free";
    throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return isSystemError(error) && error.code === "EPERM";
  }
}
