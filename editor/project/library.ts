import { signal } from "@preact/signals";
import { readManifest } from "../../src/formats/mod/mod-source.ts";
import type { Manifest, ModSource } from "../../src/protocol/mods.ts";
import { IS_EXPORT } from "../ui/edition.ts";
import { BUNDLED_IDS, fetchBundled } from "./bundled.ts";
import { read, type Stored, write } from "../storage/database.ts";
import { claimFiles, putFiles, readMod, type StoredMod, toStored } from "../storage/mod-files.ts";

/** A mod that this browser has. Several may share an id, such as a draft and the zip that was made of it. */
export interface LibraryMod {
  /** What a profile calls it. */
  readonly key: string;
  readonly origin: "installed" | "draft" | "bundled";
  readonly id: string;
  /** Absent when `mod.json` has an error. */
  readonly manifest: Manifest | undefined;
  /** Its `name` is the id. */
  readonly source: ModSource;
}

const INSTALLED = "installed/";

export function installedKey(id: string): string {
  return INSTALLED + id;
}

export function libraryKey(origin: "draft" | "bundled", name: string): string {
  return `${origin}/${name}`;
}

export const BASE_KEY = libraryKey("bundled", "base");

export function toLibraryMod(origin: LibraryMod["origin"], key: string, source: ModSource): LibraryMod {
  const { id = source.name, manifest } = readManifest(source);
  return { key, origin, id, manifest, source: { name: id, files: source.files } };
}

/**
 * Installed mods, then the bundled ones that have been fetched, then drafts: among equal versions, a dependency is met
 * by the first.
 */
export const library = signal<readonly LibraryMod[]>([]);

function known(origin: LibraryMod["origin"]): LibraryMod[] {
  return library.peek().filter((mod) => mod.origin === origin);
}

/** Adds the bundled mods that have these ids, and those that they need. Rejects if one cannot be fetched. */
export async function stockLibrary(ids: readonly string[] = BUNDLED_IDS): Promise<void> {
  const fetched = await fetchBundled(ids);
  const held = known("bundled");
  const added = fetched
    .filter(({ name }) => !held.some(({ id }) => id === name))
    .map((mod) => toLibraryMod("bundled", libraryKey("bundled", mod.name), mod));
  if (added.length === 0) return;
  const bundled = [...held, ...added].toSorted((a, b) => BUNDLED_IDS.indexOf(a.id) - BUNDLED_IDS.indexOf(b.id));
  library.value = [...known("installed"), ...bundled, ...known("draft")];
}

/** Catches up with storage, and stocks these bundled mods. What cannot be read stays as it is in this tab. */
export async function refreshLibrary(bundled: readonly string[] = BUNDLED_IDS): Promise<void> {
  // Opening the drafts would move the app's unsaved edits into the game's own database.
  if (IS_EXPORT) return;
  const [{ readDrafts }] = await Promise.all([import("./drafts/drafts.ts"), stockLibrary(bundled)]);
  const [installed, drafts] = await Promise.all([readInstalled(), readDrafts()]);
  library.value = [
    ...(installed.ok ? installed.value : known("installed")),
    ...known("bundled"),
    ...(drafts.ok
      ? drafts.value.map((draft) => toLibraryMod("draft", libraryKey("draft", draft.key), draft))
      : known("draft")),
  ];
}

/** Installs each mod under its id, or removes the one that has the id: all of them or none. */
export async function changeInstalled(changes: ReadonlyMap<string, ModSource | undefined>): Promise<Stored<void>> {
  const result = await write(async (writer) => {
    for (const [id, source] of changes) {
      const stored = source && toStored(source);
      if (source) putFiles(writer, [source]);
      if (stored) writer.put(installedKey(id), stored);
      else writer.delete(installedKey(id));
      await claimFiles(writer, installedKey(id), stored ? [stored] : []);
    }
  });
  // With storage blocked, the mods can still be played until the tab closes.
  if (result.ok || result.reason === "blocked") {
    const added = [...changes].flatMap(([id, mod]) => (mod ? [toLibraryMod("installed", installedKey(id), mod)] : []));
    library.value = [
      ...added,
      ...library.peek().filter(({ origin, id }) => origin !== "installed" || !changes.has(id)),
    ];
  }
  return result;
}

function readInstalled(): Promise<Stored<LibraryMod[]>> {
  return read(async (reader) => {
    const entries = [...(await reader.entries<StoredMod>(INSTALLED))];
    return Promise.all(
      entries.map(async ([key, stored]) => {
        // A damaged mod stays in the list, empty, where it can be seen to be broken and removed.
        const source = (await readMod(reader, stored)) ?? { name: key.slice(INSTALLED.length), files: new Map() };
        return toLibraryMod("installed", key, source);
      }),
    );
  });
}
