import { parseDice } from "../../grid/dice.ts";
import { quote } from "../text/wording.ts";
import type { Dialect } from "./dialect.ts";
import type { Findings } from "./findings.ts";
import type { SourceLine } from "./lines.ts";
import type { SourceBlow } from "./source-monster.ts";
import { uncommented } from "./values.ts";

const MOST_REPEATS = 20;

/**
 * Reads `HIT:HURT:1d6`, Sil's `HIT:HURT:(+7,1d6)`, NarSil's `HIT:HURT:7:1d6`, Frog's `HIT:HURT(1d6):STUN(10%)` and
 * PosChengband's `HIT(x2):HURT(1d6)`. Each effect that always lands is a blow. A further one that lands by chance goes
 * to `facts`, as does a cell that cannot be read.
 */
export function readBlows(line: SourceLine, { scale }: Dialect, facts: string[], findings: Findings): SourceBlow[] {
  const cells = uncommented(line.rest).replace(/\|$/, "").split(":");
  const [opening = "", ...fields] = cells.map((cell) => cell.trim());
  const [, written, options = ""] = /^(\d?[a-z_][\w-]*)\s*(?:\((.*)\))?$/i.exec(opening) ?? [];
  const keep = (cell: string, why: string): void => {
    facts.push(`blow=${cell}`);
    findings.warn(line, `${quote(cell)} is only kept as a tag: ${why}`);
  };
  if (written === undefined || /^\d*d\d/i.test(written)) {
    // ToME writes a blow that is none as stars.
    if (/[^\s*]/.test(cells.join(""))) keep(line.rest, "a blow must start with its method, such as HIT.");
    return [];
  }
  const method = written.toUpperCase();
  // On Sil's scale, damage is always dice, and any plain number is a bonus to hit.
  const noDamage = scale === "sil" ? /^[+-]?\d*$|%$/ : /^(?:[+-]\d+)?$|%$/;
  const blows: SourceBlow[] = [];
  for (const field of fields.filter((each) => each !== "")) {
    const [, effect, args = ""] = /^(?!d\d)([a-z_][\w-]*|\*)? ?(?:\((.*)\))?$/i.exec(field) ?? [
      field,
      undefined,
      field,
    ];
    const parts = args.split(",").map((part) => part.trim());
    const roll = parts.find((part) => !noDamage.test(part))?.replace(/^(0d\d+|\d+d0)$/, "0");
    const damage = roll !== undefined && isDamage(roll) ? roll : undefined;
    const last = blows.at(-1);
    if (damage !== roll) keep(field, "damage must be dice, such as 2d6.");
    else if (effect === undefined && last?.dice !== undefined) keep(field, "the blow has its dice already.");
    if (effect === undefined) blows.splice(-1, 1, { method, effect: last?.effect, dice: last?.dice ?? damage });
    else if (last !== undefined && (damage === undefined || parts.some((part) => part.endsWith("%"))))
      facts.push(`blow:${field}`);
    else blows.push({ method, effect: effect === "*" ? undefined : effect.toUpperCase(), dice: damage });
  }
  if (blows.length === 0) blows.push({ method, effect: undefined, dice: undefined });
  const times = Number(/\bx(\d+)/i.exec(options)?.[1] ?? 1);
  if (times > MOST_REPEATS) findings.warn(line, `this blow is struck only ${MOST_REPEATS} times.`);
  return Array.from({ length: Math.min(times, MOST_REPEATS) }, () => blows).flat();
}

function isDamage(text: string): boolean {
  const dice = parseDice(text);
  return dice !== undefined && dice.bonus + dice.count >= 0;
}
