import { type Zippable, zipSync } from "fflate";
import * as z from "zod/mini";
import type { ModSource } from "../../protocol/mods.ts";
import { Mistake } from "../../protocol/problem.ts";
import { pathProblem } from "../mod/mod-paths.ts";
import { parseJson, SAVE_EXTENSION } from "../save/container.ts";
import { SETTING_VALUE } from "../save/mod-listing.ts";
import { readSaveFile, type SaveFile, writeSaveFile } from "../save/save-file.ts";
import { encodeText } from "../text/text.ts";
import { overLimit, quote } from "../text/wording.ts";
import { listZip, type PackEntry } from "../zip/zip-entries.ts";

export const BACKUP_INDEX = "tallow-backup.json";
const FORMAT = 1;

/** A zip without Zip64 holds no more files. `bytes` is of the zip, and of its contents. */
export const BACKUP_LIMITS = { files: 65_535, bytes: 1024 * 1024 * 1024 };

const NAME = z.string().check(z.maxLength(240));
/** It becomes a part of keys in storage. */
const KEY = z.string().check(z.regex(/^[\w.-]{1,200}$/));
const NAMES = z.readonly(z.array(z.string()));
const PROFILE = z.object({
  key: z.string(),
  name: z.string(),
  enabled: NAMES,
  settings: z.record(z.string(), SETTING_VALUE),
});
const PREFERENCES = z.object({
  profiles: z.object({ all: z.readonly(z.array(PROFILE)), active: z.string() }),
  /** By the title of a game, and then by command. */
  keys: z.record(z.string(), z.record(z.string(), NAMES)),
  /** The user's versions of read-only recipes, by id. */
  trials: z.record(z.string(), z.string()),
});
const INDEX = z.extend(PREFERENCES, {
  drafts: z.array(z.object({ key: KEY, name: NAME, folder: z.string() })),
  installed: z.array(z.object({ name: NAME, folder: z.string() })),
  saves: z.array(z.object({ id: KEY, slot: z.optional(NAME), savedAt: z.number(), file: z.string() })),
});

export interface BackedUpSave {
  readonly id: string;
  /** Absent for a game that autosaves. */
  readonly slot?: string;
  readonly savedAt: number;
  readonly save: SaveFile;
}

/** All that a browser holds for its user. */
export interface Backup extends z.infer<typeof PREFERENCES> {
  readonly drafts: readonly (ModSource & { readonly key: string })[];
  readonly installed: readonly ModSource[];
  readonly saves: readonly BackedUpSave[];
}

/** A plain zip, so that a mod or a save can be taken out of it by hand. Throws a `Mistake` past the limits. */
export function writeBackup({ drafts, installed, saves, ...preferences }: Backup): Uint8Array<ArrayBuffer> {
  const files = new Map<string, Uint8Array>();
  const numbered = (name: string, place: number): string => `${place + 1}-${name.replace(/[^\w-]+/g, "_")}`;
  const addMod = (parent: string, { name, files: own }: ModSource, place: number): string => {
    const folder = `${parent}/${numbered(name, place)}/`;
    for (const [path, bytes] of own) files.set(folder + path, bytes);
    return folder;
  };
  const index: z.infer<typeof INDEX> = {
    ...preferences,
    drafts: drafts.map((mod, place) => ({ key: mod.key, name: mod.name, folder: addMod("drafts", mod, place) })),
    installed: installed.map((mod, place) => ({ name: mod.name, folder: addMod("installed", mod, place) })),
    saves: saves.map(({ save, ...listing }, place) => {
      const file = `saves/${numbered(listing.slot ?? save.summary.title, place)}${SAVE_EXTENSION}`;
      files.set(file, writeSaveFile(save));
      return { ...listing, file };
    }),
  };
  files.set(BACKUP_INDEX, encodeText(`${JSON.stringify({ format: FORMAT, ...index }, undefined, 2)}\n`));
  checkLimits([...files.values()].map(({ length }) => length));
  const entries: Zippable = {};
  for (const [path, bytes] of files)
    entries[path] = [bytes, { level: /\.(png|ogg|mp3|flac|tallow)$/i.test(path) ? 0 : 6 }];
  return zipSync(entries);
}

/** Throws a `Mistake` that says what is wrong. Nothing of a damaged backup is given. */
export function readBackup(zip: Uint8Array): Backup {
  const entries = listZip(zip);
  if ("error" in entries) throw new Mistake(entries.error);
  checkLimits(entries.map(({ size }) => size));
  // Someone who unzips it and zips the folder again puts it all one level down.
  const top = entries
    .find(({ path }) => /^([^/]+\/)?tallow-backup\.json$/.test(path))
    ?.path.slice(0, -BACKUP_INDEX.length);
  if (top === undefined) throw new Mistake(`this is no backup: it has no ${BACKUP_INDEX}. A mod's zip goes in Mods.`);
  const byPath = new Map(entries.map((entry) => [entry.path.slice(top.length), entry]));
  const byFolder = new Map<string, Map<string, PackEntry>>();
  for (const [path, entry] of byPath) {
    const [, folder = "", inner = ""] = /^([^/]+\/[^/]+\/)(.+)$/s.exec(path) ?? [];
    // A copy that was kept after two tabs edited one file may have a path over the limit.
    if (pathProblem(inner.replace(/^(conflicts\/\d+\/)+/, "")) === undefined)
      byFolder.set(folder, (byFolder.get(folder) ?? new Map<string, PackEntry>()).set(inner, entry));
  }
  // An index that named one part many times would unpack far more than the limit.
  const take = <Part>(parts: Map<string, Part>, path: string): Part => {
    const part = parts.get(path);
    if (part === undefined) throw new Mistake(`${quote(path)} is missing from the backup.`);
    parts.delete(path);
    return part;
  };
  const withFiles = <Listed extends { folder: string }>({
    folder,
    ...listed
  }: Listed): Omit<Listed, "folder"> & Pick<ModSource, "files"> => ({
    ...listed,
    files: new Map([...take(byFolder, folder)].map(([path, entry]) => [path, unpack(entry)])),
  });
  const { drafts, installed, saves, ...preferences } = parseIndex(unpack(take(byPath, BACKUP_INDEX)));
  return {
    ...preferences,
    drafts: drafts.map(withFiles),
    installed: installed.map(withFiles),
    saves: saves.map(({ file, ...listing }) => {
      const read = readSaveFile(unpack(take(byPath, file)));
      if ("error" in read) throw new Mistake(`${quote(file)}: ${read.error}`);
      return { ...listing, save: read.save };
    }),
  };
}

function unpack(entry: PackEntry): Uint8Array {
  const bytes = entry.read();
  if ("error" in bytes) throw new Mistake(`${quote(entry.path)} ${bytes.error}`);
  return bytes;
}

function parseIndex(bytes: Uint8Array): z.infer<typeof INDEX> {
  const json = parseJson(bytes);
  if (json === undefined) {
    throw new Mistake(`${BACKUP_INDEX} is not JSON. Use a copy of the backup that has not been edited.`);
  }
  const format = z.object({ format: z.number() }).safeParse(json).data?.format ?? FORMAT;
  if (format > FORMAT) throw new Mistake("this backup was made by a newer Tallow. Update this one, and try again.");
  const { data, error } = INDEX.safeParse(json);
  if (data) return data;
  throw new Mistake(`${BACKUP_INDEX} is damaged at ${quote(error.issues[0]?.path.join(".") ?? "")}.`);
}

function checkLimits(sizes: readonly number[]): void {
  const { files, bytes } = BACKUP_LIMITS;
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (sizes.length > files) throw new Mistake(`the backup has ${sizes.length} files, and the limit is ${files}.`);
  if (total > bytes) throw new Mistake(overLimit("the backup", total, bytes));
}
