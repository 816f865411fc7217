import { ENGINE_MEASURES } from "../../protocol/measures.ts";
import { kind } from "../../schema/definition.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";

const CELL = { x: required(t.integer(), "The column, from 1."), y: required(t.integer(), "The row, from 1.") };
const POINT = t.record(CELL, "MeasuredCell");
const THING = t.record({ id: required(t.string(), "The full id of its definition."), ...CELL }, "MeasuredThing");

const LEVEL = t.record(
  {
    entry: required(POINT, "Where a player arrives."),
    exit: required(POINT, "The onward exit or, on a last level, where that would be."),
    difficulty: required(t.integer(), "What its monsters and treasure are chosen by."),
    vaults: required(t.list(t.string()), "The full ids of the vaults in it."),
    monsters: required(t.list(THING), "Every monster, packs included."),
    items: required(t.list(THING), "Every item. One in a chest, or on a monster, has its holder's cell."),
    terrains: required(t.map(t.integer()), "How many cells each terrain has, by full id, with secrets shown."),
    ...Object.fromEntries(
      ENGINE_MEASURES.filter(({ id }) => id !== "monsters").map(({ goal }) => [
        goal,
        required(t.number(), "The survey's measure of this name."),
      ]),
    ),
  },
  "MeasuredLevel",
);

export const MEASURE = kind({
  name: "measure",
  doc: "A figure that is taken of a level. Maps and the survey show it, and a recipe's `goal` can ask for it.",
  example: `define.measure("doors", { value = function(grid, level) return grid:count("door") end })`,
  fields: {
    name: optional(t.string(), "What Maps and the survey call it. Unset: its id."),
    share: defaulted(t.boolean(), false, "It is 0 to 1, and is shown in per cent."),
    value: required(
      t.hook({ grid: t.handle("Grid"), level: LEVEL }, t.union(t.number(), t.boolean())),
      "Gives the figure; true is 1 and false 0. The grid is a copy of the finished level, as a layout would see it.",
    ),
  },
});
