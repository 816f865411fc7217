import { DOOR } from "../../grid/cells.ts";
import type { Direction, Point } from "../../protocol/command.ts";
import { branchOf } from "../../protocol/plan.ts";
import { Entity } from "../entity.ts";
import { announce, propose } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import { TERRAIN } from "../kinds/terrain.ts";
import type { Level } from "../level.ts";
import { capitalised, nameOf } from "../messages.ts";
import { leaveKeysBehind } from "../space/keys.ts";
import { sendTo } from "../space/levels.ts";
import { wrongWay } from "../space/one-ways.ts";
import { canStand, putOnCell, swapPlaces } from "../space/placement.ts";
import { areEnemies } from "../space/senses.ts";
import type { World } from "../world.ts";
import { type ActionResult, BLOCKED } from "./action.ts";
import { bump, type Stride } from "./bumping.ts";
import { attack } from "./melee.ts";
import { openDoor } from "./opening.ts";

/** A step. Into an enemy it becomes an attack, and into a closed door it opens it. A player swaps with a friend. */
export function move(world: World, actor: Entity, step: Direction, stride: Stride = "passing"): ActionResult {
  const { level } = actor;
  const { dx, dy } = step;
  if (dx === 0 && dy === 0) return 1;
  const to = { x: actor.x + dx, y: actor.y + dy };
  if (level === undefined || !level.contains(to)) return BLOCKED;
  const cell = level.cellOf(to);
  if ((actor.blocks && level.blockers[cell] !== undefined) || !canStand(actor, level, to)) {
    const result = bump(world, actor, level, step, actor.player?.isPassing ? "passing" : stride);
    if (result !== undefined) return result;
  }
  const blocker = actor.blocks ? level.blockers[cell] : undefined;
  if (blocker !== undefined && areEnemies(actor, blocker)) return attack(world, actor, blocker);
  if (!canStand(actor, level, to)) {
    return level.has(cell, DOOR) || level.locks.has(cell) ? openDoor(world, actor, to) : BLOCKED;
  }
  if (actor.fields.stationary) return "You cannot walk.";
  const refusal = wrongWay(actor, level, to);
  if (refusal !== undefined) return refusal;

  const from = { x: actor.x, y: actor.y };
  if (blocker === undefined) putOnCell(world, actor, level, to);
  else if (actor.player && !blocker.player && !blocker.fields.stationary) swapPlaces(world, actor, blocker, level);
  else return `${capitalised(nameOf(blocker, false))} is in the way.`;
  leaveKeysBehind(world, actor, level, from);
  announce(world, EVENTS.move, { entity: actor, dx, dy });
  enterCell(world, actor, level, cell);
  return 1;
}

function enterCell(world: World, actor: Entity, level: Level, cell: number): void {
  // Monsters know their own level's traps.
  const secret = actor.fields.faction === 0 ? level.secrets.get(cell) : undefined;
  if (secret !== undefined && world.content.find(TERRAIN, secret)?.fields.on_enter) level.setTerrain(cell, secret);
  const hook = level.paletteEntryAt(cell)?.terrain?.fields.on_enter;
  if (hook !== undefined) world.consequences.add(() => actor.valid && world.scripts.run(hook, [actor]));
}

/** Where a place is for one who walks on `level`: a cell, or the entity that stands for it. Undefined if elsewhere. */
export function placeOn(level: Level | undefined, place: Point): Point | undefined {
  if (!(place instanceof Entity)) return place;
  const body = place.outermost;
  return body.level !== undefined && body.level === level ? body : undefined;
}

export function takeExit(world: World, actor: Entity): ActionResult {
  const exit = actor.level?.exits.find(({ x, y }) => x === actor.x && y === actor.y);
  if (exit === undefined) return "There is no way to another level here.";
  const { to } = exit;
  const leaving = propose(world, EVENTS.leave, {
    entity: actor,
    branch: branchOf(to),
    depth: to.depth,
    refusal: undefined,
  });
  if (leaving === undefined || !actor.valid) return BLOCKED;
  return leaving.refusal ?? (sendTo(world, actor, to) ? 1 : BLOCKED);
}
