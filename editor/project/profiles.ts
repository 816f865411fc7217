import { computed, signal } from "@preact/signals";
import { DEFAULT_GAME } from "../../src/launch/game.ts";
import type { ModSet, Settings } from "../../src/protocol/mods.ts";
import type { Database, Stored } from "../storage/database.ts";
import { BUNDLED_IDS } from "./bundled.ts";
import { libraryKey, type LibraryMod } from "./library.ts";
import { modSetFor } from "./mod-sets.ts";

/** A named choice of mods and their settings. */
export interface Profile {
  readonly key: string;
  readonly name: string;
  /** Keys of library mods. One that is gone is passed over, and is enabled again if it comes back. */
  readonly enabled: readonly string[];
  readonly settings: Settings;
}

export interface Profiles {
  readonly all: readonly Profile[];
  readonly active: string;
}

const ENTRY = "profiles";
const DEFAULT: Profile = {
  key: "default",
  name: "Default",
  enabled: [libraryKey("bundled", DEFAULT_GAME)],
  settings: {},
};
export const FIRST_PROFILES: Profiles = { all: [DEFAULT], active: DEFAULT.key };

/** The user's profiles, kept in the database. */
export class ProfileStore {
  readonly current = signal(FIRST_PROFILES);
  readonly active = computed(() => {
    const { all, active } = this.current.value;
    return all.find(({ key }) => key === active) ?? all[0] ?? DEFAULT;
  });
  readonly #database: Database;
  #changes = 0;

  constructor(database: Database) {
    this.#database = database;
  }

  async refresh(): Promise<void> {
    const before = this.#changes;
    const stored = await this.#database.read((reader) => reader.get<Profiles>(ENTRY));
    if (stored.ok && stored.value && this.#changes === before) this.current.value = stored.value;
  }

  /** Shows the change at once, and makes it again to what is stored, so that another tab's changes are kept too. */
  async change(change: (old: Profiles) => Profiles): Promise<Stored<unknown>> {
    const mine = ++this.#changes;
    this.current.value = change(this.current.peek());
    const result = await this.#database.write(async (writer) => {
      const changed = change((await writer.get<Profiles>(ENTRY)) ?? FIRST_PROFILES);
      writer.put(ENTRY, changed);
      return changed;
    });
    // An equal copy would only make the views load their mods again.
    const isChanged = result.ok && JSON.stringify(result.value) !== JSON.stringify(this.current.peek());
    if (isChanged && this.#changes === mine) this.current.value = result.value;
    return result;
  }
}

/** The bundled mods to download before `modSetOf`. What the user's own mods need of them is not known until then. */
export function bundledFor({ enabled }: Profile): readonly string[] {
  const bundled = BUNDLED_IDS.filter((id) => enabled.includes(libraryKey("bundled", id)));
  return bundled.length === enabled.length ? bundled : BUNDLED_IDS;
}

/** The mods that a profile enables, and those with the ids in `also`, with all that they need. */
export function modSetOf(profile: Profile, library: readonly LibraryMod[], also: readonly string[] = []): ModSet {
  const enabled = library.filter(({ key }) => profile.enabled.includes(key));
  for (const wanted of also) {
    const mod = library.find(({ id }) => id === wanted);
    if (mod && !enabled.some(({ id }) => id === wanted)) enabled.push(mod);
  }
  return modSetFor(
    enabled.map(({ source }) => source),
    profile.settings,
    library,
  );
}
