import { kind } from "../../schema/definition.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { entityType } from "./handles.ts";

const hook = t.hook({ entity: entityType });

export const STATUS = kind({
  name: "status",
  doc: "A passing condition of an entity.",
  example: `define.status("hasted", { name = "Hasted", modifies = { speed = { multiply = 2 } } })`,
  fields: {
    name: required(t.string(), "What the player calls it."),
    colour: defaulted(t.colour(), "#d8cdb8", "The colour of its name."),
    modifies: optional(t.changes("monster"), "What it changes in the entity while it lasts."),
    on_start: optional(hook, "Runs when an entity has gained it."),
    on_turn: optional(hook, "Runs each turn while it lasts."),
    on_end: optional(hook, "Runs when it has ended."),
  },
});

export const FLAG = kind({
  name: "flag",
  doc: "A trait that entities list in `flags`. Behaviours and handlers ask for it, and it can change fields.",
  example: `define.flag("SWIFT", { description = "Moves half again as fast.", modifies = { speed = { multiply = 1.5 } } })`,
  fields: {
    description: defaulted(t.string(), "", "What it means, for a player."),
    modifies: optional(t.changes("monster"), "What it changes in an entity that has it."),
  },
});
