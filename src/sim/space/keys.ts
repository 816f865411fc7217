// In a generated level, every key can be reached before its lock. These functions keep that true during play.
import { DANGER, DOOR, SOLID } from "../../grid/cells.ts";
import type { Point } from "../../protocol/command.ts";
import type { Entity } from "../entity.ts";
import { announce } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import type { Level } from "../level.ts";
import { refreshFields } from "../life/fields.ts";
import { override } from "../life/overrides.ts";
import type { World } from "../world.ts";
import { putNear } from "./placement.ts";
import { canReach, cellsRound, keylessCells, keysIn, reachableCells } from "./reach.ts";
import { distance } from "./senses.ts";

/** How far to look for floor when anything but a key falls inside a wall. */
const LOOT_RANGE = 2;

/**
 * Puts a thing down at a point. A key, or what holds one, lands on the nearest safe cell that players can reach.
 * Anything else that falls from inside a wall comes out on their side of it, if that is near. False without room.
 */
export function letFall(world: World, thing: Entity, level: Level, point: Point): boolean {
  const cell = level.cellOf(point);
  let landing: Point | undefined;
  if (keysIn(thing).length === 0) {
    if (level.has(cell, SOLID | DOOR)) landing = safeCellNear(level, keylessCells(world, level), point, LOOT_RANGE);
  } else if (!isSafe(level, cell) || !canReach(world, level, [cell], thing)) {
    landing = safeCellNear(level, reachableCells(world, level, thing), point, Math.max(level.width, level.height));
  }
  return putNear(world, thing, level, landing ?? point);
}

/** Lets the keys of an entity that is being removed fall. */
export function dropKeys(world: World, holder: Entity): void {
  const body = holder.outermost;
  if (holder.contents.size === 0 || body.level === undefined) return;
  for (const key of [...holder.contents].flatMap(keysIn)) letFall(world, key, body.level, body);
}

/**
 * Call it when an entity has moved. A monster drops its keys rather than take them out of the players' reach, or off
 * the level that has their lock.
 */
export function leaveKeysBehind(world: World, mover: Entity, level: Level, from: Point): void {
  if (mover.contents.size === 0 || !mover.blocks || mover.player !== undefined) return;
  const hasLeft = mover.level !== level;
  const [start, end] = [level.cellOf(from), level.cellOf(mover)];
  if (!hasLeft && distance(mover, from) <= 1 && !level.has(start, SOLID) && !level.has(end, SOLID)) return;
  let keys = keysIn(mover);
  if (keys.length === 0) return;
  if (hasLeft) {
    const locks = new Set([...level.locks.values(), ...lockedThings(level).map(({ fields }) => fields.lock)]);
    keys = keys.filter(({ fields }) => locks.has(fields.unlocks));
  } else {
    const canStrike = (cell: number): boolean => canReach(world, level, cellsRound(level, cell), mover);
    if (canStrike(end) || !canStrike(start)) return;
  }
  for (const item of keys) if (letFall(world, item, level, from)) announce(world, EVENTS.drop, { actor: mover, item });
}

/** Call it when a cell's terrain has changed, which may have walled in a key or put it in harm's way. */
export function unburyKeys(world: World, level: Level, cell: number): void {
  if (!level.piles.has(cell) || isSafe(level, cell)) return;
  for (const thing of Array.from(level.piles.get(cell) ?? [])) {
    if (keysIn(thing).length > 0) letFall(world, thing, level, level.pointOf(cell));
  }
}

/** Opens every lock of this name on a level, for when its key cannot be made. */
export function unlockAll(world: World, level: Level, lock: string): void {
  for (const [cell, name] of level.locks) if (name === lock) level.setLock(cell, undefined);
  for (const container of lockedThings(level)) {
    if (container.fields.lock !== lock) continue;
    override(world, container, "lock", undefined);
    refreshFields(world, container);
  }
}

function lockedThings(level: Level): Entity[] {
  const withContents = (entity: Entity): Entity[] => [entity, ...[...entity.contents].flatMap(withContents)];
  return level
    .entities()
    .flatMap(withContents)
    .filter(({ fields }) => fields.lock !== undefined);
}

/** Marks and layers are temporary, so only the terrain counts. */
function isSafe(level: Level, cell: number): boolean {
  return ((level.paletteEntryAt(cell)?.flags ?? SOLID) & (SOLID | DOOR | DANGER)) === 0 && !level.secrets.has(cell);
}

/** Goes outwards ring by ring, through walls. */
function safeCellNear(level: Level, reached: Uint8Array, { x, y }: Point, range: number): Point | undefined {
  for (let ring = 0; ring <= range; ring++) {
    let best: Point | undefined;
    let least = Infinity;
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const point = { x: x + dx, y: y + dy };
        const cell = level.cellOf(point);
        if (dx * dx + dy * dy >= least || !level.contains(point) || reached[cell] !== 1) continue;
        if (isSafe(level, cell)) [best, least] = [point, dx * dx + dy * dy];
      }
    }
    if (best !== undefined) return best;
  }
  return undefined;
}
