import type { EventDeclaration } from "../protocol/declarations.ts";
import { Mistake } from "../protocol/problem.ts";
import type { Values } from "../schema/types.ts";
import { Entity } from "./entity.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { World } from "./world.ts";

declare const carries: unique symbol;

export interface EventType<Fields> extends EventDeclaration {
  readonly [carries]?: Fields;
  /** The fields that hold the entities which it is about. */
  readonly subjects?: readonly string[];
}

/** One occurrence of an event. Handlers may change its values for those that run after them. */
export class GameEvent<Fields extends object = Record<string, unknown>> {
  cancelled = false;

  constructor(
    readonly type: EventType<Fields>,
    readonly values: Fields,
  ) {}
}

function hasLostSubject({ type, values }: GameEvent<object>): boolean {
  for (const name of type.subjects ?? []) {
    const subject = (values as Values)[name];
    if (subject instanceof Entity && !subject.valid) return true;
  }
  return false;
}

function namesPlayer(values: object): boolean {
  for (const name in values) {
    const value = (values as Values)[name];
    if (value instanceof Entity && value.player !== undefined) return true;
  }
  return false;
}

/** Runs an event's handlers now, for as long as the entities that it is about are there. */
export function dispatch(world: World, event: GameEvent<object>): void {
  for (const { hook, onlyPlayers } of world.scripts.handlers(event.type.name)) {
    if (onlyPlayers && !namesPlayer(event.values)) continue;
    if (hasLostSubject(event)) return;
    world.scripts.run(hook, [event]);
    if (event.cancelled) return;
  }
}

/** Tells handlers of something that has happened, once the present action is done. */
export function announce<Fields extends object>(world: World, type: EventType<Fields>, values: NoInfer<Fields>): void {
  const handlers = world.scripts.handlers(type.name);
  if (handlers.length === 0 || (handlers.every(({ onlyPlayers }) => onlyPlayers) && !namesPlayer(values))) return;
  world.consequences.add(() => dispatch(world, new GameEvent(type, values)));
}

/** Asks handlers about something that is about to happen. Gives their values, or undefined if one cancelled it. */
export function propose<Fields extends object>(
  world: World,
  type: EventType<Fields>,
  values: NoInfer<Fields>,
): Fields | undefined {
  const event = new GameEvent(type, values);
  dispatchProposal(world, event);
  return event.cancelled ? undefined : event.values;
}

/** `propose`, for a caller that reads the values of a cancelled event too. */
export function dispatchProposal(world: World, event: GameEvent<object>): void {
  const { consequences } = world;
  const { type } = event;
  if (consequences.depth >= LIMITS.eventDepth) {
    throw new Mistake(
      `"${type.name}" events are nested more than ${LIMITS.eventDepth} deep: a handler causes its own event.`,
    );
  }
  consequences.depth++;
  try {
    dispatch(world, event);
  } finally {
    consequences.depth--;
  }
}
