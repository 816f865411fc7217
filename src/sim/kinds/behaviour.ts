import { kind } from "../content/definition.ts";
import { optional, t } from "../content/types.ts";
import { choiceType, entityType, eventType, PARAMS_FIELD, paramsType } from "./handles.ts";

const mind = { self: entityType, params: paramsType, memory: t.table() };
const reaction = t.hook({ ...mind, event: eventType });

export const BEHAVIOUR = kind({
  name: "behaviour",
  doc: "One rule of a monster's mind. `memory` is a saved table for this monster and this entry alone.",
  example: `define.behaviour("shy", {
  params = { range = { type = "integer", default = 3, min = 1, max = 20 } },
  think = function(self, params, memory)
    local enemy = self:nearest({ enemy = true, within = params.range })
    if enemy then return act.move_away(enemy) end
  end,
})`,
  fields: {
    ...PARAMS_FIELD,
    needs_flag: optional(t.id("flag"), "A monster without this flag skips the behaviour."),
    needs_field: optional(t.string(), "So does one in which this field is nil, false or an empty list."),
    think: optional(t.hook(mind, choiceType), "Returns an action, or nothing to let the next behaviour decide."),
    on_wake: optional(reaction, "Runs when the monster has woken, with the `wake` event."),
    on_hurt: optional(reaction, "Runs when the monster has lost health and lives, with the `hurt` event."),
    on_attack: optional(reaction, "Runs when the monster's attack has landed, with the `hit` event."),
    on_kill: optional(reaction, "Runs when the monster has killed, with the `death` event."),
    on_death: optional(reaction, "Runs when the monster dies, with the `death` event."),
  },
});
