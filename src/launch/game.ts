import { withDependencies } from "../formats/mod/dependencies.ts";
import { idOf, readManifest } from "../formats/mod/mod-source.ts";
import type { LoadReport, ModSet, ModSource, Settings } from "../protocol/mods.ts";

/** The bundled mod that is played when none is named, and in which mods without a game are played. */
export const DEFAULT_GAME = "base";

export interface GameRequest<Mod extends ModSource, Loaded> {
  readonly chosen: readonly Mod[];
  /** Where dependencies and the default game come from. */
  readonly available: readonly Mod[];
  /** The values to give the settings of these mods. */
  readonly settings?: (mods: readonly Mod[]) => Settings;
  /** Loads mods, here or in a worker. Its last call is for the mods that are returned. */
  readonly load: (mods: ModSet) => Loaded | Promise<Loaded>;
  /** What `isDefaultAdded` was before an edit. While it still holds, it saves a load. */
  readonly wasDefaultAdded?: boolean;
}

export interface LoadedGame<Mod extends ModSource, Loaded> {
  readonly mods: { readonly mods: readonly Mod[]; readonly settings: Settings };
  readonly loaded: Loaded;
  readonly isDefaultAdded: boolean;
}

/** Loads the chosen mods with their dependencies and settings, and with the default game if they define no game. */
export async function loadGame<Mod extends ModSource, Loaded extends { readonly report: LoadReport }>(
  request: GameRequest<Mod, Loaded>,
): Promise<LoadedGame<Mod, Loaded>> {
  const load = async (mods: readonly Mod[], isDefaultAdded: boolean): Promise<LoadedGame<Mod, Loaded>> => {
    const set = { mods, settings: request.settings?.(mods) ?? {} };
    return { mods: set, loaded: await request.load(set), isDefaultAdded };
  };
  const own = withDependencies(request.chosen, request.available);
  const withDefault = withGame(own, DEFAULT_GAME, request.available);
  if (withDefault.length === own.length) return load(own, false);
  if (own.length === 0) return load(withDefault, true);
  if (request.wasDefaultAdded) {
    const again = await load(withDefault, true);
    const { games, failed } = again.loaded.report;
    if (failed.length === 0 && games.every(({ mod }) => mod === DEFAULT_GAME)) return again;
  }
  const alone = await load(own, false);
  return needsDefaultGame(own, alone.loaded.report) ? load(withDefault, true) : alone;
}

/** The mods and their dependencies, then the mod `game` and its own, unless they have it already. */
export function withGame<Mod extends ModSource>(mods: readonly Mod[], game: string, available: readonly Mod[]): Mod[] {
  const isGame = (mod: Mod): boolean => idOf(mod) === game;
  return withDependencies([...mods, ...(mods.some(isGame) ? [] : available.filter(isGame).slice(0, 1))], available);
}

/** A mod that failed may be the game. Adding the default one can mend only a mod that optionally depends on it. */
function needsDefaultGame(mods: readonly ModSource[], { games, failed }: LoadReport): boolean {
  const mayUseDefault = (mod: ModSource): boolean =>
    Object.hasOwn(readManifest(mod).manifest?.optionalDependencies ?? {}, DEFAULT_GAME);
  return games.length === 0 && (failed.length === 0 || mods.some(mayUseDefault));
}
