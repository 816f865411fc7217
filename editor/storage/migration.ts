// Brings what an earlier Tallow stored up to today's format. It names keys and fields as they were then, so that
// it goes on working whatever becomes of the modules that own them.
import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { migrateMod, migrateText } from "../../src/formats/text/text-migration.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { sameBytes } from "../../src/protocol/same-bytes.ts";
import type { Writer } from "./transaction.ts";

interface HashedMod {
  readonly name: string;
  readonly files: readonly (readonly [path: string, hash: string])[];
}

interface SaveVersion {
  readonly summary: unknown;
  readonly mods: readonly HashedMod[];
  readonly settings: unknown;
  readonly checksum: string;
}

type Rehash = (mod: HashedMod) => Promise<HashedMod>;

const STARTER_KEY = "0";

export const FORMAT_KEY = "format";
/** Format 1 has no such key, and its text may be in an encoding that has to be guessed. */
export const FORMAT = 2;

export async function migrate(store: Writer): Promise<void> {
  if ((await store.get(FORMAT_KEY)) !== undefined) return;
  await migrateDrafts(store);
  await separateDeletedStarter(store);
  const rehash = rehasher(store);
  for (const [key, mod] of await store.entries<HashedMod | undefined>("installed/")) {
    if (!mod || !isList(mod.files)) continue;
    const migrated = await rehash(mod);
    if (migrated === mod) continue;
    store.put(key, migrated);
    claim(store, key, [migrated]);
  }
  await migrateSaves(store, rehash);
  const claimed = new Set([...(await store.entries<string[]>("file-claims/")).values()].flat());
  for (const key of await store.keys("file/")) if (!claimed.has(key.slice("file/".length))) store.delete(key);
  store.put(FORMAT_KEY, FORMAT);
}

async function migrateDrafts(store: Writer): Promise<void> {
  for (const [key, file] of await store.entries<{ readonly bytes: Uint8Array }>("draft-file/")) {
    const bytes = migrateText(key.split("/").slice(2).join("/"), file.bytes);
    if (bytes !== file.bytes) store.put(key, { ...file, bytes });
  }
  for (const [key, old] of await store.entries<Uint8Array>("draft-history/")) {
    // After the prefix come the time, the size, the draft and the path.
    const parts = key.split("/");
    const bytes = migrateText(parts.slice(4).join("/"), old);
    if (bytes === old) continue;
    store.delete(key);
    store.put(parts.with(2, String(bytes.length)).join("/"), bytes);
  }
  const lastGood = await store.get<ModSource>("workshop/last-good");
  if (lastGood) store.put("workshop/last-good", { ...lastGood, ...migrateMod(lastGood) });
}

/**
 * When the only draft was deleted, 0.1.0 made the starter again under the same key, which hides the deletion. What it
 * took gets a history of its own here, and so goes to the bin. A deletion left a version of every file at one time.
 */
async function separateDeletedStarter(store: Writer): Promise<void> {
  if ((await store.get(`draft-name/${STARTER_KEY}`)) === undefined) return;
  const versions = (await store.keys("draft-history/")).flatMap((key) => {
    const [, time, , draft, ...path] = key.split("/");
    return draft === STARTER_KEY ? { key, time: Number(time), path: path.join("/") } : [];
  });
  for (const { time, path } of versions) {
    const atOnce = versions.filter((other) => Math.abs(other.time - time) <= 1);
    if (path !== "mod.json" || atOnce.length < 2) continue;
    const newest = new Map(versions.filter((other) => other.time <= time + 1).map((other) => [other.path, other.key]));
    const files = await Promise.all(
      [...newest].map(async ([file, key]) => ({
        key,
        bytes: await store.get<Uint8Array>(key),
        live: await store.get<{ readonly bytes: Uint8Array }>(`draft-file/${STARTER_KEY}/${file}`),
      })),
    );
    if (files.every(({ bytes, live }) => bytes && live && sameBytes(bytes, live.bytes))) continue;
    for (const { key, bytes } of files) store.put(key.split("/").with(3, `${STARTER_KEY}-${time}`).join("/"), bytes);
  }
}

/** Gives the very same mod if none of its files needs a change. What is damaged stays as it is. */
function rehasher(store: Writer): Rehash {
  const known = new Map<string, string>();
  const newHash = async (path: string, hash: string): Promise<string> => {
    const old = await store.get(`file/${hash}`);
    if (!(old instanceof Uint8Array)) return hash;
    const bytes = migrateText(path, old);
    if (bytes === old || contentHash(old) !== hash) return hash;
    store.put(`file/${contentHash(bytes)}`, bytes);
    return contentHash(bytes);
  };
  return async (mod) => {
    const files: [string, string][] = [];
    for (const [path, hash] of mod.files) {
      const now = known.get(`${hash} ${path}`) ?? (await newHash(path, hash));
      known.set(`${hash} ${path}`, now);
      files.push([path, now]);
    }
    return files.every(([, hash], index) => hash === mod.files[index]?.[1]) ? mod : { name: mod.name, files };
  };
}

async function migrateSaves(store: Writer, rehash: Rehash): Promise<void> {
  type Save = Partial<Record<"current" | "previous", SaveVersion>> & { readonly format?: number };
  for (const [key, save] of await store.entries<Save | undefined>("save/")) {
    if (save?.format !== 1) continue;
    const snapshots = `save-snapshot/${key.slice("save/".length)}/`;
    const migrateVersion = async (version: SaveVersion | undefined): Promise<SaveVersion | undefined> => {
      if (!version || !isList(version.mods)) return version;
      const mods: HashedMod[] = [];
      for (const mod of version.mods) mods.push(isList(mod.files) ? await rehash(mod) : mod);
      if (mods.every((mod, index) => mod === version.mods[index])) return version;
      const snapshot = await store.get(snapshots + version.checksum);
      if (!(snapshot instanceof Uint8Array) || checksumOf(version, snapshot) !== version.checksum) return version;
      const checksum = checksumOf({ ...version, mods }, snapshot);
      store.delete(snapshots + version.checksum);
      store.put(snapshots + checksum, snapshot);
      return { ...version, mods, checksum };
    };
    const [current, previous] = [await migrateVersion(save.current), await migrateVersion(save.previous)];
    if (current === save.current && previous === save.previous) continue;
    store.put(key, { ...save, current, previous });
    claim(store, key, [...(current?.mods ?? []), ...(previous?.mods ?? [])]);
  }
}

function claim(store: Writer, owner: string, mods: readonly HashedMod[]): void {
  store.put(`file-claims/${owner}`, [...new Set(mods.flatMap(({ files }) => files.map(([, hash]) => hash)))]);
}

function checksumOf({ summary, mods, settings }: SaveVersion, snapshot: Uint8Array): string {
  return contentHash(encodeText(JSON.stringify([summary, mods, settings, contentHash(snapshot)])));
}

/** A damaged record may hold anything. */
function isList(value: unknown): boolean {
  return Array.isArray(value);
}
