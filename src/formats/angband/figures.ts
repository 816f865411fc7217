import type { SourceMonster } from "./source-monster.ts";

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

type Figures = Pick<SourceMonster, "level" | "speed" | "evasion" | "armour">;

/** `haste` is how far the monster's speed is above normal. */
export function angbandFigures(depth: number, haste: number, ac: number): Figures {
  return {
    level: clamp(Math.ceil(depth / 5), 1, 20),
    speed: energy(110 + haste),
    evasion: clamp(5 + Math.round(ac / 8), 1, 30),
    armour: clamp(Math.round(ac / 8), 0, 25),
  };
}

export function silFigures(depth: number, haste: number, evasion: number, protection: number): Figures {
  return {
    level: clamp(Math.ceil((depth * 4) / 5), 1, 20),
    speed: clamp(10 + 5 * haste, 1, 49),
    evasion: clamp(10 + evasion, 1, 30),
    armour: clamp(Math.round(protection), 0, 100),
  };
}

function energy(speed: number): number {
  const index = ENERGY.findLastIndex(([from]) => from <= speed);
  const [[from, low] = [0, 1], next] = [ENERGY[index], ENERGY[index + 1]];
  if (speed < 110 || next === undefined) return low;
  return Math.round(low + ((next[1] - low) * (speed - from)) / (next[0] - from));
}
