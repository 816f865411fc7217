import { PILED } from "../../grid/cells.ts";
import { fieldOfView, lineOfSight, withinRadius } from "../../grid/sight.ts";
import type { Point } from "../../protocol/command.ts";
import type { Entity } from "../entity.ts";
import type { Level } from "../level.ts";
import type { Player } from "../world.ts";

const OUTDOOR_SIGHT = 100;

/** Steps between two cells on open ground. */
export function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** Even the blind know the cells next to them. */
export function sightRadius(entity: Entity, { facts }: Level): number {
  const { sight } = entity.fields;
  return facts.outdoor && sight > 0 ? OUTDOOR_SIGHT : Math.max(1, sight - facts.darkness);
}

export function canSeeCell(viewer: Entity, { x, y }: Point): boolean {
  const eye = viewer.outermost;
  const { level } = eye;
  return (
    level !== undefined &&
    withinRadius(x - eye.x, y - eye.y, sightRadius(viewer, level)) &&
    lineOfSight(level, eye.x, eye.y, x, y)
  );
}

export function canSee(viewer: Entity, target: Entity): boolean {
  const body = target.outermost;
  if (body === viewer) return true;
  if (body.level !== viewer.outermost.level || (body.fields.invisible && !viewer.fields.sees_invisible)) return false;
  return canSeeCell(viewer, body);
}

export function areEnemies(a: Entity, b: Entity): boolean {
  if (!a.blocks || !b.blocks) return false;
  if (a.feuds?.has(b)) return true;
  return (a.fields.faction === 0) !== (b.fields.faction === 0) && !a.fields.peaceful && !b.fields.peaceful;
}

export function setFeud(a: Entity, b: Entity, feuding: boolean): void {
  if (a === b) return;
  if (feuding) {
    (a.feuds ??= new Set()).add(b);
    (b.feuds ??= new Set()).add(a);
  } else {
    a.feuds?.delete(b);
    b.feuds?.delete(a);
  }
}

let cellsInView = new Int32Array(0);

/** The cells that an entity sees, some of them twice. The next call overwrites the result. */
export function visibleCells(viewer: Entity, level: Level): Int32Array {
  const size = 2 * level.flags.length + 8;
  if (cellsInView.length < size) cellsInView = new Int32Array(size);
  return cellsInView.subarray(0, fieldOfView(level, viewer.x, viewer.y, sightRadius(viewer, level), cellsInView));
}

export function knownBy(player: Player, level: Level): Uint16Array {
  let known = level.known.get(player.index);
  if (known === undefined) level.known.set(player.index, (known = new Uint16Array(level.flags.length)));
  return known;
}

/** Adds what a player sees now to what they remember. */
export function lookAround(player: Player): void {
  const { level } = player.entity;
  if (level === undefined) return;
  const known = knownBy(player, level);
  for (const cell of visibleCells(player.entity, level)) {
    known[cell] = (level.terrain[cell] ?? 0) + 1;
    const pile = level.has(cell, PILED) ? level.piles.get(cell) : undefined;
    if (pile !== undefined) for (const thing of pile) thing.noticedBy |= 1 << player.index;
  }
}
