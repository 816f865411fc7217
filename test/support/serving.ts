import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Starts `tallow serve` from the build at this path. */
export async function startServing(command: string, args: readonly string[], cwd?: string) {
  const child = spawn(process.execPath, [command, "serve", "--json", ...args], { cwd });
  const [line] = await once(createInterface(child.stdout), "line");
  const { url, problems } = JSON.parse(line) as { url?: string; problems: unknown };
  if (url === undefined) throw new Error(JSON.stringify(problems));
  return { url, stop: () => void child.kill() };
}
