import { type NameField, outdatedBy } from "../../schema/naming.ts";
import type { Entity } from "../../sim/entity.ts";

/** What one call into Lua has assigned to an entity. It never outlasts the call, so no save needs it. */
interface Assigned {
  readonly call: number;
  /** The fields that wait for their name. */
  readonly early: Set<string>;
  /** Those that the last name came with. It is absent until there is a name. */
  readonly paired?: Set<string>;
}

const assigned = new WeakMap<Entity, Assigned>();

/**
 * The fields of an entity's own that an assignment outdates. A `plural` may come just before its `name` or just after
 * it: `e.name, e.plural = a, b` assigns from the right.
 */
export function outdatedByAssigning(entity: Entity, field: string, value: unknown, call: number): NameField[] {
  if (field !== "name" && field !== "plural" && field !== "proper_name") return [];
  const last = assigned.get(entity);
  const state = last?.call === call ? last : { call, early: new Set<string>() };
  if (field !== "name") {
    (state.paired?.has(field) === false ? state.paired : state.early).add(field);
    assigned.set(entity, state);
    return [];
  }
  assigned.set(entity, { call, early: new Set(), paired: state.early });
  return outdatedBy(entity.fields.name, value ?? entity.definition?.fields["name"]).filter(
    (each) => !state.early.has(each),
  );
}
