import { fileRole } from "../../../src/formats/mod/mod-paths.ts";
import { readManifest } from "../../../src/formats/mod/mod-source.ts";
import { findModulePath, moduleName } from "../../../src/formats/mod/module-names.ts";
import { bareName, modOf } from "../../../src/protocol/ids.ts";
import { memo } from "../../../src/protocol/memo.ts";
import type { ModFiles, ModSource } from "../../../src/protocol/mods.ts";

/** The file that is being edited, among the mods that it can name. */
export interface EditedFile {
  readonly mod: string;
  readonly file: string;
  readonly filesOf: (mod: string) => ModFiles | undefined;
  /** Every mod that is at hand, loaded or not. */
  readonly available?: readonly ModSource[];
}

export interface LuaFile {
  readonly mod: string;
  readonly file: string;
  readonly bytes: Uint8Array;
}

export const NO_FILE: EditedFile = { mod: "", file: "", filesOf: () => undefined };

/** The file that `require(name)` runs. */
export function findModule(edited: EditedFile, name: string): LuaFile | undefined {
  const mod = name.includes(":") ? modOf(name) : edited.mod;
  const files = edited.filesOf(mod);
  const file = files && findModulePath(bareName(name), files);
  const bytes = file === undefined ? undefined : files?.get(file);
  return file === undefined || bytes === undefined ? undefined : { mod, file, bytes };
}

/** The mod itself, and then all that it depends on, directly or not. */
export function modsInReach({ mod, filesOf }: EditedFile): string[] {
  const reached = new Set([mod]);
  for (const name of reached) {
    const files = filesOf(name);
    const { dependencies, optionalDependencies } = (files && readManifest({ name, files }).manifest) ?? {};
    for (const id of Object.keys({ ...dependencies, ...optionalDependencies })) reached.add(id);
  }
  return [...reached];
}

export function luaFilesOf({ filesOf }: EditedFile, mod: string): LuaFile[] {
  return [...(filesOf(mod) ?? [])].flatMap(([file, bytes]) => (fileRole(file) === "lua" ? { mod, file, bytes } : []));
}

/** Whether the mod of a module lists it under `modules` in `mod.json`. `name` is as `moduleNames` gives it. */
export function isPublicModule({ filesOf }: EditedFile, name: string): boolean {
  const files = name.includes(":") ? filesOf(modOf(name)) : undefined;
  return files !== undefined && publicNames(files).has(bareName(name));
}

const publicNames = memo((files: ModFiles) => {
  const listed = readManifest({ name: "", files }).manifest?.modules ?? [];
  return new Set(listed.map((name) => moduleName(findModulePath(name, files) ?? "")));
});

/** What `require` can be given. */
export function moduleNames(edited: EditedFile): string[] {
  return modsInReach(edited)
    .flatMap((mod) => luaFilesOf(edited, mod))
    .filter(({ mod, file }) => mod !== edited.mod || (file !== edited.file && file !== "init.lua"))
    .map(({ mod, file }) => (mod === edited.mod ? "" : `${mod}:`) + moduleName(file));
}
