import type { Direction } from "../../protocol/command.ts";
import type { Hook } from "../../schema/hook.ts";
import { engineField } from "../../schema/namesakes.ts";
import { startDialogue } from "../dialogue/conversation.ts";
import type { Entity } from "../entity.ts";
import { dispatchProposal, GameEvent } from "../events.ts";
import { toCell } from "../kinds/cell.ts";
import { EVENTS } from "../kinds/events.ts";
import { orderType } from "../kinds/handles.ts";
import type { Greeting } from "../kinds/monster.ts";
import type { Level } from "../level.ts";
import { FAILED } from "../scripts.ts";
import { areEnemies } from "../space/senses.ts";
import type { Player, World } from "../world.ts";
import { Action, type ActionResult, BLOCKED } from "./action.ts";

/** How a step was chosen. One that only follows a path goes past a friend without a word. */
export type Stride = "deliberate" | "passing";

/** A step has met a monster or a cell that it cannot enter. Gives what came of that, or nothing to go on as usual. */
export function bump(
  world: World,
  actor: Entity,
  level: Level,
  step: Direction,
  stride: Stride,
): ActionResult | undefined {
  const { player } = actor;
  const to = { x: actor.x + step.dx, y: actor.y + step.dy };
  const other = actor.blocks ? level.blockers[level.cellOf(to)] : undefined;
  if (player?.isBumping || (other !== undefined && stride === "passing" && !areEnemies(actor, other))) return undefined;

  if (world.scripts.handlers(EVENTS.bump.name).length > 0) {
    const { dx, dy } = step;
    const values = { entity: actor, cell: toCell(to), other, dx, dy, refusal: undefined, time: 0 };
    const event = new GameEvent(EVENTS.bump, values);
    const from = level.cellOf(actor);
    dispatchProposal(world, event);
    const { refusal, time } = event.values;
    const hasMoved = !actor.valid || actor.dead || actor.level !== level || level.cellOf(actor) !== from;
    if (event.cancelled || refusal !== undefined || hasMoved) {
      if (player !== undefined) player.disturbed = true;
      // A monster that was stopped for free lets its next behaviour decide.
      return refusal ?? (time > 0 || player !== undefined ? time : BLOCKED);
    }
  }
  if (player === undefined) return undefined;
  const met = level.blockers[level.cellOf(to)];
  if (met !== undefined) return areEnemies(actor, met) ? undefined : greet(world, player, met);
  const terrain = level.paletteEntryAt(level.cellOf(to))?.terrain;
  const hook = terrain && engineField(terrain.fields, "on_bump");
  return hook && runOnBump(world, player, hook, [actor, toCell(to)]);
}

function greet(world: World, player: Player, friend: Entity): ActionResult | undefined {
  if (friend.dead || friend.player !== undefined) return undefined;
  const fields: Greeting & Entity["fields"] = friend.fields;
  const hook = engineField(fields, "on_bump");
  if (hook !== undefined) return runOnBump(world, player, hook, [friend, player.entity]);
  const dialogue = engineField(fields, "dialogue");
  if (dialogue === undefined) return undefined;
  startDialogue(world, player, { dialogue, speaker: friend });
  return 0;
}

function runOnBump(world: World, player: Player, hook: Hook, args: readonly unknown[]): ActionResult {
  player.disturbed = true;
  const choice = world.scripts.ask(hook, args, orderType);
  if (!(choice instanceof Action)) return choice === FAILED ? BLOCKED : (choice ?? 0);
  if (player.entity.dead) return 0;
  // The same step again is the usual one, and no new bump.
  player.isBumping = true;
  try {
    return choice.perform(world, player.entity);
  } finally {
    player.isBumping = false;
  }
}
