import type { ModSource } from "../../../../src/protocol/mods.ts";
import { read, write } from "../../../storage/database.ts";

/** One slot serves: only the draft being worked on can go from good to broken. */
const ENTRY = "workshop/last-good";

interface Kept extends ModSource {
  readonly key: string;
}

/** Called when a draft breaks, so that the preview has something to run after the page is reloaded. */
export async function keepLastGood({ key, name, files }: Kept): Promise<void> {
  await write((writer) => writer.put(ENTRY, { key, name, files } satisfies Kept));
}

export async function readLastGood(key: string): Promise<Kept | undefined> {
  const kept = await read((reader) => reader.get<Kept>(ENTRY));
  return kept.ok && kept.value?.key === key ? kept.value : undefined;
}
