import type { Row, Sampled } from "./row.ts";

export interface Summary {
  readonly name: string;
  /** The median. */
  readonly value: number;
  readonly target: number;
  readonly met: boolean;
  readonly unit: string;
  /** The lower and upper quartiles. */
  readonly spread: readonly [number, number];
  readonly samples: number;
  readonly sides?: Sampled["sides"];
  readonly parts?: Sampled["parts"];
}

export function summarise(
  row: Omit<Row, "sample">,
  samples: readonly number[],
  { sides, parts }: Omit<Sampled, "samples"> = {},
): Summary {
  const { name, unit, target, atLeast } = row;
  if (samples.length === 0) throw new Error(`"${name}" gave no samples.`);
  const sorted = samples.toSorted((a, b) => a - b);
  const value = quantile(sorted, 0.5);
  const spread = [quantile(sorted, 0.25), quantile(sorted, 0.75)] as const;
  return {
    name,
    value,
    target,
    met: atLeast ? value >= target : value <= target,
    unit,
    spread,
    samples: sorted.length,
    sides,
    parts,
  };
}

export function formatSummary(
  { name, value, target, met, unit, spread, sides, parts }: Summary,
  nameWidth: number,
): string {
  const line = [
    name.padEnd(nameWidth),
    `${figure(value)} ${unit}`.padStart(11),
    `(${figure(spread[0])} to ${figure(spread[1])})`.padEnd(20),
    `target ${target} ${unit}`.padEnd(16),
    met ? "met   " : "MISSED",
    ...Object.entries(sides ?? {}).map(([side, time]) => `${side}: ${figure(time)} ms`),
  ].join("  ");
  const partLines = Object.entries(parts ?? {}).map(
    ([part, amount]) => `${`  ${part}`.padEnd(nameWidth)}  ${`${figure(amount)} ${unit}`.padStart(11)}`,
  );
  return [line, ...partLines].join("\n");
}

export function median(samples: readonly number[]): number {
  return quantile(
    samples.toSorted((a, b) => a - b),
    0.5,
  );
}

export function geometricMean(ratios: readonly number[]): number {
  return ratios.reduce((product, ratio) => product * ratio, 1) ** (1 / ratios.length);
}

function quantile(sorted: readonly number[], share: number): number {
  const place = (sorted.length - 1) * share;
  const below = sorted[Math.floor(place)] ?? NaN;
  const above = sorted[Math.ceil(place)] ?? NaN;
  return below + (above - below) * (place % 1);
}

function figure(value: number): number {
  return Number(value.toPrecision(3));
}
