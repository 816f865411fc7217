import { DANGER, DIRECTIONS, DOOR, OCCUPIED, SOLID } from "../../grid/cells.ts";
import { DistanceMap } from "../../grid/distance-map.ts";
import { PathFinder } from "../../grid/path.ts";
import type { Direction, Point } from "../../protocol/command.ts";
import { Entity } from "../entity.ts";
import type { Level } from "../level.ts";
import { LIMITS } from "../limits.ts";
import type { World } from "../world.ts";
import { canStand } from "./placement.ts";
import { distance, squaredDistance } from "./senses.ts";

interface Flood {
  readonly map: DistanceMap;
  goal: number;
  version: number;
}

/** A level's working memory for searches. Nothing in it changes a result. */
interface Searches {
  readonly finder: PathFinder;
  /** Distances to each player, for each mask of blocking flags. Every chaser shares them. */
  readonly floods: Map<number, Flood>;
}

/** What each cell that a search visits is billed. */
const CELL_COST = 3;

const searches = new WeakMap<Level, Searches>();

export function searchesOf(level: Level): Searches {
  let found = searches.get(level);
  if (found === undefined) {
    searches.set(level, (found = { finder: new PathFinder(level.width, level.height), floods: new Map() }));
  }
  return found;
}

function obstacles({ fields }: Entity): number {
  if (fields.passes_walls) return 0;
  return fields.opens_doors ? SOLID : SOLID | DOOR;
}

/** The cells that a monster would walk, going round others and round danger where that is not much longer. */
export function pathTo(
  world: World,
  walker: Entity,
  level: Level,
  goal: Point,
  avoid: readonly Point[],
): number[] | undefined {
  if (!level.contains(goal)) return undefined;
  const { finder } = searchesOf(level);
  level.settleDanger();
  const avoided = avoid.filter((point) => level.contains(point)).map((point) => level.cellOf(point));
  const saved = avoided.map((cell) => level.flags[cell] ?? 0);
  for (const cell of avoided) level.flags[cell] = SOLID | DANGER;
  const [from, to] = [level.cellOf(walker), level.cellOf(goal)];
  const path = finder.find(level, from, to, obstacles(walker), OCCUPIED | DANGER, LIMITS.pathCells);
  avoided.forEach((cell, index) => (level.flags[cell] = saved[index] ?? 0));
  world.scripts.spend(finder.visited * CELL_COST);
  return path;
}

/** The next step to a goal. Undefined when there is no way, or another monster stands in it. */
export function stepTowards(
  world: World,
  walker: Entity,
  level: Level,
  goal: Point,
  avoid: readonly Point[],
): Direction | undefined {
  if (distance(walker, goal) === 0) return undefined;
  if (goal instanceof Entity && goal.player !== undefined && avoid.length === 0) {
    return stepDownFlood(walker, level, goal, goal.player.index);
  }
  const next = pathTo(world, walker, level, goal, avoid)?.[0];
  if (next === undefined || level.has(next, OCCUPIED)) return undefined;
  return directionTo(walker, level.pointOf(next));
}

export function directionTo(from: Point, to: Point): Direction {
  return { dx: Math.sign(to.x - from.x), dy: Math.sign(to.y - from.y) };
}

function stepDownFlood(walker: Entity, level: Level, goal: Point, playerIndex: number): Direction | undefined {
  if (distance(walker, goal) === 1) return undefined;
  const blocked = obstacles(walker);
  const map = floodTo(level, level.cellOf(goal), blocked, playerIndex);
  const here = map.at(level.cellOf(walker));
  if (here < 0) return undefined;
  const straightLine = squaredDistance(walker, goal);
  return bestStep(walker, level, (point, cell) => {
    const steps = map.at(cell);
    const nearness = squaredDistance(point, goal);
    // A sidestep must at least close in as the crow flies, or a crowd would shuffle for ever.
    if (steps < 0 || steps > here || (steps === here && nearness >= straightLine)) return undefined;
    return (steps - here) * 1e7 + nearness;
  });
}

function floodTo(level: Level, goal: number, blocked: number, playerIndex: number): DistanceMap {
  const { floods } = searchesOf(level);
  const key = playerIndex * 256 + blocked;
  let flood = floods.get(key);
  if (flood === undefined)
    floods.set(key, (flood = { map: new DistanceMap(level.width, level.height), goal: -1, version: 0 }));
  if (flood.goal !== goal || flood.version !== level.version) {
    flood.map.reset(level, [goal], blocked);
    flood.goal = goal;
    flood.version = level.version;
  }
  return flood.map;
}

/** Stands for a player's index, in the flood that belongs to none. */
const NOBODY = -1;

/** The steps from a cell, through every door that is not locked. The next call overwrites the result. */
export function stepsFrom(level: Level, cell: number): DistanceMap {
  return floodTo(level, cell, SOLID, NOBODY);
}

/** A step that widens the gap. Undefined for one that is cornered. */
export function stepAway(walker: Entity, level: Level, threat: Point): Direction | undefined {
  const gap = (point: Point): number => distance(point, threat) * 1e7 + squaredDistance(point, threat);
  const here = gap(walker);
  return bestStep(walker, level, (point) => (gap(point) > here ? here - gap(point) : undefined));
}

export function randomStep(world: World, walker: Entity, level: Level): Direction | undefined {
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
