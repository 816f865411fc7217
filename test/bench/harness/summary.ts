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
}

export function summarise(row: Omit<Row, "sample">, samples: readonly number[], sides?: Sampled["sides"]): Summary {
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
  };
}

export function formatSummary({ name, value, target, met, unit, spread, sides }: Summary, nameWidth: number): string {
  return [
    name.padEnd(nameWidth),
    `${figure(value)} ${unit}`.padStart(11),
    `(${figure(spread[0])} to ${figure(spread[1])})`.padEnd(20),
    `target ${target} ${unit}`.padEnd(16),
    met ? "met   " : "MISSED",
    ...Object.entries(sides ?? {}).map(([side, time]) => `${side}: ${figure(time)} ms`),
  ].join("  ");
}

export function median(samples: readonly number[]): number {
  return quantile(
    samples.toSorted((a, b) => a - b),
    0.5,
  );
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
