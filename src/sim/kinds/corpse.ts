import { kind } from "../../schema/definition.ts";
import { defaulted, optional, t } from "../../schema/types.ts";
import { ENTITY_FIELDS, OBJECT_FIELDS } from "./entity.ts";
import { entityType, PARAMS_FIELD, paramsType } from "./handles.ts";

export const CORPSE = kind({
  name: "corpse",
  doc: "A sort of remains. A monster's `corpse` field names the one that it leaves.",
  example: `define.corpse("essence", { name = "essence of {name}", glyph = "*", decays_after = 40 })`,
  entity: true,
  fields: {
    ...ENTITY_FIELDS,
    ...OBJECT_FIELDS,
    name: defaulted(t.string(), "{name} corpse", "`{name}` stands for the name of what it was."),
    glyph: defaulted(t.glyph(), "%", "The character that shows it."),
    colour: optional(t.colour(), "By default, the colour of what it was."),
    corpse_effects: defaulted(t.list(t.entry("corpse_effect")), [], "What it does, before the effects of what it was."),
    decays_after: optional(t.integer({ min: 1 }), "The turns that it lasts, carried or not; by default for ever."),
  },
});

export const CORPSE_EFFECT = kind({
  name: "corpse_effect",
  doc: "Something that a corpse does. A monster lists its own in `corpse_effects`.",
  example: `define.corpse_effect("hearty", {
  on_eat = function(corpse, eater) eater:heal(5) end,
})`,
  fields: {
    ...PARAMS_FIELD,
    on_create: optional(t.hook({ corpse: entityType, params: paramsType }), "Runs when the corpse has appeared."),
    on_carry: optional(
      t.hook({ corpse: entityType, carrier: entityType, params: paramsType }),
      "Runs each turn while the corpse is carried.",
    ),
    on_eat: optional(
      t.hook({ corpse: entityType, eater: entityType, params: paramsType }),
      "Runs when the corpse is eaten, before it is gone.",
    ),
    on_decay: optional(
      t.hook({ corpse: entityType, params: paramsType }),
      "Runs when its time is up, before it is gone.",
    ),
  },
});
