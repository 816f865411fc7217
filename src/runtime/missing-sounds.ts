import type { Catalogue } from "../packs/catalogue.ts";
import type { OrderedMod } from "../packs/load-order.ts";
import type { Problem } from "../protocol/problem.ts";

export function missingSounds(_catalogue: Catalogue, _mods: readonly OrderedMod[]): Problem[] {
  return [];
}
