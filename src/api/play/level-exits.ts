import { branchAddress, branchOf } from "../../protocol/plan.ts";
import { optional, required, t } from "../../schema/types.ts";
import { cellType, toCell } from "../../sim/kinds/cell.ts";
import { depthType } from "../../sim/kinds/game.ts";
import type { Level } from "../../sim/level.ts";
import { membersOf } from "../binding/declare.ts";
import { cellInside, place } from "./places.ts";

const { method } = membersOf<Level>();

const exitType = t.record(
  {
    cell: required(cellType, "Where it is."),
    role: required(t.choice("back", "onward", "side"), "Towards the start, further on, or into another branch."),
    branch: optional(t.id("branch"), "Where it leads; nil within a recipe's own chain."),
    depth: required(t.integer(), "The level of that branch."),
  },
  "Exit",
);

export const EXITS = {
  exits: method({
    doc: "Its ways to other levels.",
    example: `for _, exit in ipairs(level:exits()) do print(exit.role, exit.cell.x, exit.cell.y) end`,
    returns: t.list(exitType),
    run: (level) =>
      level.exits.map((exit) => ({
        cell: toCell(exit),
        role: exit.role,
        branch: branchOf(exit.to),
        depth: exit.to.depth,
      })),
  }),
  add_exit: method({
    doc: "Makes a cell a one-way side exit, in place of any exit there. Give it a look with `set_terrain`.",
    example: `level:add_exit({ x = 4, y = 7 }, "base:fortress", 2)`,
    when: "changing",
    params: {
      cell: place("The cell, or an entity on it."),
      branch: required(t.id("branch"), "Where it leads."),
      depth: optional(depthType, "Which of its levels; by default the first."),
    },
    run(level, { cell, branch, depth }) {
      const { x, y } = level.pointOf(cellInside(level, cell));
      const others = level.exits.filter((exit) => exit.x !== x || exit.y !== y);
      level.exits = [...others, { x, y, role: "side", to: branchAddress(branch, depth) }];
    },
  }),
};
