// Steps that have no goal: away from a threat, or at random.
import { DANGER, DIRECTIONS, DOOR, OCCUPIED } from "../../grid/cells.ts";
import { HORIZON, type SafetyMap } from "../../grid/safety-map.ts";
import type { Direction, Point } from "../../protocol/command.ts";
import type { Entity } from "../entity.ts";
import type { Level } from "../level.ts";
import type { World } from "../world.ts";
import { wrongWay } from "./one-ways.ts";
import { canStand } from "./placement.ts";
import { directionTo, pathTo } from "./routes.ts";
import { groundOf, safetyFrom } from "./searches.ts";
import { distance, squaredDistance } from "./senses.ts";

/** Refuges this near to each other count as one choice. */
const SAME_REFUGE = 2;

/** Undefined when the threat is too far off for its map to matter. */
function safetyOf(walker: Entity, level: Level, threat: Point): SafetyMap | undefined {
  if (!level.contains(threat) || distance(walker, threat) > HORIZON) return undefined;
  return safetyFrom(level, groundOf(walker, level), threat);
}

/** The next step to safety. Undefined when no place is worth running to, or another monster stands in the way. */
export function stepAway(world: World, walker: Entity, level: Level, threat: Point): Direction | undefined {
  const map = safetyOf(walker, level, threat);
  if (map === undefined) return stepBack(walker, level, threat);
  if (map.isFar(walker)) return stepBack(walker, level, threat, (point) => map.isFar(point));
  const { traffic } = level;
  const refuge = map.refugeOf(walker);
  const chosen = traffic.goes.get(walker)?.refuge;
  // The best refuge can change sides with each step of a pursuer, so keep to the chosen one and not run to and fro.
  if (chosen !== undefined && (refuge === undefined || distance(refuge, level.pointOf(chosen)) > SAME_REFUGE)) {
    const step = stepToChosen(world, walker, level, threat, map, level.pointOf(chosen));
    if (step !== undefined) {
      traffic.choose(walker, chosen);
      return step;
    }
  }
  if (refuge !== undefined) {
    const step = stepUphill(walker, level, threat, map);
    // Of two equally good refuges, the one that this step leads to.
    const next = { x: walker.x + (step?.dx ?? 0), y: walker.y + (step?.dy ?? 0) };
    traffic.choose(walker, level.cellOf(map.refugeOf(next) ?? next));
    return step;
  }
  // With nowhere to go, dodging from corner to corner would never end.
  return map.hasRefuge(walker) ? undefined : stepBack(walker, level, threat);
}

/** Undefined once that place is no further from the threat than the walker is, or the way to it is barred. */
function stepToChosen(
  world: World,
  walker: Entity,
  level: Level,
  threat: Point,
  map: SafetyMap,
  chosen: Point,
): Direction | undefined {
  if (map.stepsTo(chosen) <= map.stepsTo(walker)) return undefined;
  const path = pathTo(world, walker, level, chosen, [threat]) ?? [];
  const [next] = path;
  // The way by the threat's own cell is this long, and a little more gets round it.
  const longest = map.stepsTo(walker) + map.stepsTo(chosen) + 2;
  if (next === undefined || path.length > longest || level.has(next, OCCUPIED | DANGER)) return undefined;
  return directionTo(walker, level.pointOf(next));
}

function stepUphill(walker: Entity, level: Level, threat: Point, map: SafetyMap): Direction | undefined {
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

/** Whether it is, or by running would be, hidden from the threat or far out of its reach. */
export function canEscape(walker: Entity, level: Level, threat: Point): boolean {
  const map = safetyOf(walker, level, threat);
  return map === undefined || map.isFar(walker) || map.endsInCover(walker);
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
    if (wrongWay(walker, level, point) !== undefined) continue;
    const total = (cost(point, cell) ?? Infinity) + (level.has(cell, DANGER) ? 1e9 : 0);
    if (total < bestCost) [best, bestCost] = [direction, total];
  }
  return best;
}
