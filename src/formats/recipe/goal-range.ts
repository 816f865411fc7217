import { readNumber } from "./recipe-values.ts";

/** Both ends are included. */
export interface GoalRange {
  readonly min: number;
  readonly max: number;
}

export const RANGE_FORMS = "like 80-140, 80- for at least, -5 for at most, or 40-60%.";

const GOAL = "goal ";
const FIGURE = String.raw`(-?[\d.,]*\d(?:e[+-]?\d+)?) ?(%?)`;
const BETWEEN = new RegExp(`^(?:${FIGURE})? ?(?:[-–—]|to|\\.\\.) ?(?:${FIGURE})?$`, "i");
const COMPARED = new RegExp(`^([<>]=?|[≤≥]|==?|) ?${FIGURE}( ?\\+)?$`);
const SIGNS = new Map(Object.entries({ "at least": ">=", "at most": "<=", over: ">", under: "<" }));
/** Stands in for "under" and "over", whose ends are left out. */
const HAIR = 1e-9;
const LONGEST = 60;

/** A recipe's key for the goal on a measure. Each goal is a key of its own, so a recipe can have several. */
export function goalKey(measure: string): string {
  return GOAL + measure;
}

export function measureOfKey(key: string): string | undefined {
  return key.startsWith(GOAL) ? key.slice(GOAL.length) : undefined;
}

export function readRange(written: string): GoalRange | undefined {
  const text = written
    .trim()
    .replaceAll(/\s+/g, " ")
    .replace(/^[a-z ]+(?= )/i, (words) => SIGNS.get(words.toLowerCase()) ?? words);
  if (text.length > LONGEST) return undefined;
  const [isBetween, least, leastUnit, most, mostUnit] = BETWEEN.exec(text) ?? [];
  if (isBetween && (least ?? most) !== undefined) {
    const unit = leastUnit || mostUnit;
    return ordered(least ? figure(least, unit) : -Infinity, most ? figure(most, unit) : Infinity);
  }
  const [, sign = "", number, unit, plus] = COMPARED.exec(text) ?? [];
  if (number === undefined || (plus && sign)) return undefined;
  const value = figure(number, unit);
  if (/[<≤]/.test(sign)) return ordered(-Infinity, sign === "<" ? value - HAIR : value);
  if (plus || /[>≥]/.test(sign)) return ordered(sign === ">" ? value + HAIR : value, Infinity);
  return ordered(value, value);
}

function figure(text: string, unit: string | undefined): number {
  return Number(readNumber(text)) / (unit ? 100 : 1);
}

/** Also undefined where an end is no number. */
function ordered(min: number, max: number): GoalRange | undefined {
  return min <= max ? { min, max } : undefined;
}
