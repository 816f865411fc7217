import { fileRole, nameOfFile } from "../../src/formats/mod/mod-paths.ts";
import { idOf, readManifest } from "../../src/formats/mod/mod-source.ts";
import type { Share, SharedLevel } from "../../src/formats/share/share.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import type { StartOptions } from "../../src/protocol/command.ts";
import type { ModSet, ModSource } from "../../src/protocol/mods.ts";
import { withTrial } from "../project/newer-mods.ts";
import { freshKey } from "../ui/fresh-key.ts";
import type { LibraryMod } from "../project/library.ts";
import { modSetFor } from "../project/mod-sets.ts";

/** The mods of a share: those that it carries, then those of this browser that it names or that they depend on. */
export function modsOf({ mods, uses = [], settings = {} }: Share, own: readonly LibraryMod[]): ModSet {
  const carried = mods.map((mod) => ({ ...mod, name: idOf(mod) }));
  const named = [...new Set(uses)]
    .filter((id) => !carried.some(({ name }) => name === id))
    .flatMap((id) => own.find((mod) => mod.id === id)?.source ?? []);
  return modSetFor([...carried, ...named], settings, own);
}

/** The ids that it names or depends on, and that are missing. */
export function missingFrom(share: Share, { mods }: ModSet): string[] {
  const needs = mods.flatMap((mod) => Object.keys(readManifest(mod).manifest?.dependencies ?? {}));
  return [...new Set([...(share.uses ?? []), ...needs])].filter((id) => !mods.some(({ name }) => name === id));
}

/** Opens Play on a new game, and keeps the other games. `mods` must include every dependency. */
export type PlayGame = (mods: ModSet, start: StartOptions) => void;

/** A game carries its own mods, so nothing is installed. */
export function playShared(playGame: PlayGame, { mods, settings }: ModSet, level: SharedLevel | undefined): void {
  const at = level && { kind: level.kind, id: level.id, depth: level.depth };
  const start = { seed: level?.seed ?? freshKey(3), game: level?.game, at };
  playGame({ mods: withTrial(mods, level?.trial), settings }, start);
}

/** The file of a level's recipe, unless that is defined in Lua. */
export function recipeOf(
  { kind, id, trial }: SharedLevel,
  mods: readonly ModSource[],
): { readonly path: string; readonly bytes: Uint8Array } | undefined {
  if (trial) return { path: trial.path, bytes: encodeText(trial.text) };
  const [owner, name] = id.split(":");
  const files = [...(mods.find((mod) => mod.name === owner)?.files ?? [])];
  const file = files.find(([path]) => kind === "recipe" && fileRole(path) === "recipe" && nameOfFile(path) === name);
  return file && { path: file[0], bytes: file[1] };
}
