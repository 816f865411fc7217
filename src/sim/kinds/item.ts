import { kind } from "../../schema/definition.ts";
import { defaulted, optional, t } from "../../schema/types.ts";
import { ENTITY_FIELDS, OBJECT_FIELDS, SPAWN_FIELDS } from "./entity.ts";
import { entityType } from "./handles.ts";

export const ITEM = kind({
  name: "item",
  doc: "A thing that lies on the floor or in a holder. Any item can hold others.",
  example: `define.item("salve", {
  name = "salve",
  glyph = "!",
  on_use = function(item, user) user:heal(10) end,
})`,
  entity: true,
  fields: {
    ...ENTITY_FIELDS,
    ...SPAWN_FIELDS,
    ...OBJECT_FIELDS,
    consumed: defaulted(t.boolean(), true, "Using it uses one up."),
    on_use: optional(
      t.hook({ item: entityType, user: entityType }, optional(t.string(), "A reason refuses the use.")),
      "Runs for `act.use`.",
    ),
  },
});
