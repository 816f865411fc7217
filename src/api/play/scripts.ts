import { defaulted, optional, required, t } from "../../schema/types.ts";
import { actionType, entityType } from "../../sim/kinds/handles.ts";
import { type ApiFunction, apiFunction, optionalRecord } from "../binding/declare.ts";
import { place, toPoint } from "./places.ts";

const condition = required(
  t.hook({ self: entityType }, optional(t.any(), "Whether it holds.")),
  "It is asked once on each go.",
);

/** What a behaviour's `script` waits with. */
export const SCRIPT_FUNCTIONS: readonly ApiFunction[] = [
  apiFunction({
    name: "perform",
    doc: "In a script: takes this go with an action, and goes on at the next. With no action, or one that is refused, the next behaviour decides this go.",
    example: `if not perform(act.move(1, 0)) then print("blocked") end`,
    params: { action: optional(actionType, "What to do.") },
    returns: [
      required(t.boolean(), "Whether it was done."),
      optional(t.string(), "Why it was refused or interrupted."),
    ],
    waits: true,
    run: ({ action }, session) => session.scripts.request("perform", { type: "perform", action }),
  }),
  apiFunction({
    name: "walk_to",
    doc: "In a script: takes a step on each go until it is at a place, or beside a monster or a solid cell.",
    example: `walk_to({ x = 4, y = 7 })`,
    params: {
      target: place("Where to. An entity is followed."),
      options: optionalRecord("WalkOptions", "More about it.", {
        within: defaulted(t.integer({ min: 0, max: 10_000 }), 0, "It is there once it is this many steps away."),
      }),
    },
    returns: required(t.boolean(), "False if there is no way, the target has gone, or it was held up for ten goes."),
    waits: true,
    run: ({ target, options }, session) =>
      session.scripts.request("walk_to", {
        type: "walk",
        target: toPoint(target),
        within: options?.within ?? 0,
        heldUp: 0,
      }),
  }),
  apiFunction({
    name: "wait_until",
    doc: "In a script: lets the next behaviour decide each go until a condition holds.",
    example: `wait_until(function() return self.hp < self.max_hp / 2 end)`,
    params: { condition },
    waits: true,
    run: (args, session) => session.scripts.request("wait_until", { type: "until", condition: args.condition.fn }),
  }),
  apiFunction({
    name: "give_up_when",
    doc: "In a script: runs a part of it, and leaves that part wherever it waits as soon as a condition holds.",
    example: `give_up_when(function() return self:nearest({ enemy = true }) end, function()
  walk_to({ x = 4, y = 7 })
end)`,
    params: { condition, body: required(t.hook({ self: entityType }), "The part.") },
    returns: required(t.boolean(), "True if the part ran to its end, and false if it was given up."),
    waits: true,
    run: (args, session) =>
      session.scripts.request("give_up_when", { type: "try", condition: args.condition.fn, body: args.body.fn }),
  }),
];
