import { contentHash } from "../../formats/mod/content-hash.ts";
import { encodeText } from "../../formats/text/text.ts";
import { jsonText } from "../../protocol/json-text.ts";
import { memo } from "../../protocol/memo.ts";
import { isNumeric } from "../../protocol/numeric.ts";
import type { DefinitionOf } from "../../schema/definition.ts";
import { valuesAt } from "../../schema/field-path.ts";
import { dataOnly } from "../../schema/given.ts";
import { engineField } from "../../schema/namesakes.ts";
import type { Values } from "../../schema/types.ts";
import type { Entity } from "../entity.ts";
import { dispatch, type GameEvent } from "../events.ts";
import { BEHAVIOUR, chooserOf } from "../kinds/behaviour.ts";
import { around } from "../space/queries.ts";
import type { World } from "../world.ts";

/** One entry of an entity's `behaviours`, with its definition looked up. */
export interface Thought {
  readonly behaviour: DefinitionOf<typeof BEHAVIOUR>["fields"];
  readonly params: Values;
  /** For a script, which starts again when its params change. */
  readonly paramsDigest: string;
  /** Names its memory. It does not depend on the entry's place, so inserting a behaviour moves no memories. */
  readonly key: string;
  /** How often it is asked, from 0 to 1. */
  readonly chance: number;
}

const behaviourOf = memo((definition: DefinitionOf<typeof BEHAVIOUR>) => ({
  ...definition.fields,
  ...chooserOf(definition),
  on_noise: engineField(definition.fields, "on_noise"),
}));

const digestOf = memo((params: Values) =>
  Object.keys(params).length === 0 ? "" : contentHash(encodeText(jsonText(params, dataOnly))).slice(0, 8),
);

const minds = new WeakMap<object, readonly Thought[]>();

/** An entity's behaviours, without those that need a flag or a field that it lacks. */
export function mindOf(world: World, { fields }: Entity): readonly Thought[] {
  let mind = minds.get(fields);
  if (mind === undefined) {
    const seen = new Map<string, number>();
    mind = fields.behaviours.flatMap(({ id, params }) => {
      const repeat = seen.get(id) ?? 0;
      seen.set(id, repeat + 1);
      const behaviour = behaviourOf(world.content.get(BEHAVIOUR, id));
      if (!suits(behaviour, fields)) return [];
      const paramsDigest = behaviour.script === undefined ? "" : digestOf(params);
      return {
        behaviour,
        params,
        paramsDigest,
        key: repeat === 0 ? id : `${id} ${repeat}`,
        chance: chanceOf(behaviour, fields),
      };
    });
    minds.set(fields, mind);
  }
  return mind;
}

function suits({ needs_flag, needs_field, needs_value }: Thought["behaviour"], fields: Entity["fields"]): boolean {
  if (needs_flag !== undefined && !fields.flags.includes(needs_flag)) return false;
  if (needs_field === undefined) return true;
  return valuesAt(fields, needs_field).some((value) => needs_value === undefined || value === needs_value);
}

function chanceOf({ one_in }: Thought["behaviour"], fields: Values): number {
  if (one_in === undefined) return 1;
  const odds = isNumeric(one_in) ? [one_in] : valuesAt(fields, one_in);
  return 1 - odds.reduce<number>((none, n) => (isNumeric(n) && n >= 1 ? none * (1 - 1 / Number(n)) : none), 1);
}

/** Whether to ask a behaviour on this go. Settling it here is many times cheaper than a call into a script. */
export function isDue(world: World, entity: Entity, { behaviour, chance }: Thought): boolean {
  if (behaviour.needs_hurt && entity.wounds === 0) return false;
  if (chance < 1 && world.streams.play.float() >= chance) return false;
  return behaviour.needs_in_sight === undefined || around(entity, behaviour.needs_in_sight, true).found.length > 0;
}

export function memoryOf(world: World, entity: Entity, { key }: Thought): object {
  let memory = (entity.memories ??= new Map<string, object>()).get(key);
  if (memory === undefined) entity.memories.set(key, (memory = world.scripts.newTable()));
  return memory;
}

export type Reaction = "on_wake" | "on_noise" | "on_hurt" | "on_hit" | "on_kill" | "on_death";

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
