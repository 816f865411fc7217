import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { parseManifest } from "../formats/mod/manifest.ts";
import { MANIFEST_PATH, nameOfFile } from "../formats/mod/mod-paths.ts";
import { LOOSE_NAME } from "../formats/recipe/seed-name.ts";
import { decodeText, isBinary, textProblem } from "../formats/text/text.ts";
import { MapLab } from "../lab/maps/map-lab.ts";
import type { MapSource } from "../protocol/maps.ts";
import type { ConsoleLine, LoadReport } from "../protocol/mods.ts";
import { inFile, type Problem } from "../protocol/problem.ts";
import { loadSession } from "../runtime/load.ts";
import { readNamedFile } from "./files.ts";
import { matchPlace } from "./mods/ids.ts";
import { findMods, loadAsGame } from "./mods/lookup.ts";
import { modOption, type ModOptions, pickSeed, seedOption, setOption, wholeNumber } from "./options.ts";
import type { Output } from "./output.ts";
import { UsageError } from "./usage-error.ts";

const LARGEST_RECIPE = 1_000_000;

export interface LevelOptions extends ModOptions {
  readonly seed?: string;
  readonly count: number;
  readonly depth?: number;
}

export interface LevelSource {
  readonly lab: MapLab;
  readonly source: MapSource;
  readonly seed: string;
  /** Reports each problem once, however many levels have it, and under the path that the user gave. */
  readonly report: (problems: readonly Problem[]) => void;
  /** What layouts have printed since the last call. */
  readonly takePrinted: () => ConsoleLine[];
}

/** Adds the argument and the flags that say which levels to make. */
export function addLevelOptions(command: Command, count: { help: string; most: number; usual: number }): Command {
  return command
    .argument("<recipe>", "a recipe file, or the id of a recipe or a branch")
    .addOption(seedOption())
    .option("--count <n>", count.help, wholeNumber(1, count.most), count.usual)
    .option("--depth <n>", "the level with this number, in place of the first", wholeNumber(0))
    .addOption(modOption())
    .addOption(setOption());
}

/** What `map` and `survey` work on. Undefined after an error has been reported. */
export async function openLevels(
  name: string,
  options: LevelOptions,
  output: Output,
): Promise<LevelSource | undefined> {
  if (/\.vault$/i.test(name)) throw new UsageError(`"${name}" is a vault. Name it as the fixed_map of a recipe.`);
  const isFile =
    existsSync(name) || /\.recipe$/i.test(name) || (/[\\/]/.test(name) && !/^(branch\/|[\w-]{2,}:)/.test(name));
  const bytes = isFile ? readNamedFile(name, LARGEST_RECIPE) : undefined;
  const unreadable = bytes && textProblem(bytes);
  if (bytes && !(unreadable && /\.recipe$/i.test(name)) && isBinary(bytes)) {
    output.fail("this is not text, so it is no recipe.", name);
  } else if (unreadable) output.report({ problems: inFile("", name, [unreadable]) });
  if (output.hasErrors) return undefined;
  const given = findMods(options.mod ?? (isFile ? modAround(name) : []), output);
  const { session, report: load } = (await loadAsGame(given, options.set, loadSession)).loaded;
  output.report(load);
  if (output.hasErrors) return undefined;

  const reported = new Set<string>();
  function report(found: readonly Problem[]): void {
    const problems = found
      .map((problem) =>
        problem.file === `levels/${LOOSE_NAME}.recipe` ? { ...problem, mod: "", file: name } : problem,
      )
      .filter((problem) => reported.size < reported.add(JSON.stringify(problem)).size);
    output.report({ problems });
  }

  const lab = new MapLab(session.levelMaker);
  const source: MapSource = bytes
    ? (loadedRecipe(name, load) ?? { type: "text", text: decodeText(bytes), name: LOOSE_NAME })
    : sourceNamed(name, load);
  const { depths, seed, problems } = lab.inspect(source);
  report(problems);
  if (depths === undefined) return undefined;
  const { depth = depths.first } = options;
  if (depth < depths.first || depth > depths.last) {
    throw new UsageError(`"${name}" has no level ${depth}. Give a --depth from ${depths.first} to ${depths.last}.`);
  }
  return {
    lab,
    source,
    seed: options.seed ?? seed ?? pickSeed(),
    report,
    takePrinted: () => session.output.take().console,
  };
}

/** The folder of the mod that a file is in, if any. */
function modAround(file: string): string[] {
  const folder = dirname(resolve(file));
  if (basename(folder) === "levels" && existsSync(join(folder, "..", MANIFEST_PATH))) return [dirname(folder)];
  return folder === dirname(folder) ? [] : modAround(folder);
}

/** A recipe's id may seed its levels, so a file of a loaded mod must go by that id. */
function loadedRecipe(file: string, { mods }: LoadReport): MapSource | undefined {
  const [folder] = modAround(file);
  const manifest =
    folder && parseManifest(decodeText(readNamedFile(join(folder, MANIFEST_PATH), LARGEST_RECIPE))).manifest;
  const id = manifest && `${manifest.id}:${nameOfFile(basename(file))}`;
  const isLoaded = mods.some(({ adds }) => adds.some((added) => added.kind === "recipe" && added.id === id));
  return id && isLoaded ? { type: "recipe", id } : undefined;
}

function sourceNamed(name: string, report: LoadReport): MapSource {
  const { kind, id } = matchPlace("file, recipe or branch", name, ["recipe", "branch"], report);
  return { type: kind, id };
}
