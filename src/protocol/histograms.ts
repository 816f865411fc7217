import { type Measure, MEASURES, type SurveyRow } from "./maps.ts";
import { meanOf, medianOf, roundWidth } from "./statistics.ts";

export interface Histogram {
  readonly measure: Measure;
  readonly mean: number;
  readonly median: number;
  readonly least: { readonly value: number; readonly seed: string };
  readonly most: { readonly value: number; readonly seed: string };
  /** Each holds the seeds whose value is at least `from` and under `to`. */
  readonly bins: readonly { readonly from: number; readonly to: number; readonly seeds: readonly string[] }[];
}

const MOST_BINS = 16;

/** One for each measure, or none if no row has measures. */
export function histogramsOf(rows: readonly SurveyRow[]): Histogram[] {
  return MEASURES.flatMap((measure) => histogramOf(rows, measure) ?? []);
}

function histogramOf(rows: readonly SurveyRow[], measure: Measure): Histogram | undefined {
  const samples = rows
    .flatMap((row) => ("measures" in row ? { value: row.measures[measure], seed: row.seed } : []))
    .sort((one, other) => one.value - other.value);
  const [least, most] = [samples[0], samples.at(-1)];
  if (least === undefined || most === undefined) return undefined;

  // Shares are binned in whole per cents.
  const unit = measure === "openShare" ? 100 : 1;
  const width = roundWidth(((most.value - least.value) * unit + 1) / MOST_BINS);
  const binOf = (value: number): number => Math.floor((value * unit + 1e-9) / width);
  const first = binOf(least.value);
  const bins = Array.from({ length: binOf(most.value) - first + 1 }, (_, index) => ({
    from: ((first + index) * width) / unit,
    to: ((first + index + 1) * width) / unit,
    seeds: Array<string>(),
  }));
  for (const { value, seed } of samples) bins[binOf(value) - first]?.seeds.push(seed);

  const values = samples.map(({ value }) => value);
  return { measure, mean: meanOf(values), median: medianOf(values), least, most, bins };
}
