import { optional, required, t } from "../../schema/types.ts";
import { Entity } from "../../sim/entity.ts";
import { definitionType, entityType } from "../../sim/kinds/handles.ts";
import { give } from "../../sim/life/carrying.ts";
import { type ApiMethod, membersOf } from "../binding/declare.ts";
import { filtered, filterType } from "./filters.ts";
import { SPAWN_VALUES, spawnFor } from "./spawning.ts";

const { method } = membersOf<Entity>();

/** What moving an entity into a holder is billed. */
const MOVE_COST = 50;

export const CARRYING: Readonly<Record<string, ApiMethod<Entity>>> = {
  contents: method({
    doc: "What it holds, in the order that it got them.",
    example: `local corpse = player:contents({ kind = "corpse" })[1]`,
    params: { filter: filterType },
    returns: t.list(entityType),
    run: (self, { filter }, session) => filtered(session, [...self.contents], filter),
  }),
  give: method({
    doc: "Puts an entity inside it, from anywhere, or makes a new one there.",
    example: `player:give("base:gold", { count = 20 })`,
    when: "changing",
    params: {
      what: required(
        t.union(entityType, definitionType, t.string()),
        "An entity, or the definition or id of a new one.",
      ),
      values: SPAWN_VALUES,
    },
    returns: optional(entityType, "The entity, or the stack that it joined."),
    run(self, { what, values }, session) {
      if (!(what instanceof Entity)) return spawnFor(session, what, { holder: self }, values);
      session.sandbox.charge(MOVE_COST + what.contents.size);
      return what.valid ? give(session.world, what, self) : undefined;
    },
  }),
};
