import { basename, dirname, extname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Command, Option } from "commander";
import {
  exportMap,
  isExportedMap,
  isExportedTileset,
  MAP_FORMATS,
  type MapFormat,
  tilesetName,
} from "../../formats/picture/map-export.ts";
import { type GeneratedMap, type MapResult, seedInSeries } from "../../protocol/maps.ts";
import { hasErrors } from "../../protocol/problem.ts";
import { addLevelOptions, type LevelOptions, openLevels } from "../level-source.ts";
import { forceOption, type WritingOptions } from "../options.ts";
import type { Output } from "../output.ts";
import { UsageError } from "../usage-error.ts";
import { checkOutput, type OverwriteGuard, writeOutput } from "../writing/guard.ts";
import type { OutputKind } from "../writing/kinds.ts";

const FORMATS: readonly MapFormat[] = ["text", "png", "tiled"];

interface MapOptions extends LevelOptions, WritingOptions {
  readonly format?: MapFormat;
}

interface Target {
  readonly path: string;
  readonly format: MapFormat;
}

const TILESET: OutputKind = { name: "a tileset as Tallow wrote it", matches: isExportedTileset };

export function addMap(program: Command, output: Output): void {
  const command = program.command("map").description("draw a recipe's first level");
  addLevelOptions(command, { help: "draw this many, each with the next seed", most: 10_000, usual: 1 })
    .option("--out <file>", "write the map here, as .txt, .png or .tmj; several maps are numbered")
    .addOption(new Option("--format <format>", "for --out, whatever its extension").choices(FORMATS))
    .addOption(forceOption())
    .action((recipe: string, options: MapOptions) => map(recipe, options, output));
}

async function map(recipe: string, options: MapOptions, output: Output): Promise<void> {
  const maps: object[] = [];
  output.fields({ maps });
  const target = targetOf(options);
  const levels = await openLevels(recipe, options, output);
  if (levels === undefined) return;
  output.fields({ seed: levels.seed });
  const generate = (index: number): MapResult =>
    levels.lab.generate({ source: levels.source, seed: seedInSeries(levels.seed, index), depth: options.depth });
  const guard = { force: options.force, inputs: [recipe, ...(options.mod ?? [])] };
  const targets = target ? numbered(target, options.count) : [];
  targets.forEach((each, index) => check(each, guard, () => generate(index).map));
  // Drops what layouts printed for that comparison. The loop makes the same levels, and prints it again.
  levels.takePrinted();

  for (let index = 0; index < options.count; index++) {
    const seed = seedInSeries(levels.seed, index);
    const result = generate(index);
    output.report({ problems: [], console: levels.takePrinted() });
    levels.report(result.problems);
    if (index > 0) output.line();
    output.line(`Seed: ${seed}`);
    // The next seed would most likely fail too, and a runaway layout takes its time about it.
    if (result.map === undefined) return;

    const own = targets[index];
    const files = own && write(result.map, own, guard);
    maps.push({ seed, rows: result.map.rows, ...(files && { files }) });
    output.line(files ? `Wrote ${files.join(" and ")}` : result.map.rows.join("\n"));
    // A missed goal or a broken measure still leaves the level that a game would use.
    if (hasErrors(result.problems)) return;
  }
}

function targetOf({ out, format }: MapOptions): Target | undefined {
  if (out === undefined) {
    if (format === undefined || format === "text") return undefined;
    throw new UsageError(`--format ${format} needs a file. Add --out map${MAP_FORMATS[format]}.`);
  }
  const chosen = format ?? FORMATS.find((it) => MAP_FORMATS[it] === extname(out).toLowerCase());
  if (chosen === undefined)
    throw new UsageError(`"${out}" names no format. End it in .txt, .png or .tmj, or give --format.`);
  return { path: out, format: chosen };
}

function numbered({ path, format }: Target, count: number): Target[] {
  if (count === 1) return [{ path, format }];
  const extension = extname(path);
  return Array.from({ length: count }, (_, index) => ({
    path: join(dirname(path), `${basename(path, extension)}-${index + 1}${extension}`),
    format,
  }));
}

function kindOf(format: MapFormat): OutputKind {
  return { name: `a ${MAP_FORMATS[format]} map as Tallow wrote it`, matches: (bytes) => isExportedMap(bytes, format) };
}

/** A small fixed level as text is not recognised as our output, so such a file is compared with `level()`. */
function check({ path, format }: Target, guard: OverwriteGuard, level: () => GeneratedMap | undefined): void {
  const kind = kindOf(format);
  const isThisMap = (old: Uint8Array): boolean => {
    const made = level();
    return made !== undefined && isDeepStrictEqual(old, exportMap(made, format, basename(path))[0]?.bytes);
  };
  checkOutput(path, { ...kind, matches: (old) => kind.matches(old) || isThisMap(old) }, guard);
  if (format === "tiled") checkOutput(join(dirname(path), tilesetName(basename(path))), TILESET, guard);
}

function write(level: GeneratedMap, { path, format }: Target, guard: OverwriteGuard): string[] {
  return exportMap(level, format, basename(path)).map(({ name, bytes }, index) => {
    const file = join(dirname(path), name);
    writeOutput(file, bytes, index === 0 ? kindOf(format) : TILESET, guard);
    return file;
  });
}
