import { basename, dirname, extname, join } from "node:path";
import { type Command, Option } from "commander";
import { exportMap, MAP_FORMATS, type MapFormat } from "../../formats/map-export.ts";
import { type GeneratedMap, seedInSeries } from "../../protocol/maps.ts";
import { writeAtomically } from "../files.ts";
import { depthOption, type LevelOptions, openLevels, RECIPE_HELP } from "../level-source.ts";
import { modOption, seedOption, setOption, wholeNumber } from "../options.ts";
import type { Output } from "../output.ts";
import { WrongCall } from "../wrong-call.ts";

const FORMATS: readonly MapFormat[] = ["text", "png", "tiled"];

interface MapOptions extends LevelOptions {
  readonly count: number;
  readonly out?: string;
  readonly format?: MapFormat;
}

export function addMap(program: Command, output: Output): void {
  program
    .command("map")
    .description("draw a recipe's first level")
    .argument("<recipe>", RECIPE_HELP)
    .addOption(seedOption())
    .option("--count <n>", "draw this many, each with the next seed", wholeNumber(1, 10_000), 1)
    .addOption(depthOption())
    .addOption(modOption())
    .addOption(setOption())
    .option("--out <file>", "write the map here, as .txt, .png or .tmj; several maps are numbered")
    .addOption(new Option("--format <format>", "for --out, whatever its extension").choices(FORMATS))
    .action((recipe: string, options: MapOptions) => map(recipe, options, output));
}

function map(recipe: string, options: MapOptions, output: Output): void {
  const maps: object[] = [];
  output.fields({ maps });
  const target = targetOf(options);
  const levels = openLevels(recipe, options, output);
  if (levels === undefined) return;
  output.fields({ seed: levels.seed });

  for (let index = 0; index < options.count; index++) {
    const seed = seedInSeries(levels.seed, index);
    const result = levels.lab.generate({ source: levels.source, seed, depth: options.depth });
    levels.report(result.problems);
    if (index > 0) output.line();
    output.line(`Seed: ${seed}`);
    // The next seed would most likely fail too, and a runaway layout takes its time about it.
    if (result.map === undefined) return;

    const files = target && write(result.map, target, options.count > 1 ? `-${index + 1}` : "");
    maps.push({ seed, rows: result.map.rows, ...(files && { files }) });
    output.line(files ? `Wrote ${files.join(" and ")}` : result.map.rows.join("\n"));
  }
}

function targetOf({ out, format }: MapOptions): { path: string; format: MapFormat } | undefined {
  if (out === undefined) {
    if (format === undefined || format === "text") return undefined;
    throw new WrongCall(`--format ${format} needs a file. Add --out map${MAP_FORMATS[format]}.`);
  }
  const chosen = format ?? FORMATS.find((it) => MAP_FORMATS[it] === extname(out).toLowerCase());
  if (chosen === undefined)
    throw new WrongCall(`"${out}" names no format. End it in .txt, .png or .tmj, or give --format.`);
  return { path: out, format: chosen };
}

function write(level: GeneratedMap, { path, format }: { path: string; format: MapFormat }, suffix: string): string[] {
  const extension = extname(path);
  return exportMap(level, format, basename(path, extension) + suffix + extension).map(({ name, bytes }) => {
    const file = join(dirname(path), name);
    writeAtomically(file, bytes);
    return file;
  });
}
