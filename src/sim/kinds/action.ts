import { kind } from "../../schema/definition.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { entityType, PARAMS_FIELD, paramsType } from "./handles.ts";
import { idleField } from "./idle-fields.ts";

const doing = { actor: entityType, params: paramsType };

export const ACTION = kind({
  name: "action",
  doc: "Something new to do with a turn. `act.perform` chooses it.",
  example: `define.action("rest", {
  check = function(actor)
    if actor.hp == actor.max_hp then return "You are not hurt." end
  end,
  perform = function(actor) actor:heal(1) end,
})`,
  fields: {
    ...PARAMS_FIELD,
    time: defaulted(t.number({ min: 0, max: 100 }), 1, "The turns that it takes at normal speed."),
    wind_up: defaulted(
      t.number({ min: 0, max: 100 }),
      0,
      "The turns before it lands, in which it can be interrupted. It also waits until its targets have had as many moves.",
    ),
    check: optional(
      t.hook(doing, optional(t.string(), "A reason refuses the action.")),
      "Says why it cannot be done now. A refusal costs no time.",
    ),
    on_wind_up: optional(
      t.hook(doing),
      "Runs when the wind-up begins: the place to mark cells and warn. Its marks stay until it lands.",
    ),
    on_turn: optional(
      t.hook({ ...doing, turn: required(t.integer(), "1 the first time, then 2, and so on.") }),
      "Runs as each turn of the wind-up begins: the place to count down or to follow a target. Its marks stay too.",
    ),
    on_interrupt: optional(t.hook(doing), "Runs in place of `perform` after `entity:interrupt()`."),
    perform: required(t.hook(doing), "Does it."),
  },
  validate: (action) =>
    action.fields.wind_up > 0
      ? []
      : idleField(action, "on_turn", 'this action has no "wind_up", so its "on_turn" never runs.'),
});
