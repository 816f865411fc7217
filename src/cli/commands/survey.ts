import type { Command } from "commander";
import { describeBin, type Histogram, histogramOf } from "../../protocol/histograms.ts";
import { seedInSeries, type SurveyRow } from "../../protocol/maps.ts";
import { formatMeasure, type Measure } from "../../protocol/measures.ts";
import type { ConsoleLine } from "../../protocol/mods.ts";
import type { Problem } from "../../protocol/problem.ts";
import { addLevelOptions, type LevelOptions, openLevels } from "../level-source.ts";
import type { Output } from "../output.ts";

const BATCH = 10;
const LONGEST_BAR = 40;
const FAILURES_SHOWN = 5;
const FAILED_SEEDS_SHOWN = 20;
const PRINTED_SHOWN = 20;

export function addSurvey(program: Command, output: Output): void {
  const command = program.command("survey").description("measure a recipe's levels over many seeds");
  addLevelOptions(command, { help: "how many seeds", most: 1_000_000, usual: 1000 });
  command.action((recipe: string, options: LevelOptions) => survey(recipe, options, output));
}

async function survey(recipe: string, options: LevelOptions, output: Output): Promise<void> {
  const levels = await openLevels(recipe, options, output);
  if (levels === undefined) return;
  const { lab, source, seed } = levels;
  const { count, depth } = options;
  output.line(`Seed: ${seed}`);

  const rows: SurveyRow[] = [];
  let measures: readonly Measure[] = [];
  const warnings = new Map<string, Problem>();
  const printed = new Map<string, ConsoleLine>();
  while (rows.length < count) {
    const seeds = Array.from({ length: Math.min(BATCH, count - rows.length) }, (_, index) =>
      seedInSeries(seed, rows.length + index),
    );
    const batch = lab.survey({ source, seeds, depth });
    measures = batch.measures;
    rows.push(...batch.rows);
    for (const problem of batch.problems) warnings.set(problem.message, problem);
    for (const line of levels.takePrinted()) if (printed.size <= PRINTED_SHOWN) printed.set(JSON.stringify(line), line);
    showProgress(`${rows.length} of ${count}`);
    if (rows.every((row) => "failure" in row)) break;
  }
  showProgress("");
  output.report({ problems: [], console: [...printed.values()].slice(0, PRINTED_SHOWN) });
  if (printed.size > PRINTED_SHOWN) output.note('More was printed. "tallow map" shows all of it for one seed.');

  const failures = rows.filter((row) => "failure" in row);
  const histograms = measures.map((measure) => histogramOf(rows, measure));
  levels.report([...warnings.values(), ...failures.slice(0, FAILURES_SHOWN).map(({ failure }) => failure)]);
  output.fields({ seed, count: rows.length, histograms: histograms.filter(Boolean), failures });
  output.line(
    `${rows.length} levels, ${failures.length} failed${rows.length < count ? ", so the survey stopped" : ""}`,
  );
  const failedSeeds = failures.slice(0, FAILED_SEEDS_SHOWN).map((row) => row.seed);
  if (failures.length > 0) output.line(`Failed seeds: ${failedSeeds.join(", ")}`);
  for (const [index, measure] of measures.entries()) if (histograms[index]) show(measure, histograms[index], output);
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${text}`);
}

function show(measure: Measure, histogram: Histogram, output: Output): void {
  const { mean, median, least, most, bins } = histogram;
  const figure = (value: number): string => formatMeasure(measure, value);
  const ends = `least ${figure(least.value)} (seed ${least.seed}), most ${figure(most.value)} (seed ${most.seed})`;
  const tallest = Math.max(...bins.map(({ seeds }) => seeds.length));
  output.line();
  output.line(`${measure.name}: mean ${figure(mean)}, median ${figure(median)}, ${ends}`);
  output.table(
    bins.map((bin) => [
      `  ${describeBin(measure, histogram, bin)}`,
      String(bin.seeds.length),
      "#".repeat(Math.ceil((LONGEST_BAR * bin.seeds.length) / tallest)),
    ]),
  );
}
