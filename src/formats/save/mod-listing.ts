import type { ModSet, ModSource } from "../../protocol/mods.ts";
import type { SettingValue } from "../../protocol/schema.ts";
import { fileHash } from "../mod/content-hash.ts";
import { compareText } from "../text/wording.ts";

type Pairs<T> = readonly (readonly [string, T])[];

/** Files, by their content hashes. */
export type Contents = ReadonlyMap<string, Uint8Array>;

/** A set of mods as JSON. `files` gives each path's content hash. */
export interface ModListing {
  readonly settings: Pairs<SettingValue>;
  readonly mods: readonly { readonly name: string; readonly files: Pairs<string> }[];
}

const MOST_MODS = 1000;

/** Adds the file to `contents`, and gives its hash. */
export function addContent(contents: Map<string, Uint8Array>, bytes: Uint8Array): string {
  const hash = fileHash(bytes);
  contents.set(hash, bytes);
  return hash;
}

/** The listing does not depend on the order of mods, files or settings. */
export function listMods({ mods, settings = {} }: ModSet, contents: Map<string, Uint8Array>): ModListing {
  const listed = mods.map(({ name, files }) => ({
    name,
    files: byKey(files).map(([path, bytes]) => [path, addContent(contents, bytes)] as const),
  }));
  return {
    settings: byKey(Object.entries(settings)),
    mods: byKey(listed.map((mod) => [JSON.stringify(mod), mod] as const)).map(([, mod]) => mod),
  };
}

/** Whether two sets have the same files and settings, whatever the mods are called and in whatever order. */
export function isSameModSet(...sets: [ModSet, ModSet]): boolean {
  const [one, other] = sets.map(({ mods, settings }) =>
    JSON.stringify(listMods({ mods: mods.map(({ files }) => ({ name: "", files })), settings }, new Map())),
  );
  return one === other;
}

/** Undefined if a file is missing. */
export function listedMods(listing: ModListing, contents: Contents): Required<ModSet> | undefined {
  const mods: ModSource[] = [];
  for (const { name, files: listed } of listing.mods) {
    const files = new Map<string, Uint8Array>();
    for (const [path, hash] of listed) {
      const bytes = contents.get(hash);
      if (bytes === undefined) return undefined;
      files.set(path, bytes);
    }
    mods.push({ name, files });
  }
  return { mods, settings: Object.fromEntries(listing.settings) };
}

export function isModListing(listing: unknown): listing is ModListing {
  const isSetting = (value: unknown): value is SettingValue =>
    isText(value) || Number.isFinite(value) || typeof value === "boolean";
  return (
    isObject(listing) &&
    isPairs(listing.settings, isSetting) &&
    Array.isArray(listing.mods) &&
    listing.mods.length <= MOST_MODS &&
    listing.mods.every((mod: unknown) => isObject(mod) && isText(mod.name) && isPairs(mod.files, isText))
  );
}

export function byKey<T>(pairs: Iterable<readonly [string, T]>): Pairs<T> {
  return [...pairs].toSorted(([left], [right]) => compareText(left, right));
}

export function isPairs<T>(list: unknown, isValue: (value: unknown) => value is T): list is Pairs<T> {
  return (
    Array.isArray(list) && list.every((pair: unknown) => Array.isArray(pair) && isText(pair[0]) && isValue(pair[1]))
  );
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}
