import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inject, onTestFinished } from "vitest";

/** A working folder with these files, in which a test of test/cli runs the built `tallow` command. */
export function workspace(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tallow-cli-"));
  // A game in a terminal saves as it is ended, which may be a moment after its test.
  onTestFinished(() => rm(folder, { recursive: true, maxRetries: 5 }));
  const path = (name: string) => join(folder, name);

  function write(name: string, contents: string | Uint8Array) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), contents);
  }

  function tallow(...args: string[]) {
    const options = { cwd: folder, encoding: "utf8", maxBuffer: 1e8, timeout: 100_000 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [inject("command"), ...args], options);
    return { status, stdout, stderr };
  }

  /** The fields of the `--json` object, with the exit status. Throws unless standard output is just that object. */
  function json(...args: string[]) {
    const { status, stdout } = tallow(...args, "--json");
    return { status, ...JSON.parse(stdout) };
  }

  for (const [name, contents] of Object.entries(files)) write(name, contents);
  return { path, write, read: (name: string) => readFileSync(path(name)), tallow, json };
}

/** The files of a mod in a folder named by its id. */
export function modFiles(id: string, init: string, manifest: object = {}) {
  return { [`${id}/mod.json`]: JSON.stringify({ id, version: "1.0.0", ...manifest }), [`${id}/init.lua`]: init };
}
