import { Random } from "../random.ts";
import { collapse, type CollapseOptions } from "./collapse.ts";
import { EMPTY, type PatternSets } from "./pattern-sets.ts";
import type { Patterns } from "./patterns.ts";

export const TRIAL = { width: 36, height: 24 } as const;
/** A trial that is this like the sample needs no rival. */
const GOOD_LIKENESS = 0.6;
/** A looser edge wins only if its trial is this many times as like the sample. */
const CLEARLY_BETTER = 1.25;

/**
 * Picks the patterns for the outermost cells: one of `edges`, which are in order of preference, or else `EMPTY` for any.
 * An edge can rule out most of a sample, as solid wall does if no corridor ever ends, so each gets a small trial. The
 * trials have a seed of their own, so that all the levels of a sample have the same kind of edge.
 */
export function chooseEdge(
  sets: PatternSets,
  edges: readonly number[],
  options: Pick<CollapseOptions, "usable" | "lookahead" | "allowance">,
): { edge: number; likeness: number } {
  const rivals = [...new Set([...edges, EMPTY])].toSorted((one, other) => +(one === EMPTY) - +(other === EMPTY));
  let best = { edge: EMPTY, likeness: -1 };
  for (const edge of rivals) {
    const random = Random.fromState([1, 2, 3, 4]);
    const likeness = likenessOf(sets.patterns, collapse(sets, { ...options, ...TRIAL, edge, random }));
    if (likeness > best.likeness * CLEARLY_BETTER) best = { edge, likeness };
    if (best.likeness >= GOOD_LIKENESS) break;
  }
  return best;
}

/** From 0 to 1, how much the mix of patterns in a level has in common with the sample's. */
export function likenessOf({ weights }: Patterns, chosen: Uint16Array): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const used = new Int32Array(weights.length);
  for (const pattern of chosen) used[pattern] = (used[pattern] ?? 0) + 1;
  return weights.reduce(
    (sum, weight, pattern) => sum + Math.min(weight / total, (used[pattern] ?? 0) / chosen.length),
    0,
  );
}
