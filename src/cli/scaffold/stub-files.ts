import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { moduleStubs } from "../../api/reference/module-stubs.ts";
import { luaStubs } from "../../api/reference/stubs.ts";
import { idOf } from "../../formats/mod/mod-source.ts";
import { encodeText } from "../../formats/text/text.ts";
import type { ApiDeclarations } from "../../protocol/declarations.ts";
import type { ModSource } from "../../protocol/mods.ts";
import { Mistake } from "../../protocol/problem.ts";
import { createFile, isTaken, readBytes, removeFile } from "../files.ts";
import { checkOutput, writeOutput } from "../writing/guard.ts";
import type { OutputKind } from "../writing/kinds.ts";
import requirePlugin from "./require-plugin.lua?raw";

/** Hidden, so that it is no part of the mod. */
export const STUB_FOLDER = ".tallow";

const SETTINGS_FILE = ".luarc.json";
const SETTINGS = {
  "runtime.version": "Lua 5.3",
  "runtime.plugin": `${STUB_FOLDER}/require-plugin.lua`,
  "workspace.library": [`${STUB_FOLDER}/types`],
  "workspace.checkThirdParty": false,
};

const IGNORE_ALL = "*\n";
/** How the API's types, and the copy of a module, begin. */
const TYPES_START = /^---@meta \S+\n(-- Generated from |---@diagnostic disable\n)/;

const GENERATED: OutputKind = {
  name: "a file that Tallow generated",
  matches(bytes) {
    const text = new TextDecoder().decode(bytes);
    return text === IGNORE_ALL || TYPES_START.test(text) || text.split("\n")[0] === requirePlugin.split("\n")[0];
  },
};

/** Gives the Lua language server the API and the other mods' modules. Settings that are there already are kept. */
export function writeStubs(folder: string, api: ApiDeclarations, others: readonly ModSource[], force = false): void {
  const modules = others.flatMap((mod) => [...moduleStubs(idOf(mod), mod.files)]);
  const files = new Map([
    [".gitignore", IGNORE_ALL],
    ["require-plugin.lua", requirePlugin],
    ["types/tallow.lua", luaStubs(api)],
    ...modules.map(([path, text]) => [`types/mods/${path}`, text] as const),
  ]);
  const top = join(folder, STUB_FOLDER);
  const guard = { force, inputs: [] };
  claimFolder(top, [...files.keys()], force);
  for (const path of files.keys()) checkOutput(join(top, path), GENERATED, guard);
  removeModuleStubs(join(top, "types/mods"));
  for (const [path, text] of files) writeOutput(join(top, path), encodeText(text), GENERATED, guard);
  if (!isTaken(join(folder, SETTINGS_FILE)))
    createFile(join(folder, SETTINGS_FILE), `${JSON.stringify(SETTINGS, null, 2)}\n`);
}

/** Refuses a file in the folder's place, and a folder that holds things but none of `paths`. */
function claimFolder(top: string, paths: readonly string[], force: boolean): void {
  const stats = statSync(top, { throwIfNoEntry: false });
  if (stats === undefined) return;
  if (!stats.isDirectory()) {
    if (!force) throw new Mistake(`"${top}" is a file, where the types go. Move it, or replace it with --force.`);
    return removeFile(top);
  }
  if (force || readdirSync(top).length === 0 || paths.some((path) => existsSync(join(top, path)))) return;
  throw new Mistake(`"${top}" is a folder that Tallow did not make. Move it, or add the types to it with --force.`);
}

/** Deletes earlier generated stubs, as a dependency may have gone. Other files stay, and no link is followed. */
function removeModuleStubs(folder: string): void {
  for (const entry of existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) removeModuleStubs(path);
    else if (entry.isFile() && TYPES_START.test(new TextDecoder().decode(readBytes(path)))) removeFile(path);
  }
}
