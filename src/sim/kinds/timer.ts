import { kind } from "../../schema/definition.ts";
import { optional, required, t } from "../../schema/types.ts";
import { entityType } from "./handles.ts";

export const timerRunType = t.hook(
  { data: t.table(), owner: optional(entityType, "The entity whose `after` started it.") },
  optional(t.integer({ min: 1 }), "Runs it again after this many turns."),
);

export const TIMER = kind({
  name: "timer",
  doc: "Code to run later, under a name by which it can be cancelled, patched or renamed.",
  example: `define.timer("toll", {
  run = function(data, owner)
    message("A bell tolls.")
    return 50
  end,
})`,
  fields: {
    run: required(timerRunType, "Runs when the time is up."),
  },
});
