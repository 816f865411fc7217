import type { Row } from "./row.ts";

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
}

export function summarise({ name, unit, target }: Omit<Row, "sample">, samples: readonly number[]): Summary {
  if (samples.length === 0) throw new Error(`"${name}" gave no samples.`);
  const sorted = samples.toSorted((a, b) => a - b);
  const value = quantile(sorted, 0.5);
  const spread = [quantile(sorted, 0.25), quantile(sorted, 0.75)] as const;
  return { name, value, target, met: value <= target, unit, spread, samples: sorted.length };
}

export function formatSummary({ name, value, target, met, unit, spread }: Summary, nameWidth: number): string {
  return [
    name.padEnd(nameWidth),
    `${figure(value)} ${unit}`.padStart(11),
    `(${figure(spread[0])} to ${figure(spread[1])})`.padEnd(20),
    `target ${target} ${unit}`.padEnd(16),
    met ? "met" : "MISSED",
  ].join("  ");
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
