import { withDependencies } from "../../src/formats/mod/dependencies.ts";
import { checkSetting } from "../../src/formats/mod/settings.ts";
import { manifestsOf } from "../../src/formats/mod/succession.ts";
import { type LoadedGame, loadGame } from "../../src/launch/game.ts";
import type { LoadReport, ModSet, ModSource, Settings } from "../../src/protocol/mods.ts";
import { linkOf, modsSeenFrom } from "./drafts/received.ts";
import type { LibraryMod } from "./library.ts";

/** Some mods with all that they need, and those of the settings that these mods have and would accept. */
export function modSetFor(chosen: readonly ModSource[], settings: Settings, library: readonly LibraryMod[]): ModSet {
  const mods = withDependencies(chosen, availableTo(chosen, library));
  return { mods, settings: settingsFor(mods, settings) };
}

/** The library's mods that can meet the dependencies of these. A draft from a link gets that link's first. */
export function availableTo(chosen: readonly ModSource[], library: readonly LibraryMod[]): ModSource[] {
  const draft = library.find(({ key, source }) => linkOf(key) && chosen.some(({ files }) => files === source.files));
  const mods = library.map(({ key, origin, source }) => ({
    key,
    name: source.name,
    readOnly: origin !== "draft",
    source,
  }));
  return modsSeenFrom(draft?.key, mods).map(({ source }) => source);
}

/** `loadGame` for a set that has its dependencies already. The default game, if it needs that, is the bundled one. */
export function loadAsGame<Loaded extends { readonly report: LoadReport }>(
  { mods: chosen, settings = {} }: ModSet,
  library: readonly LibraryMod[],
  load: (mods: ModSet) => Promise<Loaded>,
): Promise<LoadedGame<ModSource, Loaded>> {
  const available = library.filter(({ origin }) => origin === "bundled").map(({ source }) => source);
  return loadGame({ chosen, available, settings: (mods) => settingsFor(mods, settings), load });
}

export function settingsFor(mods: readonly ModSource[], settings: Settings): Settings {
  const fitting = manifestsOf(mods).flatMap(({ id, settings: schemas }) =>
    Object.entries(schemas).flatMap(([name, schema]) => {
      const checked = checkSetting(schema, settings[`${id}:${name}`]);
      return "value" in checked ? [[`${id}:${name}`, checked.value] as const] : [];
    }),
  );
  return Object.fromEntries(fitting);
}
