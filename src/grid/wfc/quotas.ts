import type { Patterns } from "./patterns.ts";

/** After this many cells, what came before counts for half. */
const MEMORY = 1024;
/** Keeps a rare pattern's weight from swinging on its first few uses. */
const STEADYING = 1.5;

/**
 * Weights that steer a level towards the sample's own mix of patterns. With fixed weights it drifts: a pattern that can
 * follow itself, such as solid rock or a straight wall, crowds out the rest.
 */
export class Quotas {
  private readonly shares: Float64Array;
  private readonly used: Float64Array;
  private cells = 0;

  constructor({ weights }: Patterns) {
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    this.shares = Float64Array.from(weights, (weight) => weight / total);
    this.used = new Float64Array(weights.length);
  }

  use(pattern: number): void {
    const { used } = this;
    used[pattern] = (used[pattern] ?? 0) + 1;
    if (++this.cells < 2 * MEMORY) return;
    this.cells = MEMORY;
    for (let each = 0; each < used.length; each++) used[each] = (used[each] ?? 0) / 2;
  }

  weightOf(pattern: number): number {
    const share = this.shares[pattern] ?? 0;
    const lack = (share * this.cells + STEADYING) / ((this.used[pattern] ?? 0) + STEADYING);
    return share * lack * lack;
  }
}
