import { readFileSync, rmSync } from "node:fs";
import { Mistake } from "../../protocol/problem.ts";
import { createFile, isSystemError, isTaken } from "../files.ts";

/** Keeps other terminals from a save until this process ends. The lock of one that was killed is taken over. */
export function lockSave(path: string): void {
  const lock = `${path}.lock`;
  if (isTaken(lock) && isRunning(Number(readFileSync(lock, "utf8")))) {
    throw new Mistake(`"${path}" is being played in another terminal. If it is not, delete "${lock}".`);
  }
  rmSync(lock, { force: true });
  createFile(lock, String(process.pid));
  process.on("exit", () => rmSync(lock, { force: true }));
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return isSystemError(error) && error.code === "EPERM";
  }
}
