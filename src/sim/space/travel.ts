import {
  type Cells,
  DANGER,
  DIRECTIONS,
  DOOR,
  isWrongWay,
  OCCUPIED,
  ONE_WAY,
  SOLID,
  UNKNOWN,
} from "../../grid/cells.ts";
import type { Direction, Point } from "../../protocol/command.ts";
import { keyFor } from "../life/carrying.ts";
import type { Level } from "../level.ts";
import type { Player } from "../world.ts";
import { around } from "./queries.ts";
import { directionTo } from "./routes.ts";
import { finderOf } from "./searches.ts";
import { knownBy } from "./senses.ts";

/** The level as a player believes it to be. */
function knownCells(player: Player, level: Level): Cells {
  level.settleDanger();
  const known = knownBy(player, level);
  const paints = [UNKNOWN, ...level.palette.map((paint) => paint.flags)];
  const flags = new Uint8Array(known.length);
  for (let cell = 0; cell < flags.length; cell++) {
    flags[cell] = (paints[known[cell] ?? 0] ?? UNKNOWN) | ((level.flags[cell] ?? 0) & DANGER);
  }
  for (const [cell, lock] of level.locks) {
    if (known[cell] !== 0) flags[cell] = keyFor(player.entity, lock) === undefined ? SOLID : DOOR;
  }
  for (const cell of level.oneWays.keys()) if (known[cell] !== 0) flags[cell] = (flags[cell] ?? 0) | ONE_WAY;
  for (const monster of around(player.entity, { kind: "monster" }).found) {
    const cell = level.cellOf(monster);
    flags[cell] = (flags[cell] ?? 0) | OCCUPIED;
  }
  return { width: level.width, height: level.height, flags, oneWays: level.oneWays };
}

function blockedFor({ entity }: Player): number {
  return UNKNOWN | SOLID | (entity.fields.opens_doors ? 0 : DOOR);
}

/** The next step along the known way to a cell. It crosses danger only where there is no other way. */
export function travelStep(player: Player, level: Level, goal: Point): Direction | undefined {
  if (!level.contains(goal)) return undefined;
  const cells = knownCells(player, level);
  const [from, to] = [level.cellOf(player.entity), level.cellOf(goal)];
  const blocked = blockedFor(player);
  if (((cells.flags[to] ?? 0) & blocked) !== 0) return undefined;
  const finder = finderOf(level);
  const next = (finder.find(cells, from, to, blocked | DANGER, OCCUPIED, cells.flags.length) ??
    finder.find(cells, from, to, blocked, OCCUPIED | DANGER, cells.flags.length))?.[0];
  return next === undefined ? undefined : directionTo(player.entity, level.pointOf(next));
}

/** The next step towards the nearest known cell that borders an unknown one. */
export function exploreStep(player: Player, level: Level): Direction | undefined {
  const cells = knownCells(player, level);
  const blocked = blockedFor(player);
  return searchFrontier(player, level, cells, blocked | DANGER) ?? searchFrontier(player, level, cells, blocked);
}

function searchFrontier(player: Player, level: Level, cells: Cells, blocked: number): Direction | undefined {
  const { flags } = cells;
  const firstSteps = new Map<number, Direction | undefined>([[level.cellOf(player.entity), undefined]]);
  for (const [cell, first] of firstSteps) {
    const { x, y } = level.pointOf(cell);
    for (const direction of DIRECTIONS) {
      const point = { x: x + direction.dx, y: y + direction.dy };
      if (!level.contains(point)) continue;
      const next = level.cellOf(point);
      const there = flags[next] ?? 0;
      if ((there & UNKNOWN) !== 0 && first !== undefined) return first;
      if ((there & blocked) !== 0 || firstSteps.has(next)) continue;
      if (!isWrongWay(cells, next, direction.dx, direction.dy)) firstSteps.set(next, first ?? direction);
    }
  }
  return undefined;
}
