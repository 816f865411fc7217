import type { Stored } from "../../storage/database.ts";
import { type Draft, DraftStore } from "./drafts-store.ts";

export type { Draft };

/** The one store of this tab, which every view shares. */
export const draftStore = new DraftStore();

/** Every draft, oldest first, with the edits that could not be stored. It fails only if there is nothing to give. */
export async function readDrafts(): Promise<Stored<readonly Draft[]>> {
  await draftStore.settled();
  const drafts = draftStore.drafts.peek();
  const failure = draftStore.failure.peek();
  return failure && drafts.length === 0 ? failure : { ok: true, value: drafts };
}

/** The new path of each file that has been renamed between two versions of a draft, by its old one. */
export function movesBetween(before: Draft, after: Draft): Map<string, string> {
  const paths = new Map([...after.ids].map(([path, id]) => [id, path]));
  const moves = [...before.ids].map(([path, id]) => [path, paths.get(id) ?? path] as const);
  return new Map(moves.filter(([from, to]) => from !== to));
}
