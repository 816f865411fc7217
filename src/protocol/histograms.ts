import type { SurveyRow } from "./maps.ts";
import { formatMeasure, type Measure } from "./measures.ts";
import { meanOf, medianOf, roundWidth } from "./statistics.ts";

interface Sample {
  readonly value: number;
  readonly seed: string;
}

export interface Histogram {
  /** The measure's id. */
  readonly measure: string;
  readonly mean: number;
  readonly median: number;
  readonly least: Sample;
  readonly most: Sample;
  /** Every value is a whole number, so a bin's last is one under its `to`. */
  readonly isWhole: boolean;
  /** Each holds the seeds whose value is at least `from` and under `to`. */
  readonly bins: readonly { readonly from: number; readonly to: number; readonly seeds: readonly string[] }[];
}

const MOST_BINS = 16;

/** The rows that have this measure, least first. */
function samplesOf(rows: readonly SurveyRow[], { id }: Measure): Sample[] {
  return rows
    .flatMap((row) => {
      const value = "measures" in row ? row.measures[id] : undefined;
      return value === undefined ? [] : { value, seed: row.seed };
    })
    .sort((one, other) => one.value - other.value);
}

/** Undefined if no row has the measure. The bins have room for `others` too, so two surveys get the same ones. */
export function histogramOf(
  rows: readonly SurveyRow[],
  measure: Measure,
  others: readonly SurveyRow[] = [],
): Histogram | undefined {
  const samples = samplesOf(rows, measure);
  const [least, most] = [samples[0], samples.at(-1)];
  if (least === undefined || most === undefined) return undefined;
  const beside = samplesOf(others, measure);
  const low = Math.min(least.value, beside[0]?.value ?? Infinity);
  const high = Math.max(most.value, beside.at(-1)?.value ?? -Infinity);

  const isWhole = !measure.isShare && [...samples, ...beside].every(({ value }) => Number.isInteger(value));
  // Shares are binned in whole per cents, and other fractions as finely as their spread needs.
  let unit = measure.isShare ? 100 : 1;
  if (!isWhole && !measure.isShare) while (unit < 1e9 && (high - low || 1) * unit < MOST_BINS) unit *= 10;
  const width = roundWidth(((high - low) * unit + 1) / MOST_BINS);
  const binOf = (value: number): number => Math.floor((value * unit + 1e-9) / width);
  const first = binOf(low);
  const bins = Array.from({ length: binOf(high) - first + 1 }, (_, index) => ({
    from: ((first + index) * width) / unit,
    to: ((first + index + 1) * width) / unit,
    seeds: Array<string>(),
  }));
  for (const { value, seed } of samples) bins[binOf(value) - first]?.seeds.push(seed);

  const values = samples.map(({ value }) => value);
  return { measure: measure.id, mean: meanOf(values), median: medianOf(values), least, most, isWhole, bins };
}

/** What a bin holds, such as "10 to 14". */
export function describeBin(measure: Measure, { isWhole }: Histogram, { from, to }: Histogram["bins"][number]): string {
  const last = isWhole ? to - 1 : to;
  return formatMeasure(measure, from) + (last > from ? ` to ${formatMeasure(measure, last)}` : "");
}
