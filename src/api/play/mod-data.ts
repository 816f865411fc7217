import type { Session } from "../session.ts";

const NO_DATA = Object.freeze({});

/** The calling mod's saved table on an entity, a group or a level, made when it is first asked for in play. */
export function dataOf(owner: { data: Map<string, object> | undefined }, { sandbox, activity }: Session): object {
  const mod = sandbox.callerMod();
  let data = owner.data?.get(mod);
  // A panel that made one would change the world by looking at it.
  if (data === undefined && activity !== "playing") return NO_DATA;
  if (data === undefined) (owner.data ??= new Map<string, object>()).set(mod, (data = sandbox.newTable(mod)));
  return data;
}
