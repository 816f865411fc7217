import { engineAlias } from "../schema/namesakes.ts";
import type { Contributions } from "./contributions.ts";
import type { Names } from "./names.ts";

/** Where a mod has declared a kind with the name of one of the engine's, files what other mods wrote under its alias. */
export function separateNamesakes(contributions: Contributions, names: Names): void {
  const { written, patches, fields, defaults, patchEachHooks } = contributions;
  for (const [name, { engines }] of contributions.namesakes) {
    const alias = engineAlias(name);
    contributions.addKind({ ...engines, name: alias });
    const ofKind = contributions.writtenOf(name);
    for (const [id, definition] of ofKind) {
      if (names.kindFor(name, definition.origin.mod) === name) continue;
      ofKind.delete(id);
      written.get(alias)?.set(id, { ...definition, kind: alias });
    }
  }
  if (contributions.namesakes.size === 0) return;
  const refile = <Item extends { readonly kind: string }>(list: Item[], modOf: (item: Item) => string): void =>
    list.forEach((item, at) => (list[at] = { ...item, kind: names.kindFor(item.kind, modOf(item)) }));
  refile(patches, ({ origin }) => origin.mod);
  refile(fields, ({ origin }) => origin.mod);
  refile(defaults, ({ origin }) => origin.mod);
  refile(patchEachHooks, ({ mod }) => mod);
}
