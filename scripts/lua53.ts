import { spawnSync } from "node:child_process";

/** Whether the Lua that the sandbox is compared with is on PATH. */
export function hasLua53(): boolean {
  return spawnSync("lua5.3", ["-v"]).status === 0;
}
