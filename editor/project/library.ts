import { signal } from "@preact/signals";
import { readManifest } from "../../src/formats/mod/mod-source.ts";
import type { Manifest, ModSource } from "../../src/protocol/mods.ts";
import { BUNDLED_IDS, type BundledMods } from "./bundled.ts";
import type { Database, Stored } from "../storage/database.ts";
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

export function toLibraryMod(origin: LibraryMod["origin"], key: string, source: ModSource): LibraryMod {
  const { id = source.name, manifest } = readManifest(source);
  return { key, origin, id, manifest, source: { name: id, files: source.files } };
}

export function titleOf({ manifest, id }: LibraryMod): string {
  return manifest?.title ?? id;
}

export interface LibrarySources {
  readonly bundled: BundledMods;
  readonly readDrafts: () => Promise<Stored<readonly (ModSource & { readonly key: string })[]>>;
}

/** The mods that this browser has. */
export class Library {
  /** Installed mods, then the bundled ones that have been fetched, then drafts. Of equal versions, the first is used. */
  readonly mods = signal<readonly LibraryMod[]>([]);
  readonly #database: Database;
  readonly #sources: LibrarySources | undefined;

  /** An exported game has no `sources`: its library holds the page's mods and never changes. */
  constructor(database: Database, sources?: LibrarySources) {
    this.#database = database;
    this.#sources = sources;
  }

  #known(origin: LibraryMod["origin"]): LibraryMod[] {
    return this.mods.peek().filter((mod) => mod.origin === origin);
  }

  /** Adds the bundled mods that have these ids, and those that they need. Rejects if one cannot be fetched. */
  async loadBundled(ids: readonly string[] = BUNDLED_IDS): Promise<void> {
    const fetched = (await this.#sources?.bundled.fetch(ids)) ?? [];
    const held = this.#known("bundled");
    const added = fetched
      .filter(({ name }) => !held.some(({ id }) => id === name))
      .map((mod) => toLibraryMod("bundled", libraryKey("bundled", mod.name), mod));
    if (added.length === 0) return;
    const bundled = [...held, ...added].toSorted((a, b) => BUNDLED_IDS.indexOf(a.id) - BUNDLED_IDS.indexOf(b.id));
    this.mods.value = [...this.#known("installed"), ...bundled, ...this.#known("draft")];
  }

  /** Every bundled mod in full. Those in `mods` lack their tests. */
  async bundledWithTests(): Promise<ModSource[]> {
    return (await this.#sources?.bundled.fetchWithTests()) ?? [];
  }

  /** Catches up with storage, and loads these bundled mods. What cannot be read stays as it is in this tab. */
  async refresh(bundled: readonly string[] = BUNDLED_IDS): Promise<void> {
    if (!this.#sources) return;
    await this.loadBundled(bundled);
    const [installed, drafts] = await Promise.all([this.readInstalled(), this.#sources.readDrafts()]);
    this.mods.value = [
      ...(installed.ok ? installed.value : this.#known("installed")),
      ...this.#known("bundled"),
      ...(drafts.ok
        ? drafts.value.map((draft) => toLibraryMod("draft", libraryKey("draft", draft.key), draft))
        : this.#known("draft")),
    ];
  }

  /** Installs each mod under its id, or removes the one that has the id: all of them or none. */
  async changeInstalled(changes: ReadonlyMap<string, ModSource | undefined>): Promise<Stored<void>> {
    const result = await this.#database.write(async (writer) => {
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
      const added = [...changes].flatMap(([id, mod]) =>
        mod ? [toLibraryMod("installed", installedKey(id), mod)] : [],
      );
      this.mods.value = [
        ...added,
        ...this.mods.peek().filter(({ origin, id }) => origin !== "installed" || !changes.has(id)),
      ];
    }
    return result;
  }

  /** Asks storage, since `mods` does not hear of what other tabs install. */
  readInstalled(): Promise<Stored<LibraryMod[]>> {
    return this.#database.read(async (reader) => {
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
}
