import type { Point } from "../protocol/command.ts";
import type { EntityView, Look, MapView } from "../protocol/frame.ts";

/** A line of a description, with the glyph that stands for the thing on the map. */
export interface Described extends Pick<Look, "glyph" | "colour"> {
  readonly text: string;
}

export function playerOf(map: MapView | undefined): EntityView | undefined {
  return map?.entities.find(({ id }) => id === map.player);
}

/** All that the player sees now but themself, nearest first. */
export function thingsInView(map: MapView | undefined): EntityView[] {
  return nearestFirst(map).filter(({ seen }) => seen);
}

/** The enemies that the player sees, and then those that they only feel. */
export function targetsOn(map: MapView | undefined): EntityView[] {
  return [...hostilesInView(map), ...nearestFirst(map).filter(({ felt, hostile }) => felt && hostile)];
}

function nearestFirst(map: MapView | undefined): EntityView[] {
  const player = playerOf(map);
  if (!map || !player) return [];
  const distance = ({ x, y }: Point): number => (x - player.x) ** 2 + (y - player.y) ** 2;
  return map.entities.filter((entity) => entity !== player).sort((a, b) => distance(a) - distance(b));
}

export function hostilesInView(map: MapView | undefined): EntityView[] {
  return thingsInView(map).filter(({ hostile }) => hostile);
}

/** `3 east, 1 north`. */
export function bearing(from: Point, to: Point): string {
  const leg = (steps: number, less: string, more: string): string[] =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps < 0 ? less : more}`];
  return [...leg(to.x - from.x, "west", "east"), ...leg(to.y - from.y, "north", "south")].join(", ") || "here";
}

/** `7/10 health, asleep`. */
export function condition({ health, asleep, note }: EntityView): string {
  return [health && `${health.hp}/${health.max} health`, asleep && "asleep", note].filter(Boolean).join(", ");
}

export function terrainAt(map: MapView, { x, y }: Point): Look | undefined {
  if (x < 0 || x >= map.width) return undefined;
  return map.looks[(map.terrain[y * map.width + x] ?? 0) - 1];
}

/** What is in a cell, from the top down. Empty where the player knows of nothing. */
export function describeCell(map: MapView, cell: Point): Described[] {
  const isHere = ({ x, y }: Point): boolean => x === cell.x && y === cell.y;
  const terrain = terrainAt(map, cell);
  const inSight = (map.light[cell.y * map.width + cell.x] ?? 0) > 0;
  const noted = (name: string, note: string): string => (note === "" ? name : `${name} (${note})`);
  return [
    ...map.entities
      .filter(isHere)
      .reverse()
      .map((entity) => ({ glyph: entity.glyph, colour: entity.colour, text: noted(entity.name, condition(entity)) })),
    ...map.tints.filter(isHere).map(({ name, colour, glyph = "░" }) => ({ glyph, colour, text: name })),
    ...(terrain ? [{ ...terrain, text: noted(terrain.name, inSight ? "" : "out of sight") }] : []),
  ];
}
