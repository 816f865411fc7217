import * as z from "zod/mini";
import { localEntries } from "../../storage/local-entries.ts";

const PREFIX = "tallow/maps/trial/";

/** The user's versions of read-only recipes, by id. */
export function readTrials(): Map<string, string> {
  return new Map(
    [...localEntries(PREFIX)].flatMap(([entry, json]) => {
      try {
        return [[entry.slice(PREFIX.length), z.string().parse(JSON.parse(json))] as const];
      } catch {
        // A recipe that is as its mod has it is stored as null.
        return [];
      }
    }),
  );
}

/** Throws if it cannot be stored. */
export function writeTrial(id: string, text: string): void {
  localStorage.setItem(PREFIX + id, JSON.stringify(text));
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent("storage", { key: PREFIX + id }));
}
