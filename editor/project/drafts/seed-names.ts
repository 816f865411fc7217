// A recipe's id seeds its levels unless it has a `seed_name`. So whatever changes an id writes that key too.
import { fileRole } from "../../../src/formats/mod/mod-paths.ts";
import { setRecipeKey } from "../../../src/formats/recipe/recipe.ts";
import {
  LOOSE_ID,
  luaWithSeedNames,
  recipeIdAt,
  seedNameIn,
  withSeedName,
} from "../../../src/formats/recipe/seed-name.ts";
import { decodeText, encodeText, textProblem } from "../../../src/formats/text/text.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import type { FileChange } from "../../storage/drafts-edit.ts";
import type { Draft } from "./drafts-store.ts";

/** Changes to a draft, which then has the id `name`, with the writes that keep the levels of all that they rename. */
export function keepingLevels(draft: Draft, changes: readonly FileChange[], name: string): readonly FileChange[] {
  if (name === draft.name && changes.every(({ type }) => type !== "move")) return changes;
  const writes = [...draft.files].flatMap(([path, base]): FileChange | [] => {
    const id = draft.ids.get(path) ?? path;
    const own = changes.filter((change) => change.id === id);
    const bytes = own.find((change) => change.type === "write")?.bytes ?? base;
    if (own.some(({ type }) => type === "remove")) return [];
    const old = recipeIdAt(draft.name, path);
    const kept = rewritten(bytes, (text) => {
      if (old === undefined)
        return name !== draft.name && fileRole(path) === "lua" ? luaWithSeedNames(text, draft.name) : text;
      if (old === recipeIdAt(name, own.find((change) => change.type === "move")?.to ?? path)) return text;
      // Set even if the text has one, which replacing the mod's id everywhere would have changed.
      return setRecipeKey(text, "seed_name", seedNameIn(decodeText(base), old));
    });
    return kept === bytes ? [] : { type: "write", id, path, base, bytes: kept };
  });
  const isReplaced = ({ type, id }: FileChange): boolean => type === "write" && writes.some((write) => write.id === id);
  return [...changes.filter((change) => !isReplaced(change)), ...writes];
}

/** A recipe that is pasted or dropped keeps the levels of the first mod's file with its text, or else of a loose file. */
export function withLevelsOfOrigin(text: string, mods: readonly ModSource[]): string {
  const plain = (each: string): string => each.replaceAll(/\r\n?/g, "\n").trim();
  const ids = mods.flatMap(({ name, files }) =>
    [...files].flatMap(([path, bytes]) => {
      const id = recipeIdAt(name, path);
      return id !== undefined && plain(decodeText(bytes)) === plain(text) ? id : [];
    }),
  );
  return withSeedName(text, ids[0] ?? LOOSE_ID);
}

/** The same bytes if the text is unchanged, or is in an encoding that would be garbled. */
export function rewritten(bytes: Uint8Array, change: (text: string) => string): Uint8Array {
  const text = decodeText(bytes);
  const changed = change(text);
  return changed === text || textProblem(bytes) ? bytes : encodeText(changed);
}
