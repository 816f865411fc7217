import { Mistake } from "../../protocol/problem.ts";
import { optional, t, type ValueOf } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { type Filter, passes } from "../../sim/space/queries.ts";
import { optionalRecord } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { spawnable, spawnableType } from "./definitions.ts";
import type { Definition } from "../../schema/definition.ts";

const FILTER = {
  kind: optional(t.string(), 'Only this kind, such as "monster", "item" or "corpse".'),
  def: optional(spawnableType, "Only entities of this definition."),
  flag: optional(t.id("flag"), "Only those with this flag."),
  tag: optional(t.string(), "Only those with this tag."),
  field: optional(t.string(), "Only those in which this field is not nil, false or an empty list."),
  asleep: optional(t.boolean(), "Only sleepers, or with false only the waking."),
};

export const filterType = optional(t.record(FILTER, "Filter"), "Which ones; by default all.");

export const queryType = optionalRecord("Query", "Which ones; by default all that it sees.", {
  ...FILTER,
  enemy: optional(t.boolean(), "Only enemies, or with false only those who are not."),
  within: optional(t.number({ min: 0 }), "At most this many steps away."),
  on_foot: optional(t.boolean(), "Steps go round walls and through unlocked doors, as a sound does."),
  unseen: optional(t.boolean(), "Also those that it cannot see."),
});

/** A checked filter or query in the simulation's terms. */
export function toFilter<Given extends Filter & { readonly def?: string | Definition | undefined }>(
  session: Session,
  given: Given | undefined,
): Partial<Given> & Filter {
  if (given?.kind !== undefined && given.kind !== "placeholder" && !session.content.kind(given.kind)?.entity) {
    const kinds = [...session.content.byKind.values()].flatMap(({ kind }) => (kind.entity ? `"${kind.name}"` : []));
    throw new Mistake(`"${given.kind}" is no kind of entity. Those are ${kinds.join(", ")}; a player is a monster.`);
  }
  if (given?.def === undefined) return given ?? {};
  const { kind, id } = spawnable(session, given.def);
  return { ...given, kind, id };
}

/** The entities that pass a filter from Lua. All that are looked at are billed. */
export function filtered(session: Session, entities: Entity[], given: ValueOf<typeof filterType>): Entity[] {
  const filter = toFilter(session, given);
  return billed(session, entities).filter((entity) => passes(entity, filter));
}

/** Bills a list by its length before Lua gets it. */
export function billed(session: Session, entities: Entity[]): Entity[] {
  session.sandbox.charge(entities.length * 10);
  return entities;
}
