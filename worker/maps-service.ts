import { MapLab, recipeChoices } from "../src/lab/maps/map-lab.ts";
import { findVault, vaultUses } from "../src/lab/maps/vault-uses.ts";
import type { MapRequest, MapResult, RecipeChoices } from "../src/protocol/maps.ts";
import type { ConsoleLine, DefinitionView, LoadReport, ModSet } from "../src/protocol/mods.ts";
import type { VaultInLevel, VaultUses } from "../src/protocol/vault-uses.ts";
import { definitionView } from "../src/runtime/definition-view.ts";
import { type Loaded, loadSession } from "../src/runtime/load.ts";

/** What a set of mods gives a level designer to work with. */
export interface MapsContent {
  readonly report: LoadReport;
  readonly choices: RecipeChoices;
  /** Every terrain, monster, item and recipe. */
  readonly definitions: readonly DefinitionView[];
}

export interface Generated extends MapResult {
  /** What the layout printed. */
  readonly console: readonly ConsoleLine[];
}

/** The `MapLab` of the mods last loaded. */
export interface MapsService extends Pick<MapLab, "inspect" | "survey"> {
  load(mods: ModSet): MapsContent;
  generate(request: MapRequest): Generated;
  vaultUses(id: string): VaultUses | undefined;
  findVault(id: string, attempts: readonly number[]): VaultInLevel | undefined;
}

const OFFERED_KINDS = ["terrain", "monster", "item", "recipe"];

export function createMapsService(): MapsService {
  let current: { readonly session: Loaded["session"]; readonly lab: MapLab; readonly mods: ModSet["mods"] } | undefined;
  const loaded = (): NonNullable<typeof current> => {
    if (current === undefined) throw new Error("No mods are loaded.");
    return current;
  };
  return {
    load(mods) {
      const { session, report } = loadSession(mods);
      current = { session, lab: new MapLab(session.levelMaker), mods: mods.mods };
      const definitions = OFFERED_KINDS.flatMap((kind) => session.content.byKind.get(kind)?.list ?? []);
      return { report, choices: recipeChoices(session.content), definitions: definitions.map(definitionView) };
    },
    inspect: (source) => loaded().lab.inspect(source),
    vaultUses: (id) => vaultUses(loaded().session.content, loaded().mods, id),
    findVault(id, attempts) {
      const { session, mods } = loaded();
      const found = findVault(session.levelMaker, mods, id, attempts);
      session.output.take();
      return found;
    },
    generate(request) {
      const { session, lab } = loaded();
      return { ...lab.generate(request), console: session.output.take().console };
    },
    survey(request) {
      const { session, lab } = loaded();
      const batch = lab.survey(request);
      // Nobody reads what a thousand levels print.
      session.output.take();
      return batch;
    },
  };
}
