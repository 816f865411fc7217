// While a status or an item sets a field outright, two assignments look alike. `e.sight = e.sight + 1` on the blind is
// worked out from the status's value, and `e.sight = 12` is not. Only whether the function has read it tells them apart.
import type { Entity } from "../../sim/entity.ts";
import type { Session } from "../session.ts";

/** The call in which each such field was last read. Only the running hook's reads count, so no save needs it. */
const reads = new WeakMap<Entity, Map<string, number>>();

export function noteRead(entity: Entity, field: string, { bridge }: Session): void {
  if (!entity.fixedFields?.has(field)) return;
  reads.set(entity, (reads.get(entity) ?? new Map<string, number>()).set(field, bridge.calls));
}

export function isAssignedUnread(entity: Entity, field: string, { scripts }: Session): boolean {
  return entity.fixedFields?.has(field) === true && (reads.get(entity)?.get(field) ?? -1) < scripts.firstCall;
}
