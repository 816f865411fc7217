import { DIRECTIONS, DOOR, OCCUPIED, PILED, SOLID } from "../../grid/cells.ts";
import type { Point } from "../../protocol/command.ts";
import { Mistake } from "../../protocol/problem.ts";
import { interruptOnLeaving } from "../actions/interruption.ts";
import type { Entity } from "../entity.ts";
import type { Level } from "../level.ts";
import { refreshFields } from "../life/fields.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { World } from "../world.ts";

/** Cells that a search for a free one may try. */
const SEARCH_LIMIT = 2500;

/** Puts an entity on a cell, which must be free if the entity blocks. */
export function putOnCell(world: World, entity: Entity, level: Level, { x, y }: Point): void {
  if (entity.level === level) {
    leaveCell(entity, level);
  } else {
    lift(world, entity);
    entity.level = level;
    const { kind } = entity;
    level.byKind.set(kind, (level.byKind.get(kind) ?? new Set()).add(entity));
    level.refile(entity);
  }
  entity.x = x;
  entity.y = y;
  entity.noticedBy = 0;
  const cell = level.cellOf(entity);
  if (entity.blocks) {
    level.blockers[cell] = entity;
    level.flags[cell] = (level.flags[cell] ?? 0) | OCCUPIED;
    level.traffic.settle(entity, cell);
  } else {
    level.piles.set(cell, (level.piles.get(cell) ?? new Set()).add(entity));
    level.flags[cell] = (level.flags[cell] ?? 0) | PILED;
  }
}

/** Puts an entity on a cell or the nearest that can take it. False if there is none, and then nothing changes. */
export function putNear(world: World, entity: Entity, level: Level, point: Point): boolean {
  if (entity.level === level && entity.x === point.x && entity.y === point.y && canStand(entity, level, point))
    return true;
  const free = freeCellNear(entity, level, point);
  if (free === undefined) return false;
  const left = entity.level;
  putOnCell(world, entity, level, free);
  if (left === level) return true;
  if (left !== undefined) interruptOnLeaving(world, entity, left);
  world.schedule.admit(world, entity);
  return true;
}

export function putInside(world: World, entity: Entity, holder: Entity): void {
  let depth = 0;
  for (let outer: Entity | undefined = holder; outer !== undefined; outer = outer.holder, depth++) {
    if (outer === entity) throw new Mistake("an entity cannot be put inside itself.");
  }
  if (depth + heightOf(entity) > LIMITS.nesting) {
    throw new Mistake(`entities cannot be nested more than ${LIMITS.nesting} deep.`);
  }
  lift(world, entity);
  entity.holder = holder;
  holder.contents.add(entity);
}

function heightOf(entity: Entity): number {
  return [...entity.contents].reduce((height, inner) => Math.max(height, 1 + heightOf(inner)), 0);
}

/** Takes an entity from wherever it is to nowhere. */
export function lift(world: World, entity: Entity): void {
  const { level, holder } = entity;
  if (level !== undefined) {
    leaveCell(entity, level);
    entity.level = undefined;
    level.byKind.get(entity.kind)?.delete(entity);
    level.refile(entity);
  } else if (holder !== undefined) {
    const { equipped } = entity;
    holder.contents.delete(entity);
    entity.holder = undefined;
    if (equipped) refreshFields(world, holder);
  }
}

export function swapPlaces(world: World, a: Entity, b: Entity, level: Level): void {
  const [from, to] = [
    { x: a.x, y: a.y },
    { x: b.x, y: b.y },
  ];
  lift(world, b);
  putOnCell(world, a, level, to);
  putOnCell(world, b, level, from);
}

function leaveCell(entity: Entity, level: Level): void {
  const cell = level.cellOf(entity);
  if (entity.blocks) {
    level.blockers[cell] = undefined;
    level.flags[cell] = (level.flags[cell] ?? 0) & ~OCCUPIED;
    level.traffic.vacate(cell);
    return;
  }
  const pile = level.piles.get(cell);
  pile?.delete(entity);
  if (pile?.size) return;
  level.piles.delete(cell);
  level.flags[cell] = (level.flags[cell] ?? 0) & ~PILED;
}

/** Whether the terrain lets the entity be there, whoever else is. */
export function canStand(entity: Entity, level: Level, point: Point): boolean {
  if (!level.contains(point)) return false;
  if (!level.has(level.cellOf(point), SOLID | DOOR)) return true;
  const { x, y } = point;
  return entity.fields.passes_walls && x > 0 && y > 0 && x < level.width - 1 && y < level.height - 1;
}

/** The search keeps to this side of the walls, unless it starts inside one. */
function freeCellNear(entity: Entity, level: Level, start: Point): Point | undefined {
  const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  const first = level.cellOf({ x: clamp(start.x, level.width), y: clamp(start.y, level.height) });
  const walls = level.has(first, SOLID) ? 0 : SOLID;
  const reached = new Set([first]);
  for (const cell of reached) {
    const point = level.pointOf(cell);
    const taken = entity.blocks && (level.blockers[cell] ?? entity) !== entity;
    if (!taken && canStand(entity, level, point)) return point;
    if (reached.size > SEARCH_LIMIT) continue;
    for (const { dx, dy } of DIRECTIONS) {
      const next = { x: point.x + dx, y: point.y + dy };
      if (level.contains(next) && !level.has(level.cellOf(next), walls)) reached.add(level.cellOf(next));
    }
  }
  return undefined;
}

/** What blocks the cell first, then what lies there, newest first. */
export function entitiesAt(level: Level, cell: number): Entity[] {
  const blocker = level.blockers[cell];
  return [
    ...(blocker === undefined ? [] : [blocker]),
    ...[...(level.piles.get(cell) ?? [])].sort((a, b) => b.id - a.id),
  ];
}
