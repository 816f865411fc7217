import { spawnSync, type SpawnSyncReturns } from "node:child_process";

/** Runs the map editor with no display. */
export function runTiled(...args: string[]): SpawnSyncReturns<string> {
  return spawnSync("tiled", args, { encoding: "utf8", env: { ...process.env, QT_QPA_PLATFORM: "offscreen" } });
}

/** Whether the map editor that exports are sent through is on PATH. */
export function hasTiled(): boolean {
  return runTiled("--version").status === 0;
}
