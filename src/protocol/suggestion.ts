import { distance } from "fastest-levenshtein";

/** Longer text is no slip of the hand, and comparing it would be slow. */
const LONGEST_NAME = 100;

/** The known name that `name` is most likely a slip for. Letter case and a `mod:` prefix count for nothing. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const wanted = bare(name);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.ceil(wanted.length * 0.4)) + 1;
  for (const candidate of known) {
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
  return name.slice(name.indexOf(":") + 1).toLowerCase();
}
