import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readZip } from "../../formats/pack/archive.ts";
import { carriedMod } from "../../formats/mod/carried-files.ts";
import { withDependencies } from "../../formats/mod/dependencies.ts";
import { foreignModuleWarnings } from "../../formats/mod/foreign-modules.ts";
import { MANIFEST_PATH, PACK_LIMITS } from "../../formats/mod/mod-paths.ts";
import { idOf } from "../../formats/mod/mod-source.ts";
import { loadGame, type LoadedGame } from "../../launch/game.ts";
import type { LoadReport, ModSet, ModSource, Settings } from "../../protocol/mods.ts";
import type { Problem } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { readNamedFile } from "../files.ts";
import { bundledFolder, bundledModIds } from "../installation.ts";
import type { Output } from "../output.ts";
import { UsageError } from "../usage-error.ts";
import { type FoundMod, readModFolder } from "./folder.ts";
import { parseSettings } from "./settings.ts";

/** The mods that arguments name. A pack that cannot be read is reported, and the others are still found. */
export function findMods(names: readonly string[], output: Output): FoundMod[] {
  const found = names.flatMap((name) => {
    const { mods, problems } = readNamed(name);
    output.report({ problems });
    for (const mod of mods) if (mod.folder !== undefined) output.locate(idOf(mod), mod.folder);
    return mods;
  });
  output.report({ problems: [...found.flatMap(({ warnings }) => warnings), ...foreignModuleWarnings(found)] });
  return found;
}

/** The chosen mods with the bundled ones that they need, and the values that `--set` gave. */
export function toModSet(chosen: readonly ModSource[], assignments: readonly string[] = []): ModSet {
  const mods = withDependencies(chosen, bundledMods());
  return { mods, settings: parseSettings(assignments, mods) };
}

/** Loads the chosen mods as a game, from the bundled mods and with the values that `--set` gave. */
export async function loadAsGame<Loaded extends { readonly report: LoadReport }>(
  chosen: readonly ModSource[],
  assignments: readonly string[] = [],
  load: (mods: ModSet) => Loaded,
): Promise<LoadedGame<ModSource, Loaded>> {
  // A setting may be the default game's, so a wrong one is reported only once the mods are known.
  const settings = (mods: readonly ModSource[]): Settings => {
    try {
      return parseSettings(assignments, mods);
    } catch (error) {
      if (error instanceof UsageError) return {};
      throw error;
    }
  };
  const game = await loadGame({ chosen, available: bundledMods(), settings, load });
  parseSettings(assignments, game.mods.mods);
  return game;
}

export function bundledMods(): ModSource[] {
  return bundledModIds().flatMap(readBundled);
}

function readNamed(name: string): { mods: FoundMod[]; problems: Problem[] } {
  if (!existsSync(name)) {
    const ids = bundledModIds();
    if (ids.includes(name)) return { mods: readBundled(name), problems: [] };
    const hint = didYouMean(name, ids) || ` The bundled mods are: ${ids.join(", ")}.`;
    throw new UsageError(`there is no folder, zip or bundled mod "${name}".${hint}`);
  }
  if (statSync(name).isDirectory()) return readModFolder(name);
  if (basename(name) === MANIFEST_PATH) return readModFolder(dirname(name));
  const { mods, problems } = readZip(basename(name), readNamedFile(name, PACK_LIMITS.packBytes));
  return {
    // A zip that was read as a folder has said already what it left out.
    mods: mods.map(({ name: modName, files, ...said }) => ({ ...carriedMod({ name: modName, files }), ...said })),
    problems: problems.map((problem) => ({ ...problem, file: name })),
  };
}

function readBundled(id: string): FoundMod[] {
  return readModFolder(join(bundledFolder, id), { isBundled: true }).mods.map((mod) => ({ ...mod, folder: undefined }));
}
