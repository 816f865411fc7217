import type { FightResult, SideIndex } from "./arena.ts";
import { uniqueBy } from "./grouping.ts";
import { formatOrigin, type Problem } from "./problem.ts";

/** The fights that a side won or, for `undefined`, the draws. */
export function winsOf(outcomes: readonly FightResult[], side: SideIndex | undefined): number {
  return outcomes.reduce((count, { winner }) => count + Number(winner === side), 0);
}

/** Each problem once, in the order in which they first came. */
export function problemsOf(outcomes: readonly FightResult[]): Problem[] {
  const all = outcomes.flatMap(({ problems }) => problems);
  // A message often holds a value that differs in each fight, so one line gets one problem.
  return uniqueBy(all, (problem) => `${formatOrigin(problem)} ${problem.severity}`);
}
