import type { ModSource } from "../../src/protocol/mods.ts";
import { read, type Reader, type Stored } from "./database.ts";

/** A mod being written in the Workshop. Its `name` is the last usable id that its manifest had. */
export interface Draft extends ModSource {
  /** Never changes, and is never shown. */
  readonly key: string;
}

/** A draft is one entry for its name and one for each file, so that a keystroke rewrites only its own file. */
export const DRAFT_NAMES = "draft-name/";

export function draftFilePrefix(key: string): string {
  return `draft-file/${key}/`;
}

/** Every stored draft, oldest first. */
export function readDrafts(): Promise<Stored<Draft[]>> {
  return read(async (reader) => {
    const names = await reader.entries<string>(DRAFT_NAMES);
    return Promise.all([...names].map(([entry, name]) => withFiles(reader, entry.slice(DRAFT_NAMES.length), name)));
  });
}

export function readDraft(key: string): Promise<Stored<Draft | undefined>> {
  return read(async (reader) => {
    const name = await reader.get<string>(DRAFT_NAMES + key);
    return name === undefined ? undefined : withFiles(reader, key, name);
  });
}

async function withFiles(reader: Reader, key: string, name: string): Promise<Draft> {
  const prefix = draftFilePrefix(key);
  const entries = await reader.entries<Uint8Array>(prefix);
  return { key, name, files: new Map([...entries].map(([entry, bytes]) => [entry.slice(prefix.length), bytes])) };
}
