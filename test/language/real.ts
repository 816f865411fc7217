import { readdirSync } from "node:fs";
import type { Knowledge } from "../../editor/code/language/cursor.ts";
import { within } from "../../editor/code/language/mod-classes.ts";
import { withDependencies } from "../../src/formats/mod/dependencies.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { bundled } from "../support/mods.ts";

export const BUNDLED = bundled(...readdirSync("mods"));

/** What the editor knows while a mod is running, for each of its files. */
export function knowing(mod: ModSource): (file: string) => Knowledge {
  const mods = withDependencies([mod], BUNDLED);
  const simulation = createSimulation();
  const loaded = simulation.check({ mods }).mods.map(({ manifest }) => manifest.id);
  const api = simulation.declarations();
  const lists = new Map(api.kinds.map(({ name }) => [name, simulation.definitions(name)]));
  const filesOf = (name: string) => [...mods, ...BUNDLED].find((each) => each.name === name)?.files;
  const known: Knowledge = { api, loaded, definitions: async (kind) => lists.get(kind) ?? [] };
  return (file) => within(known, { mod: mod.name, file, filesOf, available: BUNDLED });
}
