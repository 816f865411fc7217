import { rmSync } from "node:fs";
import { join } from "node:path";
import { moduleStubs } from "../../api/reference/module-stubs.ts";
import { luaStubs } from "../../api/reference/stubs.ts";
import { idOf } from "../../formats/mod-source.ts";
import type { ApiDeclarations } from "../../protocol/declarations.ts";
import type { ModSource } from "../../protocol/mods.ts";
import { createFile, isTaken } from "../files.ts";
import requirePlugin from "./require-plugin.lua?raw";

/** Hidden, so that it is no part of the mod. All of it is generated. */
export const STUB_FOLDER = ".tallow";

const SETTINGS_FILE = ".luarc.json";
const SETTINGS = {
  "runtime.version": "Lua 5.3",
  "runtime.plugin": `${STUB_FOLDER}/require-plugin.lua`,
  "workspace.library": [`${STUB_FOLDER}/types`],
  "workspace.checkThirdParty": false,
};

/** Gives the Lua language server the API and the other mods' modules. Settings that are there already are kept. */
export function writeStubs(folder: string, api: ApiDeclarations, others: readonly ModSource[]): void {
  const modules = others.flatMap((mod) => [...moduleStubs(idOf(mod), mod.files)]);
  const files = new Map([
    [".gitignore", "*\n"],
    ["require-plugin.lua", requirePlugin],
    ["types/tallow.lua", luaStubs(api)],
    ...modules.map(([path, text]) => [`types/mods/${path}`, text] as const),
  ]);
  rmSync(join(folder, STUB_FOLDER), { recursive: true, force: true });
  for (const [path, text] of files) createFile(join(folder, STUB_FOLDER, path), text);
  if (!isTaken(join(folder, SETTINGS_FILE)))
    createFile(join(folder, SETTINGS_FILE), `${JSON.stringify(SETTINGS, null, 2)}\n`);
}
