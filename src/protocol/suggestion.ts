import { distance } from "fastest-levenshtein";
import { bareName } from "./ids.ts";

/** Longer text is no slip of the hand, and comparing it would be slow. */
const LONGEST_NAME = 100;

/** Enough for all the problems that are shown, unless a mod has thousands of names. */
const MOST_COMPARISONS = 1_000_000;
let comparisonsLeft = Infinity;

/** For work that may find thousands of mistakes among thousands of names. Only the first get a suggestion. */
export function withFewSuggestions<Result>(work: () => Result): Result {
  const outer = comparisonsLeft;
  comparisonsLeft = MOST_COMPARISONS;
  try {
    return work();
  } finally {
    comparisonsLeft = outer;
  }
}

/** The known name that `name` is most likely a slip for. Letter case and a `mod:` prefix count for nothing. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME || comparisonsLeft <= 0) return undefined;
  const wanted = bare(name);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.ceil(wanted.length * 0.4)) + 1;
  for (const candidate of known) {
    comparisonsLeft--;
    const apart = distance(wanted, bare(candidate));
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** ` Did you mean "colour"?`, or nothing when no known name is near. */
export function didYouMean(name: string, known: Iterable<string>): string {
  const match = nearest(name, known);
  return match === undefined ? "" : ` Did you mean "${match}"?`;
}

function bare(name: string): string {
  return bareName(name).toLowerCase();
}
