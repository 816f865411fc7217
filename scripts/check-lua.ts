import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod/mini";
import { MOD_TEMPLATES } from "../src/templates/list.ts";
import { modFolders, root } from "./paths.ts";
import { buildCommand } from "./targets.ts";

// Each mod is checked as its author's editor would see it: alone, with the types that `tallow stubs` writes for it.

const SERVER = "lua-language-server";
const VERSION = "3.17.1";
/** This folder is no mod. It stands for all that `tallow new` can make. */
const TEMPLATES = "src/templates";

const server = findServer();
const scratch = mkdtempSync(join(tmpdir(), "tallow-lua-"));
const command = await buildCommand(join(scratch, "build"));
const chosen = process.argv.slice(2);

for (const folder of chosen.length > 0 ? chosen.filter((each) => each !== TEMPLATES) : modFolders()) {
  const copy = mkdtempSync(join(scratch, "mod-"));
  cpSync(folder, copy, { recursive: true });
  check(folder, copy, ["stubs", copy]);
}
for (const { name } of chosen.length === 0 || chosen.includes(TEMPLATES) ? MOD_TEMPLATES : []) {
  const fresh = join(scratch, `new-${name}`);
  check(`the template ${name}`, fresh, ["new", fresh, "--template", name]);
}
rmSync(scratch, { recursive: true });

function check(name: string, folder: string, prepare: readonly string[]): void {
  const prepared = spawnSync(process.execPath, [command, ...prepare], { encoding: "utf8" });
  if (prepared.status !== 0) fail(name, prepared.stderr.replaceAll(folder, name));
  const settings = join(folder, ".luarc.json");
  if (!existsSync(settings)) return;
  // The mod's own paths, with the repository's stricter diagnostics.
  writeFileSync(settings, JSON.stringify({ ...readSettings(join(root, ".luarc.json")), ...readSettings(settings) }));
  const paths = [`--check=${folder}`, `--logpath=${join(scratch, "log")}`, `--metapath=${join(scratch, "meta")}`];
  const { status, stdout, stderr } = spawnSync(server, [...paths, "--checklevel=Information", "--trust_all_plugins"], {
    encoding: "utf8",
  });
  // Progress is drawn over itself, with carriage returns.
  const findings = stdout.replace(/^[^\n]*\r(?!\n)/gm, "").replaceAll(folder, name);
  if (status === 0) console.log(`${name}: no problems`);
  else fail(name, findings + stderr);
}

function fail(name: string, details: string): void {
  console.error(`${name}:\n${details}`);
  process.exitCode = 1;
}

function readSettings(path: string): Record<string, unknown> {
  return z.record(z.string(), z.unknown()).parse(JSON.parse(readFileSync(path, "utf8")));
}

function findServer(): string {
  const prefix = join(root, ".cache", `${SERVER}-${VERSION}`);
  const cached = join(prefix, "bin", SERVER);
  const works = (program: string): boolean => spawnSync(program, ["--version"]).status === 0;
  const found = [SERVER, cached].find(works);
  if (found !== undefined) return found;
  console.error(`Installing ${SERVER} ${VERSION}…`);
  rmSync(prefix, { recursive: true, force: true });
  const create = ["create", "--yes", "--quiet", "--prefix", prefix];
  spawnSync("micromamba", [...create, "--channel", "conda-forge", `${SERVER}=${VERSION}`], { stdio: "inherit" });
  if (works(cached)) return cached;
  console.error(`${SERVER} could not be installed. Put it on PATH, or put micromamba there and run this again.`);
  process.exit(1);
}
