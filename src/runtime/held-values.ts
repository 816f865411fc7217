import type { Session } from "../api/session.ts";
import type { LuaValue } from "../lua/values.ts";

/** The Lua values that only the host refers to: each `state`, and all that hang from the world. */
export function* heldValues({ states, currentWorld: world }: Session): Generator<LuaValue> {
  yield* states.values();
  if (world === undefined) return;
  for (const { data, memories, scripts } of world.entities.values()) {
    yield* [...(data?.values() ?? []), ...(memories?.values() ?? [])];
    for (const { parts, wait } of scripts?.values() ?? []) {
      for (const { coroutine, giveUp } of parts) yield* [coroutine, giveUp];
      if (wait.type === "until") yield wait.condition;
    }
  }
  for (const { data } of [...world.groups.values(), ...world.levels.values()]) yield* data?.values() ?? [];
  for (const { data, run } of world.timers) yield* [data, run];
  for (const { memory, conversations = [] } of world.players)
    yield* [memory, ...conversations.map(({ coroutine }) => coroutine)];
}
