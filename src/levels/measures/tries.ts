import { formatMeasure } from "../../protocol/measures.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import { type Goal, missOf } from "./goals.ts";
import type { MeasuredLevel } from "./measuring.ts";

/** A goal that one level in 50 meets is then missed on fewer than one seed in 10,000. */
const MOST_TRIES = 500;
/** Large levels and slow layouts get fewer tries, so that no level takes more than a few seconds. */
const MOST_CELLS = 2_000_000;
const MOST_INSTRUCTIONS = 250_000_000;
const FEWEST_TRIES = 4;
/** From here on, the search ends if a goal lies further from the values so far than they lie from each other. */
const TRIES_TO_JUDGE = 50;

/** One making of a level. Without `level`, `problems` holds an error. */
export interface Try {
  readonly level?: MeasuredLevel;
  readonly problems: Problem[];
}

interface Tally {
  readonly goal: Goal;
  least: number;
  most: number;
  met: number;
}

/**
 * Makes a level again until it meets its goals. If none does, gives the nearest, with an error. `spent` tells how many
 * instructions Lua has used.
 */
export function meetGoals(
  goals: readonly Goal[],
  make: (attempt: number) => Try,
  spent: () => number,
): Try & { readonly tries: number } {
  const tallies = goals.map((goal): Tally => ({ goal, least: Infinity, most: -Infinity, met: 0 }));
  const nearest = { attempt: 1, miss: Infinity };
  const lastInstruction = spent() + MOST_INSTRUCTIONS;
  for (let tries = 1, cells = 0; ; tries++) {
    const { level, problems } = make(tries);
    if (level === undefined) return { problems, tries };
    let miss = 0;
    for (const tally of tallies) {
      const value = level.measure(tally.goal.measure.id);
      // A measure that fails must not keep a player from the level.
      if (typeof value !== "number") return { level, problems: [...problems, value], tries };
      miss += note(tally, value);
    }
    if (miss === 0) return { level, problems, tries };
    if (miss < nearest.miss) Object.assign(nearest, { attempt: tries, miss });

    cells += level.plan.terrain.length;
    const isSpent = tries >= FEWEST_TRIES && (cells >= MOST_CELLS || spent() >= lastInstruction);
    const hopeless = tries >= TRIES_TO_JUDGE ? tallies.filter(isOutOfReach) : [];
    if (tries === MOST_TRIES || isSpent || hopeless.length > 0) {
      // It is made again, so that its steps are the ones recorded.
      const made = make(nearest.attempt);
      // A hopeless goal has cut the search short, so the others have had no fair chance.
      const errors = unmet(hopeless.length > 0 ? hopeless : tallies, tries);
      return { ...made, problems: [...made.problems, ...errors], tries };
    }
  }
}

/** Gives the miss as a share of the goal, so that those of different measures can be added. */
function note(tally: Tally, value: number): number {
  const { min, max } = tally.goal;
  const miss = missOf(tally.goal, value);
  tally.least = Math.min(tally.least, value);
  tally.most = Math.max(tally.most, value);
  if (miss === 0) tally.met++;
  return miss === 0 ? 0 : miss / (Math.abs(value) + Math.abs(value < min ? min : max));
}

/** A count that has not changed yet may still do so by one. */
function isOutOfReach({ goal, least, most }: Tally): boolean {
  const gap = Math.max(goal.min - most, least - goal.max);
  return gap > Math.max(most - least, Number.isInteger(least) && Number.isInteger(most) ? 1 : 0);
}

function unmet(tallies: readonly Tally[], tries: number): Problem[] {
  const never = tallies.filter(({ met }) => met === 0);
  if (never.length > 0) {
    return never.map(({ goal: { measure, text, origin }, least, most }) => {
      const [from, to] = [formatMeasure(measure, least), formatMeasure(measure, most)];
      const seen = from === to ? `always ${from}` : `${from} to ${to}`;
      const message = `no level met the goal "${text}" in ${tries} tries: it was ${seen}. Widen the goal, or change the recipe.`;
      return problemAt(origin, message);
    });
  }
  const counts = tallies.map(({ goal, met }) => `${met} met "${goal.text}"`).join(", ");
  const [rarest] = tallies.toSorted((one, other) => one.met - other.met);
  const message = `no level met all the goals at once in ${tries} tries: ${counts}. Widen a goal, or drop one.`;
  return rarest ? [problemAt(rarest.goal.origin, message)] : [];
}
