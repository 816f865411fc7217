import type { DefinitionOf } from "../content/definition.ts";
import type { Values } from "../content/types.ts";
import type { Entity } from "../entity.ts";
import { dispatch, type GameEvent } from "../events.ts";
import { BEHAVIOUR } from "../kinds/behaviour.ts";
import type { World } from "../world.ts";

/** One of an entity's behaviours, ready to be asked. */
export interface Thought {
  readonly behaviour: DefinitionOf<typeof BEHAVIOUR>["fields"];
  readonly params: Values;
  /** Names its memory. It does not depend on the entry's place, so inserting a behaviour moves no memories. */
  readonly key: string;
}

const minds = new WeakMap<object, readonly Thought[]>();

/** An entity's behaviours, without those that need a flag or a field that it lacks. */
export function mindOf(world: World, { fields }: Entity): readonly Thought[] {
  let mind = minds.get(fields);
  if (mind === undefined) {
    const seen = new Map<string, number>();
    mind = fields.behaviours.flatMap(({ id, params }) => {
      const repeat = seen.get(id) ?? 0;
      seen.set(id, repeat + 1);
      const behaviour = world.content.get(BEHAVIOUR, id).fields;
      const { needs_flag: flag, needs_field: field } = behaviour;
      const skipped =
        (flag !== undefined && !fields.flags.includes(flag)) || (field !== undefined && isBlank(fields[field]));
      return skipped ? [] : { behaviour, params, key: repeat === 0 ? id : `${id} ${repeat}` };
    });
    minds.set(fields, mind);
  }
  return mind;
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === false || (Array.isArray(value) && value.length === 0);
}

export function memoryOf(world: World, entity: Entity, { key }: Thought): object {
  let memory = (entity.memories ??= new Map<string, object>()).get(key);
  if (memory === undefined) entity.memories.set(key, (memory = world.scripts.newTable()));
  return memory;
}

export type Reaction = "on_wake" | "on_hurt" | "on_attack" | "on_kill" | "on_death";

/** Runs one hook of each of an entity's behaviours, in order. */
export function react(world: World, entity: Entity, reaction: Reaction, event: GameEvent<object>): void {
  for (const thought of mindOf(world, entity)) {
    const hook = thought.behaviour[reaction];
    if (hook === undefined || !entity.valid) continue;
    world.scripts.run(hook, [entity, thought.params, memoryOf(world, entity, thought), event]);
  }
}

/** Queues an entity's reaction to an event, followed by the event's handlers. */
export function notify(world: World, entity: Entity, reaction: Reaction, event: GameEvent<object>): void {
  world.consequences.add(() => {
    react(world, entity, reaction, event);
    dispatch(world, event);
  });
}
