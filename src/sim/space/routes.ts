// The way to a goal. `pathTo` repeats the rule by which `stepTowards` picks one step, so the two cannot disagree.
import { DIRECTIONS, DX, DY, isWrongWay, OCCUPIED, SOLID, UNKNOWN } from "../../grid/cells.ts";
import { canEnter, costOf, type Ground } from "../../grid/ground.ts";
import type { Direction, Point } from "../../protocol/command.ts";
import { Entity } from "../entity.ts";
import type { Level } from "../level.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { World } from "../world.ts";
import { finderOf, floodTo, groundOf } from "./searches.ts";
import { distance, squaredDistance } from "./senses.ts";
import { FIXED } from "./traffic.ts";

/** What each cell that a search visits, or that a path holds, is billed. */
const CELL_COST = 3;
const NO_TOLLS = new Uint8Array(0);

/** The cheapest ways to one goal. Monsters that are on the move count for nothing in them. */
interface Ways {
  /** What the way from a cell costs. Infinity when there is none. */
  from(cell: number): number;
  next(cell: number): number | undefined;
}

interface Journey {
  readonly level: Level;
  readonly ground: Ground;
  readonly goal: Point;
  readonly ways: Ways;
}

/** The cells that a monster would walk if nobody else moved. Where one of them is taken, it would wait. */
export function pathTo(
  world: World,
  walker: Entity,
  level: Level,
  goal: Point,
  avoid: readonly Point[],
): number[] | undefined {
  const path = travel(world, walker, level, goal, avoid, "path", (journey) => {
    const cells: number[] = [];
    const end = level.cellOf(goal);
    for (let cell: number | undefined = level.cellOf(walker); cell !== end; cells.push(cell)) {
      cell = nextCell(journey, cell);
      if (cell === undefined) return undefined;
    }
    return cells;
  });
  world.scripts.spend((path?.length ?? 0) * CELL_COST);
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
  const next = travel(world, walker, level, goal, avoid, "step", (journey) => nextCell(journey, level.cellOf(walker)));
  if (next === undefined) return undefined;
  const go = level.traffic.presentGo(walker);
  if (go) go.goal ??= goal instanceof Entity ? -goal.id : level.cellOf(goal);
  if (!level.has(next, OCCUPIED)) return directionTo(walker, level.pointOf(next));
  if (go && distance(walker, goal) > 1) go.behind ??= next;
  return undefined;
}

export function directionTo(from: Point, to: Point): Direction {
  return { dx: Math.sign(to.x - from.x), dy: Math.sign(to.y - from.y) };
}

/** The cell to go to: the next of a cheapest way or, if that is taken, a free one beside it that does about as well. */
function nextCell(journey: Journey, cell: number): number | undefined {
  const { level, ground, goal, ways } = journey;
  const next = openingBeside(journey, cell) ?? ways.next(cell);
  if (next === undefined || next === level.cellOf(goal) || !level.has(next, OCCUPIED)) return next;
  // A way that leads through a fixture is the only one, and searching again from beside it would find the same.
  if (level.traffic.firmness[next] === FIXED) return next;
  const here = level.pointOf(cell);
  const ahead = directionTo(here, level.pointOf(next));
  const cheapest = ways.from(cell);
  let best = next;
  let bestRank = Infinity;
  for (const { dx, dy } of DIRECTIONS) {
    const x = here.x + dx;
    const y = here.y + dy;
    const side = y * level.width + x;
    if (dx * ahead.dx + dy * ahead.dy < 0 || level.has(side, OCCUPIED) || !canEnter(ground, x, y)) continue;
    if (isWrongWay(ground, side, dx, dy)) continue;
    const rest = ways.from(side);
    const loss = costOf(ground, side) + rest - cheapest;
    const nearness = squaredDistance({ x, y }, goal);
    // A step that gains nothing must at least close in as the crow flies, or a crowd would shuffle for ever.
    if (loss > 1 || (rest >= cheapest && nearness >= squaredDistance(here, goal))) continue;
    const rank = loss * 1e7 + nearness;
    if (rank < bestRank) [best, bestRank] = [side, rank];
  }
  return best;
}

/** A neighbouring cell that is free but still has the toll of one who held it, if it is the best way without that. */
function openingBeside({ level, ground, ways }: Journey, cell: number): number | undefined {
  const { tolls, width } = ground;
  let best: number | undefined;
  let cheapest = ways.from(cell);
  for (let direction = 0; direction < 8 && cheapest < Infinity; direction++) {
    const dx = DX[direction] ?? 0;
    const dy = DY[direction] ?? 0;
    const side = cell + dy * width + dx;
    const toll = tolls[side] ?? 0;
    if (toll === 0 || level.has(side, OCCUPIED) || isWrongWay(ground, side, dx, dy)) continue;
    if (!canEnter(ground, (cell % width) + dx, Math.floor(cell / width) + dy)) continue;
    const cost = costOf(ground, side) - toll + ways.from(side);
    if (cost < cheapest) [best, cheapest] = [side, cost];
  }
  return best;
}

/** Finds a walker's ways, by a flood if many can share it and otherwise by a search, and has `walk` follow them. */
function travel<Result>(
  world: World,
  walker: Entity,
  level: Level,
  goal: Point,
  avoid: readonly Point[],
  wanted: "step" | "path",
  walk: (journey: Journey) => Result | undefined,
): Result | undefined {
  if (!level.contains(goal)) return undefined;
  const ground = groundOf(walker, level);
  const end = level.cellOf(goal);
  const slot = avoid.length === 0 && canEnter(ground, walker.x, walker.y) ? floodSlot(level, end) : undefined;
  const doors = unlockedBy(walker, level);
  if (slot === undefined || doors.length > 0) {
    const barred = avoid.filter((point) => level.contains(point)).map((point) => level.cellOf(point));
    const result = withFlags(level, doors, barred, () => {
      // One that is hemmed in will wait whichever way it goes, and need not search for a way round the crowd.
      const waits = wanted === "step" && isHemmedIn(ground, walker);
      return search(world, level, waits ? withoutTolls(ground) : ground, goal, walk);
    });
    if (result !== undefined || slot === undefined) return result;
  }
  return walk({ level, ground, goal, ways: floodTo(level, ground, end, slot) });
}

function isHemmedIn(ground: Ground, { x, y }: Point): boolean {
  const isTaken = (cell: number): boolean => ((ground.flags[cell] ?? 0) & OCCUPIED) !== 0;
  return DIRECTIONS.every(
    ({ dx, dy }) => isTaken((y + dy) * ground.width + x + dx) || !canEnter(ground, x + dx, y + dy),
  );
}

function withoutTolls(ground: Ground): Ground {
  return { ...ground, tolls: NO_TOLLS };
}

/** Each player has a flood, and so has each goal of a crowd. */
function floodSlot({ blockers, traffic }: Level, goal: number): number | undefined {
  const standing = blockers[goal];
  if (standing?.player !== undefined) return -1 - standing.player.index;
  const slot = traffic.popular.findIndex((each) => each === goal || -each === standing?.id);
  return slot < 0 ? undefined : slot;
}

/** The cells of the locked doors that it can open. */
function unlockedBy({ fields, contents }: Entity, level: Level): number[] {
  if (level.locks.size === 0 || !fields.opens_doors) return [];
  const keys = [...contents].flatMap((thing) => thing.fields.unlocks ?? []);
  if (keys.length === 0) return [];
  const isDoor = (cell: number): boolean => level.paletteEntryAt(cell)?.terrain?.fields.opens_to !== undefined;
  return [...level.locks].filter(([cell, lock]) => keys.includes(lock) && isDoor(cell)).map(([cell]) => cell);
}

/** Runs a search with some cells opened and others barred. */
function withFlags<Result>({ flags }: Level, opened: number[], barred: number[], run: () => Result): Result {
  for (const cell of opened) flags[cell] = (flags[cell] ?? 0) & ~SOLID;
  for (const cell of barred) flags[cell] = (flags[cell] ?? 0) | UNKNOWN;
  try {
    return run();
  } finally {
    for (const cell of opened) flags[cell] = (flags[cell] ?? 0) | SOLID;
    for (const cell of barred) flags[cell] = (flags[cell] ?? 0) & ~UNKNOWN;
  }
}

function search<Result>(
  world: World,
  level: Level,
  ground: Ground,
  goal: Point,
  walk: (journey: Journey) => Result | undefined,
): Result | undefined {
  const by = (going: Ground): Result | undefined =>
    walk({ level, ground: going, goal, ways: new SearchedWays(world, level, going, level.cellOf(goal)) });
  // Looking for a way round those who block the only one can use up a search.
  return by(ground) ?? (finderOf(level).visited < LIMITS.pathCells ? undefined : by(withoutTolls(ground)));
}

/** Ways that are searched for as they are needed. The rest of a path is the path from there, so one serves many cells. */
class SearchedWays implements Ways {
  private readonly known = new Map<number, { readonly next: number; readonly cost: number }>();

  constructor(
    private readonly world: World,
    private readonly level: Level,
    private readonly ground: Ground,
    private readonly goal: number,
  ) {}

  from(cell: number): number {
    return cell === this.goal ? 0 : (this.find(cell)?.cost ?? Infinity);
  }

  next(cell: number): number | undefined {
    return this.find(cell)?.next;
  }

  private find(start: number): { readonly next: number; readonly cost: number } | undefined {
    const { known, ground, goal } = this;
    if (known.has(start)) return known.get(start);
    const finder = finderOf(this.level);
    const path = finder.find(ground, start, goal, ground.blocked, ground.costly, LIMITS.pathCells, ground) ?? [];
    this.world.scripts.spend(finder.visited * CELL_COST);
    for (let index = path.length - 1, cost = 0; index >= 0; index--) {
      const next = path[index] ?? goal;
      cost += next === goal ? 1 : costOf(ground, next);
      known.set(path[index - 1] ?? start, { next, cost });
    }
    return known.get(start);
  }
}
