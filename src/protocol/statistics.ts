/** A share from 0 to 1, and the range that holds the true one 95 times in 100. */
export interface Rate {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/** Wilson's score interval, which unlike the usual one still says something when all or none succeed. */
export function rateOf(successes: number, trials: number): Rate {
  if (trials === 0) return { share: 0, low: 0, high: 1 };
  const share = successes / trials;
  const pull = (Z_95 * Z_95) / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / trials)) / (1 + pull);
  return { share, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** 0 for no values. */
export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** 0 for no values. */
export function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return meanOf([(sorted.length - 1) >> 1, sorted.length >> 1].map((index) => sorted[index] ?? 0));
}

/** For a histogram's bins: the first of 1, 2, 5, 10, 20 and so on that is wide enough. */
export function roundWidth(needed: number): number {
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find((candidate) => candidate >= needed);
    if (width !== undefined) return width;
  }
}
