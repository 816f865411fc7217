import { withDependencies } from "../../src/formats/mod/dependencies.ts";
import { checkSetting } from "../../src/formats/mod/manifest.ts";
import { idOf, readManifest } from "../../src/formats/mod/mod-source.ts";
import type { ModSet, ModSource, Settings } from "../../src/protocol/mods.ts";
import { BASE_KEY, type LibraryMod } from "./library.ts";

/** Some mods with all that they need, and those of the settings that these mods have and would accept. */
export function modSetFor(chosen: readonly ModSource[], settings: Settings, library: readonly LibraryMod[]): ModSet {
  const mods = withDependencies(
    chosen,
    library.map(({ source }) => source),
  );
  return { mods, settings: settingsFor(mods, settings) };
}

/** The same with the base game added, or nothing if it is there already. */
export function withBase({ mods, settings = {} }: ModSet, library: readonly LibraryMod[]): ModSet | undefined {
  const base = library.find(({ key }) => key === BASE_KEY);
  return base && !mods.map(idOf).includes(base.id) ? modSetFor([...mods, base.source], settings, library) : undefined;
}

export function settingsFor(mods: readonly ModSource[], settings: Settings): Settings {
  const manifests = mods.flatMap((mod) => readManifest(mod).manifest ?? []);
  const fitting = manifests.flatMap(({ id, settings: schemas }) =>
    Object.entries(schemas).flatMap(([name, schema]) => {
      const checked = checkSetting(schema, settings[`${id}:${name}`]);
      return "value" in checked ? [[`${id}:${name}`, checked.value] as const] : [];
    }),
  );
  return Object.fromEntries(fitting);
}
