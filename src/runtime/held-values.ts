import type { Session } from "../api/session.ts";
import type { LuaValue } from "../lua/values.ts";

/** The saved tables of a session: each `state`, and all that hang from its world. */
export function* savedTables({ states, currentWorld: world }: Session): Generator<object> {
  yield* states.values();
  if (world === undefined) return;
  for (const { data, memories } of world.entities.values())
    yield* [...(data?.values() ?? []), ...(memories?.values() ?? [])];
  for (const { data } of world.groups.values()) yield* data?.values() ?? [];
  for (const { data } of world.timers) yield data;
  for (const { memory } of world.players) yield memory;
}

/** The Lua tables and functions that only the host refers to. */
export function* heldValues(session: Session): Generator<LuaValue> {
  yield* savedTables(session);
  yield* session.bridge.keptFunctions;
}
