import type { ModSource } from "../../../../src/protocol/mods.ts";
import type { Database } from "../../../storage/database.ts";

/** One slot serves: only the draft being worked on can go from good to broken. */
const ENTRY = "workshop/last-good";

interface Kept extends ModSource {
  readonly key: string;
}

/** Called when a draft breaks, so that the preview has something to run after the page is reloaded. */
export async function keepLastGood(database: Database, { key, name, files }: Kept): Promise<void> {
  await database.write((writer) => writer.put(ENTRY, { key, name, files } satisfies Kept));
}

export async function readLastGood(database: Database, key: string): Promise<Kept | undefined> {
  const kept = await database.read((reader) => reader.get<Kept>(ENTRY));
  return kept.ok && kept.value?.key === key ? kept.value : undefined;
}
