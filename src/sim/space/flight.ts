// Steps that have no goal: away from a threat, or at random.
import { DANGER, DIRECTIONS, DOOR, OCCUPIED } from "../../grid/cells.ts";
import { HORIZON, type SafetyMap } from "../../grid/safety-map.ts";
import type { Direction, Point } from "../../protocol/command.ts";
import type { Entity } from "../entity.ts";
import type { Level } from "../level.ts";
import type { World } from "../world.ts";
import { canStand } from "./placement.ts";
import { groundOf, safetyFrom } from "./searches.ts";
import { distance, squaredDistance } from "./senses.ts";

/** Undefined when the threat is too far off for its map to matter. */
function safetyOf(walker: Entity, level: Level, threat: Point): SafetyMap | undefined {
  if (!level.contains(threat) || distance(walker, threat) > HORIZON) return undefined;
  return safetyFrom(level, groundOf(walker, level), threat);
}

/** The next step to safety. Undefined when no place is worth running to, or another monster stands in the way. */
export function stepAway(walker: Entity, level: Level, threat: Point): Direction | undefined {
  const map = safetyOf(walker, level, threat);
  if (map === undefined) return stepBack(walker, level, threat);
  if (map.isFar(walker)) return stepBack(walker, level, threat, (point) => map.isFar(point));
  if (!map.leadsOn(walker)) return undefined;
  let best: Direction | undefined;
  let bestRank = -Infinity;
  let behind: number | undefined;
  for (const direction of DIRECTIONS) {
    const point = { x: walker.x + direction.dx, y: walker.y + direction.dy };
    const merit = map.meritOf(walker, point);
    if (merit === undefined) continue;
    const rank = merit * 1e7 + squaredDistance(point, threat);
    if (level.has(level.cellOf(point), OCCUPIED)) behind ??= level.cellOf(point);
    else if (rank > bestRank) [best, bestRank] = [direction, rank];
  }
  const go = level.traffic.presentGo(walker);
  if (go && best === undefined) go.behind ??= behind;
  return best;
}

/** Whether running would end out of the threat's sight. */
export function canEscape(walker: Entity, level: Level, threat: Point): boolean {
  const map = safetyOf(walker, level, threat);
  if (map === undefined || map.isFar(walker)) return stepAway(walker, level, threat) !== undefined;
  return map.leadsOn(walker) && map.endsInCover(walker);
}

/** One step that widens the gap, wherever it leads. Undefined for one with its back to the wall. */
export function stepBack(
  walker: Entity,
  level: Level,
  threat: Point,
  allows?: (point: Point) => boolean,
): Direction | undefined {
  const gap = (point: Point): number => distance(point, threat) * 1e7 + squaredDistance(point, threat);
  const here = gap(walker);
  return bestStep(walker, level, (point) =>
    gap(point) > here && allows?.(point) !== false ? here - gap(point) : undefined,
  );
}

export function randomStep(world: World, walker: Entity, level: Level): Direction | undefined {
  // One that has just found another in its way keeps its place in the queue.
  if (level.traffic.presentGo(walker)?.behind !== undefined) return undefined;
  return bestStep(walker, level, (_, cell) => (level.has(cell, DANGER) ? undefined : world.streams.play.float()));
}

/** The free neighbour with the lowest cost. A dangerous one is taken only when no other will do. */
function bestStep(
  walker: Entity,
  level: Level,
  cost: (point: Point, cell: number) => number | undefined,
): Direction | undefined {
  level.settleDanger();
  let best: Direction | undefined;
  let bestCost = Infinity;
  for (const direction of DIRECTIONS) {
    const point = { x: walker.x + direction.dx, y: walker.y + direction.dy };
    const cell = level.cellOf(point);
    if (!level.contains(point) || level.has(cell, OCCUPIED)) continue;
    if (!canStand(walker, level, point) && !(walker.fields.opens_doors && level.has(cell, DOOR))) continue;
    const total = (cost(point, cell) ?? Infinity) + (level.has(cell, DANGER) ? 1e9 : 0);
    if (total < bestCost) [best, bestCost] = [direction, total];
  }
  return best;
}
