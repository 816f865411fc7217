import { fileRole } from "../../../src/formats/mod/mod-paths.ts";
import { readManifest } from "../../../src/formats/mod/mod-source.ts";
import { bareName, modOf } from "../../../src/protocol/ids.ts";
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
  const stem = bareName(name).replaceAll(".", "/").normalize();
  const files = edited.filesOf(mod);
  const file = [`${stem}.lua`, `${stem}/init.lua`].find((path) => files?.has(path));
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

/** What `require` can be given. */
export function moduleNames(edited: EditedFile): string[] {
  return modsInReach(edited)
    .flatMap((mod) => luaFilesOf(edited, mod))
    .filter(({ mod, file }) => mod !== edited.mod || (file !== edited.file && file !== "init.lua"))
    .map(
      ({ mod, file }) =>
        (mod === edited.mod ? "" : `${mod}:`) + file.replace(/(\/init)?\.lua$/, "").replaceAll("/", "."),
    );
}
