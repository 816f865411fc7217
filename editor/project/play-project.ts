import { createContext } from "preact";
import { Database } from "../storage/database.ts";
import { useProvided } from "../ui/use-provided.ts";
import type { Shared } from "../ui/shared-between-tabs.ts";
import { createKeymaps, type Keymaps } from "./keymaps.ts";
import { Library, type LibrarySources } from "./library.ts";
import { ProfileStore } from "./profiles.ts";
import { Volume } from "./volume.ts";

/** The part of the project that playing needs. It loads no code for editing. An exported game has only this. */
export interface PlayProject {
  readonly database: Database;
  readonly library: Library;
  readonly profiles: ProfileStore;
  readonly keymaps: Shared<Keymaps>;
  readonly volume: Volume;
}

export function createPlayProject(databaseName: string, sources?: LibrarySources): PlayProject {
  const database = new Database(databaseName);
  return {
    database,
    library: new Library(database, sources),
    profiles: new ProfileStore(database),
    keymaps: createKeymaps(),
    volume: new Volume(),
  };
}

export const PlayProjectContext = createContext<PlayProject | undefined>(undefined);

/** For a component that Play or an exported game may show. */
export function usePlayProject(): PlayProject {
  return useProvided(PlayProjectContext, "PlayProjectContext");
}
