import { declarationsOf, engineDeclarations } from "../api/declarations.ts";
import type { Catalogue } from "../packs/catalogue.ts";
import type { Simulation } from "../protocol/service.ts";
import { definitionView, trailOf } from "./definition-view.ts";
import { loadSession } from "./load.ts";

/** The part of a simulation that describes mods: those of the running game or, with none, those last checked. */
export function createReference(
  running: () => Catalogue | undefined,
): Pick<Simulation, "check" | "definitions" | "trail" | "declarations"> {
  let checked: Catalogue | undefined;
  const catalogue = (): Catalogue | undefined => running() ?? checked;
  return {
    check(mods) {
      const { session, report } = loadSession(mods);
      checked = session.content;
      return report;
    },
    definitions: (kind) => catalogue()?.byKind.get(kind)?.list.map(definitionView) ?? [],
    trail: (kind, id) => trailOf(catalogue()?.lookUp(kind, id), catalogue()?.kind(kind)?.fields ?? {}),
    declarations() {
      const loaded = catalogue();
      return loaded === undefined ? engineDeclarations() : declarationsOf(loaded);
    },
  };
}
