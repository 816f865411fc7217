import type { Dice } from "../../grid/dice.ts";
import type { Origin } from "../../protocol/problem.ts";
import { quote } from "../text/wording.ts";

/** What makes a record unreadable. It costs that record only. */
export class BadRecord extends Error {
  constructor(
    readonly origin: Origin,
    message: string,
  ) {
    super(message);
  }
}

/** One value as it is written. It is empty if its line stops short of it. */
export interface Cell {
  readonly text: string;
  readonly origin: Origin;
}

export function wholeNumber(cell: Cell, what: string, least = -Infinity): number {
  if (/^[+-]?\d{1,9}$/.test(cell.text) && Number(cell.text) >= least) return Number(cell.text);
  throw badValue(cell, what, "a whole number");
}

/** These are never rolled, so they may be past the limits of Tallow's dice. */
export function diceIn(text: string): Dice | undefined {
  if (/^\+?\d{1,9}$/.test(text)) return { count: 0, sides: 0, bonus: Number(text) };
  const [, count, sides, bonus = "0"] = /^(\d{0,9}) ?d ?(\d{1,9})(?: ?([+-] ?\d{1,9}))?$/i.exec(text) ?? [];
  if (sides === undefined) return undefined;
  return { count: Number(sides) && Number(count || 1), sides: Number(sides), bonus: Number(bonus.replace(" ", "")) };
}

export function dice(cell: Cell, what: string): Dice {
  const parsed = diceIn(cell.text);
  if (parsed !== undefined) return parsed;
  throw badValue(cell, what, "dice, such as 2d6");
}

function badValue({ text, origin }: Cell, what: string, wanted: string): BadRecord {
  return new BadRecord(origin, text ? `its ${what} must be ${wanted}, not ${quote(text)}.` : `its ${what} is missing.`);
}

export function mean({ count, sides, bonus }: Dice): number {
  return (count * (sides + 1)) / 2 + bonus;
}

export function most({ count, sides, bonus }: Dice): number {
  return count * sides + bonus;
}

/** Not for a glyph, a name or a description, which may hold a `#`. */
export function uncommented(text: string): string {
  return text.replace(/#.*/s, "").trim();
}

/** The flags or spells of a line. Parentheses may hold spaces. */
export function tokensIn(text: string): string[] {
  const found = uncommented(text).match(/[^\s|(),:]+(?:\([^()]*\))?/g) ?? [];
  return found.map((token) => token.replace(/^[^(]+/, (name) => name.toUpperCase()));
}

/** Text on one line, with single spaces. */
export function tidy(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
