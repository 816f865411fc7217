import { memoOfText } from "../protocol/text-memo.ts";
import type { Random } from "./random.ts";

/** `count` dice of `sides` sides, plus `bonus`. A plain number has a count and sides of 0. */
export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

/** They keep a roll quick, and its total exact. */
export const DICE_LIMITS: Dice = { count: 1000, sides: 1_000_000, bonus: 1_000_000 };

const CONSTANT = /^[+-]?\d+$/;
const ROLL = /^(?:(\d+)\s*)?d\s*(\d+)(?:\s*([+-])\s*(\d+))?$/i;

/** Reads `2d6+1`, `d8`, `1d4-1` or `3`. Undefined for anything else, and past the limits. Every blow calls it. */
export const parseDice = memoOfText((text): Dice | undefined => {
  const dice = read(text.trim());
  if (dice === undefined || dice.count > DICE_LIMITS.count || dice.sides > DICE_LIMITS.sides) return undefined;
  return Math.abs(dice.bonus) > DICE_LIMITS.bonus ? undefined : dice;
});

function read(text: string): Dice | undefined {
  // Adding 0 turns -0 into 0.
  if (CONSTANT.test(text)) return { count: 0, sides: 0, bonus: Number(text) + 0 };
  const match = ROLL.exec(text);
  if (match === null) return undefined;
  const [, count = "1", sides = "", sign = "+", amount = "0"] = match;
  const bonus = Number(sign + amount) + 0;
  if (Number(count) === 0) return { count: 0, sides: 0, bonus };
  return Number(sides) === 0 ? undefined : { count: Number(count), sides: Number(sides), bonus };
}

export function rollDice({ count, sides, bonus }: Dice, random: Random): number {
  let total = bonus;
  for (let die = 0; die < count; die++) total += random.int(1, sides);
  return total;
}
