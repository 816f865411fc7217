import type { Direction, Point } from "./command.ts";

export const COMPASS = ["north", "east", "south", "west"] as const;
export type Compass = (typeof COMPASS)[number];

/** Nobody steps onto its cell against `towards`. */
export interface OneWay {
  readonly towards: Compass;
  /** It is a door that is an ordinary one once it has been opened. */
  readonly isShortcut: boolean;
}

export type OneWayCell = OneWay & Point;

export const STEPS: Readonly<Record<Compass, Direction>> = {
  north: { dx: 0, dy: -1 },
  east: { dx: 1, dy: 0 },
  south: { dx: 0, dy: 1 },
  west: { dx: -1, dy: 0 },
};

export const ONE_WAY_ARROWS: Readonly<Record<Compass, string>> = { north: "↑", east: "→", south: "↓", west: "←" };
export const ONE_WAY_COLOUR = "#7fb8e0";

/** Whether a step onto a cell is one that the cell bars. */
export function bars(way: OneWay | undefined, dx: number, dy: number): boolean {
  if (way === undefined) return false;
  const step = STEPS[way.towards];
  return step.dx * dx + step.dy * dy < 0;
}

/** Clockwise. */
export function turned(direction: Compass, quarterTurns: number): Compass {
  return COMPASS[(COMPASS.indexOf(direction) + quarterTurns) % COMPASS.length] ?? direction;
}

export function opposite(direction: Compass): Compass {
  return turned(direction, 2);
}

export function mirrored(direction: Compass, axis: "left_right" | "top_bottom"): Compass {
  return (STEPS[direction].dx !== 0) === (axis === "left_right") ? opposite(direction) : direction;
}

/** What a look at its cell says. */
export function describeOneWay({ towards, isShortcut }: OneWay): string {
  return isShortcut ? `opens only from the ${opposite(towards)}` : `one way, to the ${towards}`;
}
