import type { Size } from "../geometry.ts";
import { collapse, type CollapseOptions } from "./collapse.ts";
import { chooseEdge, likenessOf, TRIAL } from "./edge.ts";
import { EMPTY, type PatternSets } from "./pattern-sets.ts";

const TRIES = 20;
const TRIES_WITH_EDGE = 5;
const TRIAL_ALLOWANCE = 1_400_000;
/** A result is made again if it is less like the sample than this share of what the trial was. */
const FAIR_LIKENESS = 0.8;

interface TryOptions extends Omit<CollapseOptions, "edge"> {
  /** The patterns that the outermost cells should have, in order of preference. */
  readonly edges: readonly number[];
  /** 1 for each tile that can be walked on. */
  readonly openTiles: Uint8Array;
  readonly leastOpen: number;
}

interface Try {
  readonly tiles: Uint16Array;
  /** How many cells inside the outermost ones are open. */
  readonly open: number;
  /** Under 1 if it is not open enough, and 2 if it is also enough like the sample. */
  readonly merit: number;
}

/**
 * The first result that is open enough and resembles the sample, or else the best of a few. With a small sample, the top
 * row can rule out most patterns for all the rows below it.
 */
export function bestTry(sets: PatternSets, options: TryOptions): Try {
  const { width, height, usable, lookahead, allowance, edges, openTiles, leastOpen } = options;
  const trial = chooseEdge(sets, edges, { usable, lookahead, allowance: TRIAL_ALLOWANCE });
  const hasRoomForAll = width * height >= TRIAL.width * TRIAL.height;

  function tryWith(edge: number): Try {
    const chosen = collapse(sets, { ...options, edge, allowance: allowance - sets.work });
    const tiles = chosen.map((pattern) => sets.patterns.tiles[pattern] ?? 0);
    const open = countOpen(tiles, options, openTiles);
    const fair = hasRoomForAll ? likenessOf(sets.patterns, chosen) / (FAIR_LIKENESS * trial.likeness) : 1;
    return { tiles, open, merit: open < leastOpen ? open / leastOpen : 1 + Math.min(1, fair) };
  }

  let best = tryWith(trial.edge);
  // A try with little allowance left is full of seams, which is worth it only if there is nowhere to walk.
  for (let tries = 1; tries < TRIES && best.merit < 2 && sets.work < allowance / (best.merit < 1 ? 2 : 5); tries++) {
    sets.work += 2 * width * height;
    // Nothing of the sample may fit between walls that are this close.
    const next = tryWith(tries < TRIES_WITH_EDGE ? trial.edge : EMPTY);
    if (next.merit > best.merit) best = next;
  }
  return best;
}

function countOpen(tiles: Uint16Array, { width, height }: Size, openTiles: Uint8Array): number {
  let open = 0;
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++) open += openTiles[tiles[cell] ?? 0] ?? 0;
  }
  return open;
}
