import * as z from "zod/mini";
import type { ModSet, ModSource } from "../../protocol/mods.ts";
import { fileHash } from "../mod/content-hash.ts";
import { compareText } from "../text/wording.ts";

/** Files, by their content hashes. */
export type Contents = ReadonlyMap<string, Uint8Array>;

const MOST_MODS = 1000;

export const COUNT = z.int().check(z.minimum(0));
export const SETTING_VALUE = z.union([z.boolean(), z.number(), z.string()]);

/** A set of mods as JSON. `files` gives each path's content hash. */
export const MOD_LISTING = z.object({
  settings: z.array(z.tuple([z.string(), SETTING_VALUE])),
  mods: z
    .array(z.object({ name: z.string(), files: z.array(z.tuple([z.string(), z.string()])) }))
    .check(z.maxLength(MOST_MODS)),
});
export type ModListing = z.infer<typeof MOD_LISTING>;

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
    files: byKey(files).map(([path, bytes]): [string, string] => [path, addContent(contents, bytes)]),
  }));
  return {
    settings: byKey(Object.entries(settings)),
    mods: byKey(listed.map((mod) => [JSON.stringify(mod), mod])).map(([, mod]) => mod),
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

export function byKey<Value>(pairs: Iterable<[string, Value]>): [string, Value][] {
  return [...pairs].toSorted(([left], [right]) => compareText(left, right));
}
