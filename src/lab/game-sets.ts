import { readManifest } from "../formats/mod/mod-source.ts";
import type { LoadReport, ModSet, ModSource } from "../protocol/mods.ts";
import { loadSession } from "../runtime/load.ts";

/** Some mods of one game, and all that can be loaded with them. */
export interface GameSet {
  readonly ids: readonly string[];
  /** The same object as was given, if no mod was left out, so that a caller can reuse its load. */
  readonly mods: ModSet;
}

/**
 * Sorts the mods with these ids by the game that they define or depend on. Each set leaves out the other games and
 * their add-ons, so its last game is the one to play. `report` is that of loading all of `mods`.
 */
export function gameSets(mods: ModSet, ids: readonly string[], report: LoadReport): GameSet[] {
  const sources = mods.mods.map((source) => ({ source, ...readManifest(source) }));
  const needs = new Map(sources.map(({ id, manifest }) => [id, Object.keys(manifest?.dependencies ?? {})]));
  const withNeeds = (id: string | undefined): Set<string | undefined> => {
    const reached = new Set([id]);
    for (const each of reached) for (const need of needs.get(each) ?? []) reached.add(need);
    return reached;
  };
  const only = (keeps: (id: string | undefined) => boolean): ModSet => {
    const kept: ModSource[] = sources.filter(({ id }) => keeps(id)).map(({ source }) => source);
    return kept.length === sources.length ? mods : { ...mods, mods: kept };
  };

  const games = new Set(gameMods(report));
  // A game may have failed only because another was loaded beside it.
  for (const id of report.failed) {
    const own = withNeeds(id);
    if (gameMods(report).every((game) => own.has(game))) continue;
    for (const game of gameMods(loadSession(only((each) => own.has(each))).report)) games.add(game);
  }
  const gamesOf = (id: string | undefined): string[] => {
    const own = withNeeds(id);
    return [...games].filter((game) => own.has(game));
  };

  const sets = new Map<string, GameSet>();
  for (const id of ids) {
    const own = gamesOf(gamesOf(id).length > 0 ? id : [...games].at(-1));
    const set = sets.get(own.join()) ?? {
      ids: [],
      mods: only((each) => gamesOf(each).every((game) => own.includes(game))),
    };
    sets.set(own.join(), { ...set, ids: [...set.ids, id] });
  }
  return [...sets.values()];
}

export function gameMods({ games }: LoadReport): string[] {
  return games.map(({ mod }) => mod);
}
