import { Action } from "../actions/action.ts";
import { finishWindUp } from "../actions/custom.ts";
import { leaveConversations } from "../dialogue/conversation.ts";
import type { Entity } from "../entity.ts";
import { dispatch, GameEvent } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import { choiceType } from "../kinds/handles.ts";
import { lookAround } from "../space/senses.ts";
import type { Player, World } from "../world.ts";
import { awaitTargets, countMove } from "./grace.ts";
import { TICKS_PER_TURN } from "./schedule.ts";
import { think } from "./think.ts";

const NORMAL_SPEED = 10;
/** The least that an unordered action takes, so that free actions cannot stop time. */
const SHORTEST_TURNS = 0.1;

/** An entity has made a move that takes this many turns at normal speed. */
export function spend(world: World, entity: Entity, turns: number): void {
  if (turns > 0) countMove(world, entity);
  delay(world, entity, turns);
}

function delay(world: World, entity: Entity, turns: number): void {
  const took = Math.round((settle(world, entity, turns) * TICKS_PER_TURN * NORMAL_SPEED) / entity.fields.speed);
  entity.readyAt = Math.max(entity.readyAt, world.time) + took;
  world.schedule.add(world, entity);
}

/** Raises `acted`, whose handlers may change the time that the action took. */
function settle(world: World, entity: Entity, turns: number): number {
  if (turns === 0 || world.scripts.handlers(EVENTS.acted.name).length === 0) return turns;
  world.consequences.drain();
  const event = new GameEvent(EVENTS.acted, { entity, time: turns });
  dispatch(world, event);
  return Math.max(Math.min(turns, SHORTEST_TURNS), event.values.time);
}

/** Neither held nor in the middle of something. */
export function canChoose({ windUp, fields }: Entity): boolean {
  return windUp === undefined && !fields.held;
}

/** One choice that no person makes, carried out. Gives the turns that it took. */
export function actAlone(world: World, entity: Entity): number {
  const { player, fields } = entity;
  return finishWindUp(world, entity) ?? (fields.held ? 1 : player ? playFor(world, player) : think(world, entity));
}

/** It is the go of an entity that no person gives an order to. It takes at least `shortest` turns. */
export function takeGo(world: World, entity: Entity, shortest = SHORTEST_TURNS): void {
  if (awaitTargets(world, entity)) return;
  // Landing a wind-up does not count as one of the moves that another's wind-up waits for.
  const takeTime = entity.windUp === undefined ? spend : delay;
  const traffic = entity.blocks ? entity.level?.traffic : undefined;
  const turns = traffic ? traffic.watch(entity, () => actAlone(world, entity)) : actAlone(world, entity);
  takeTime(world, entity, Math.max(shortest, turns));
  world.consequences.drain();
}

/** The game's bot chooses or, in a game without one, the player's own behaviours. */
function playFor(world: World, player: Player): number {
  const { entity, memory } = player;
  const { bot } = world.game.fields;
  leaveConversations(world, player);
  lookAround(player);
  if (bot === undefined) return think(world, entity);
  const action = world.scripts.ask(bot, [entity, memory], choiceType);
  const result = action instanceof Action && !entity.dead ? action.perform(world, entity) : undefined;
  return typeof result === "number" ? result : 1;
}
