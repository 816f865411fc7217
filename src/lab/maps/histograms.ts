import { type Histogram, type Measure, MEASURES, type SurveyRow } from "../../protocol/maps.ts";

const MOST_BINS = 16;

export function histograms(rows: readonly SurveyRow[]): Histogram[] {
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

  const middle = [(samples.length - 1) >> 1, samples.length >> 1].map((index) => samples[index]?.value ?? 0);
  return { measure, mean: meanOf(samples.map(({ value }) => value)), median: meanOf(middle), least, most, bins };
}

/** The first of 1, 2, 5, 10, 20 and so on that is wide enough. */
function roundWidth(needed: number): number {
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find((candidate) => candidate >= needed);
    if (width !== undefined) return width;
  }
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
