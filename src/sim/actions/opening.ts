import { OCCUPIED } from "../../grid/cells.ts";
import type { Point } from "../../protocol/command.ts";
import type { Entity } from "../entity.ts";
import { announce } from "../events.ts";
import { toCell } from "../kinds/cell.ts";
import { EVENTS } from "../kinds/events.ts";
import type { Level } from "../level.ts";
import { keyFor, spill } from "../life/carrying.ts";
import { refreshFields } from "../life/fields.ts";
import { override } from "../life/overrides.ts";
import { wrongWay } from "../space/one-ways.ts";
import { distance } from "../space/senses.ts";
import type { World } from "../world.ts";
import { type ActionResult, GONE, OUT_OF_REACH } from "./action.ts";

const LOCKED = "It is locked.";

function reach(actor: Entity, point: Point): Level | undefined {
  return actor.level?.contains(point) && distance(actor, point) <= 1 ? actor.level : undefined;
}

export function openDoor(world: World, actor: Entity, point: Point): ActionResult {
  const level = reach(actor, point);
  if (level === undefined) return OUT_OF_REACH;
  const cell = level.cellOf(point);
  const opened = level.paletteEntryAt(cell)?.terrain?.fields.opens_to;
  if (opened === undefined) return "There is nothing to open there.";
  if (!actor.fields.opens_doors) return "You cannot open doors.";
  const refusal = wrongWay(actor, level, point);
  if (refusal !== undefined) return refusal;
  const lock = level.locks.get(cell);
  if (lock !== undefined && keyFor(actor, lock) === undefined) return LOCKED;
  level.setTerrain(cell, opened);
  announce(world, EVENTS.open, { actor, container: undefined, cell: toCell(point), lock });
  return 1;
}

export function closeDoor(actor: Entity, point: Point): ActionResult {
  const level = reach(actor, point);
  if (level === undefined) return OUT_OF_REACH;
  const cell = level.cellOf(point);
  const closed = level.paletteEntryAt(cell)?.terrain?.fields.closes_to;
  if (closed === undefined) return "There is nothing to close there.";
  if (level.has(cell, OCCUPIED) || level.piles.has(cell)) return "Something is in the way.";
  level.setTerrain(cell, closed);
  return 1;
}

/** What it held falls out. */
export function openContainer(world: World, actor: Entity, container: Entity): ActionResult {
  if (!container.valid) return GONE;
  if (container.blocks || container.definition === undefined) return "That cannot be opened.";
  const body = container.outermost;
  if (body.level !== actor.level || reach(actor, body) === undefined) return OUT_OF_REACH;
  const { lock } = container.fields;
  if (lock !== undefined) {
    if (keyFor(actor, lock) === undefined) return LOCKED;
    override(world, container, "lock", undefined);
    refreshFields(world, container);
  }
  spill(world, container);
  announce(world, EVENTS.open, { actor, container, cell: undefined, lock });
  return 1;
}
