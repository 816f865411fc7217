import { tileProblem } from "../formats/picture/tile.ts";
import type { Catalogue } from "../packs/catalogue.ts";
import type { OrderedMod } from "../packs/load-order.ts";
import { type Problem, problemAt } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";

/** Warns of each `tile` that names no PNG of its mod, or one that cannot be drawn. */
export function missingTiles(catalogue: Catalogue, mods: readonly OrderedMod[]): Problem[] {
  const drawn = [...catalogue.byKind.values()].filter(({ kind }) => kind.entity || kind.name === "terrain");
  return drawn.flatMap(({ list }) =>
    list.flatMap((definition) => {
      const { tile } = definition.fields;
      if (typeof tile !== "string") return [];
      const origin = definition.originOf("tile");
      const files = mods.find(({ manifest }) => manifest.id === origin.mod)?.files;
      const pictures = [...(files?.keys() ?? [])].filter((path) => /\.png$/i.test(path));
      const bytes = pictures.includes(tile) ? files?.get(tile) : undefined;
      if (!bytes) return problemAt(origin, `this mod has no PNG "${tile}".${didYouMean(tile, pictures)}`, "warning");
      const problem = tileProblem(bytes);
      return problem === undefined ? [] : problemAt(origin, `"${tile}" ${problem}`, "warning");
    }),
  );
}
