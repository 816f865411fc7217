import { BadRecord, dice, fieldsOf, type SourceLine } from "./records.ts";
import type { SourceBlow, SourceMonster } from "./source-monster.ts";

/** Energy a tick at these speeds. It rises in steps below 110, and along straight lines above. */
const ENERGY: readonly (readonly [speed: number, energy: number])[] = [
  [0, 1],
  [80, 2],
  [87, 3],
  [95, 4],
  [100, 5],
  [104, 6],
  [106, 7],
  [108, 8],
  [109, 9],
  [110, 10],
  [135, 35],
  [140, 38],
  [150, 42],
  [160, 45],
  [170, 47],
  [180, 49],
];

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function hitDice({ health }: SourceMonster): number {
  return Math.max(1, Math.round(health / 10));
}

/** For every dialect but Sil, which has scales of its own. */
export function vanillaFigures(
  depth: number,
  speed: number,
  ac: number,
): Pick<SourceMonster, "level" | "speed" | "evasion" | "armour"> {
  return {
    level: clamp(Math.ceil(depth / 5), 1, 20),
    speed: energy(speed),
    evasion: clamp(5 + Math.round(ac / 8), 1, 30),
    armour: clamp(Math.round(ac / 8), 0, 25),
  };
}

function energy(speed: number): number {
  const index = ENERGY.findLastIndex(([from]) => from <= speed);
  const [[from, low] = [0, 1], next] = [ENERGY[index], ENERGY[index + 1]];
  if (speed < 110 || next === undefined) return low;
  return Math.round(low + ((next[1] - low) * (speed - from)) / (next[0] - from));
}

/**
 * Reads `HIT:HURT:1d6`, Sil's `HIT:HURT:(+7,1d6)` and Frog's `HIT:HURT(1d6):FIRE(2d4):STUN(10%)`. Each effect that
 * always lands is a blow. A further one that lands by chance goes to `facts`.
 */
export function readBlows(line: SourceLine, facts: string[]): SourceBlow[] {
  const [opening = "", ...fields] = fieldsOf(line);
  const method = /^([a-z_]+)(?:\(.*\))?$/i.exec(opening)?.[1]?.toUpperCase();
  if (method === undefined) throw new BadRecord(line.line, "a blow must start with its method, such as HIT.");
  const blows: SourceBlow[] = [];
  for (const field of fields.filter((each) => each !== "")) {
    const [, effect, args = ""] = /^(?!d\d)([a-z_]\w*|\*)?\s*(?:\((.*)\))?$/i.exec(field) ?? [field, undefined, field];
    const parts = args.split(",").map((part) => part.trim());
    const roll = parts.find((part) => part !== "" && !/^[+-]\d+$|%$/.test(part));
    if (roll !== undefined) dice(roll, "damage", line);
    const damage = roll?.replace(/^(0d\d+|\d+d0)$/, "0");
    const last = blows.at(-1);
    if (effect === undefined && last?.dice !== undefined) throw new BadRecord(line.line, "a blow has dice twice.");
    if (effect === undefined) blows.splice(-1, 1, { method, effect: last?.effect, dice: damage });
    else if (last !== undefined && (damage === undefined || parts.some((part) => part.endsWith("%"))))
      facts.push(`blow:${field}`);
    else blows.push({ method, effect: effect === "*" ? undefined : effect.toUpperCase(), dice: damage });
  }
  return blows.length > 0 ? blows : [{ method, effect: undefined, dice: undefined }];
}
