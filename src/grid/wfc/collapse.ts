import type { Rect, Size } from "../geometry.ts";
import type { Random } from "../random.ts";
import { EMPTY, type PatternSets } from "./pattern-sets.ts";
import { Quotas } from "./quotas.ts";
import { Wave } from "./wave.ts";

/** How often the cells round one contradiction are decided again, each time further out. */
const REPAIRS = 6;
const COLUMNS_AHEAD = 6;
const FAR_BEHIND = 1.1;
/** How many patterns a hasty choice looks at, and what it costs. */
const HASTE = { patterns: 16, work: 8 } as const;

export interface CollapseOptions extends Size {
  /** The patterns to use, from `endless`. */
  readonly usable: number;
  /** Those that the outermost cells should have, where the sample allows. */
  readonly edge: number;
  /** How many rows below the one being decided are kept in step with it. Each one more about doubles the work. */
  readonly lookahead: number;
  /** The work that it may spend on care. As that runs short, it looks less far ahead and repairs nothing. */
  readonly allowance: number;
  /** Called after each new row, with the patterns so far and the number of rows that they fill. */
  readonly onRow?: (chosen: Uint16Array, rows: number) => void;
  readonly random: Random;
}

/** The part of a set whose patterns can go on for ever in these directions, with no help from other patterns. */
export function endless(sets: PatternSets, set: number, directions: readonly number[]): number {
  let kept = set;
  for (let before = EMPTY; kept !== before;) {
    before = kept;
    for (const direction of directions) kept = sets.intersection(kept, sets.beside(kept, direction));
  }
  return kept;
}

/**
 * Wave function collapse, in the overlapping model. Gives a pattern for each cell.
 *
 * It decides the cells row by row, which encloses no holes and keeps the time linear in the area. It never starts
 * again: it takes back a choice that fails, reopens the cells round one that has no choice left, and as a last resort
 * leaves a seam that the sample does not have.
 */
export function collapse(sets: PatternSets, options: CollapseOptions): Uint16Array {
  const chosen = new Uint16Array(options.width * options.height);
  const quotas = new Quotas(sets.patterns);
  const decided = decideWithCare(sets, quotas, chosen, options);
  decideInHaste(sets, quotas, chosen, decided, options);
  return chosen;
}

/** Gives the number of cells that it decided before the allowance ran out. */
function decideWithCare(sets: PatternSets, quotas: Quotas, chosen: Uint16Array, options: CollapseOptions): number {
  const { width, height, usable, edge, lookahead, allowance, onRow, random } = options;
  const wave = new Wave(sets, options);
  const [across, down] = [endless(sets, edge, [1, 3]), endless(sets, edge, [0, 2])];
  const start = sets.work;
  let opened = 0;
  let columns = 0;
  let furthest = 0;
  let repairs = 0;

  const isSpent = (): boolean => sets.work - start > allowance;
  /** The work so far, as a share of what it may have taken to get this far. */
  const pace = (): number => (sets.work - start) / (allowance * (0.2 + (0.7 * furthest) / chosen.length));

  function open(rect: Rect, framed: boolean): void {
    wave.open(rect, usable);
    for (let y = rect.y; framed && y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width && !isSpent(); x++) {
        if (y === 0 || y === height - 1) wave.tryNarrow(x, y, across);
        if (x === 0 || x === width - 1) wave.tryNarrow(x, y, down);
      }
    }
  }

  function choose(x: number, y: number): boolean {
    for (let left = wave.at(x, y); left !== EMPTY;) {
      const choice = sets.pick(left, quotas, random);
      if (wave.tryNarrow(x, y, choice)) return true;
      left = pace() > 1 ? EMPTY : sets.difference(left, choice);
    }
    return false;
  }

  /** Gives the first row that it has reopened. */
  function repair(x: number, y: number): number {
    const reach = 2 * ++repairs;
    const [left, right] = [Math.max(0, x - 2 * reach), Math.min(columns, x + 2 * reach + 1)];
    const top = Math.max(0, y - reach);
    // The edge may be what cannot be met, so later repairs let it go.
    open({ x: left, y: top, width: right - left, height: opened - top }, repairs <= REPAIRS / 2);
    sets.work += (y - top + 1) * width;
    return top;
  }

  for (let y = 0; y < height; y++) {
    const ahead = pace() > FAR_BEHIND ? 0 : pace() > 1 ? 1 : lookahead;
    for (; opened < height && opened <= y + ahead; opened++) {
      if (columns > 0) open({ x: 0, y: opened, width: columns, height: 1 }, true);
    }
    for (let x = 0; x < width; x++) {
      const cell = y * width + x;
      if (isSpent()) return cell;
      // Nothing narrows the top row from above, so if it were all open each choice would ripple along the whole of it.
      for (; columns < width && columns <= x + COLUMNS_AHEAD; columns++) {
        open({ x: columns, y: 0, width: 1, height: opened }, true);
      }
      if (cell > furthest) [furthest, repairs] = [cell, 0];
      const isDecided = sets.loner(wave.at(x, y)) >= 0 && (cell < furthest || wave.fitsEarlier(x, y));
      if (!isDecided && !choose(x, y)) {
        if (repairs < REPAIRS && pace() <= 1) {
          [x, y] = [-1, repair(x, y)];
          continue;
        }
        wave.force(x, y, sets.pick(wave.at(x, y), quotas, random));
      }
      const pattern = (chosen[cell] = sets.loner(wave.at(x, y)));
      if (cell === furthest) quotas.use(pattern);
    }
    if (furthest === (y + 1) * width - 1) onRow?.(chosen, y + 1);
  }
  return chosen.length;
}

/** From the cell `first` on, each takes a pattern that fits the one above it and, if it can, the one to its left. */
function decideInHaste(
  sets: PatternSets,
  quotas: Quotas,
  chosen: Uint16Array,
  first: number,
  { width, usable, onRow, random }: CollapseOptions,
): void {
  const { overlaps, followers } = sets.patterns;
  const after = (cell: number, direction: number): readonly number[] =>
    followers[overlaps[4 * (chosen[cell] ?? 0) + direction] ?? 0] ?? [];
  for (let cell = first; cell < chosen.length; cell++) {
    const x = cell % width;
    let best = cell === 0 ? sets.loner(sets.pick(usable, quotas, random)) : 0;
    const candidates = cell === 0 ? [] : cell < width ? after(cell - 1, 1) : after(cell - width, 2);
    const leftSide = x === 0 ? -1 : overlaps[4 * (after(cell - 1, 1)[0] ?? 0) + 3];
    const offset = Math.floor(random.float() * candidates.length);
    for (let index = 0, total = 0, fitsLeft = false; index < candidates.length && index < HASTE.patterns; index++) {
      const pattern = candidates[(offset + index) % candidates.length] ?? 0;
      const fits = overlaps[4 * pattern + 3] === leftSide;
      if ((fitsLeft && !fits) || !sets.has(usable, pattern)) continue;
      if (fits && !fitsLeft) [total, fitsLeft] = [0, true];
      const weight = quotas.weightOf(pattern);
      if (random.float() * (total += weight) < weight) best = pattern;
    }
    quotas.use((chosen[cell] = best));
    sets.work += HASTE.work;
    if (x === width - 1) onRow?.(chosen, (cell + 1) / width);
  }
}
