import { DANGER, DOOR, OCCUPIED, SOLID } from "../../grid/cells.ts";
import { defaulted, optional, t } from "../../schema/types.ts";
import { cellType, toCell } from "../../sim/kinds/cell.ts";
import type { Level } from "../../sim/level.ts";
import { stepsFrom } from "../../sim/space/searches.ts";
import { type ApiMethod, membersOf } from "../binding/declare.ts";
import { cellInside, place } from "./places.ts";

const { method } = membersOf<Level>();
const BARRED = SOLID | DOOR | OCCUPIED;

const WALK = t.record(
  {
    from: place("Where the walk starts. It goes through doors, unless they are locked."),
    min_steps: defaulted(t.integer({ min: 0 }), 0, "The shortest walk."),
    max_steps: optional(t.integer({ min: 0 }), "The longest walk."),
  },
  "Walk",
);

export const CHANCE: Readonly<Record<string, ApiMethod<Level>>> = {
  random_cell: method({
    doc: "A free cell, at random.",
    example: `local cell = level:random_cell({ from = self, max_steps = 6 })`,
    params: { walk: optional(WALK, "Only a safe cell that can be walked to.") },
    returns: optional(cellType, "Nothing if none is free."),
    run(level, { walk }, session) {
      const random = session.random(session.sandbox.callerMod());
      if (walk !== undefined) {
        level.settleDanger();
        const steps = stepsFrom(level, cellInside(level, walk.from));
        const cells = steps
          .within(Number(walk.max_steps ?? Infinity))
          .filter((at) => !level.has(at, BARRED | DANGER) && steps.at(at) >= walk.min_steps);
        session.sandbox.charge(steps.visited >> 2);
        const picked = cells.length === 0 ? undefined : cells[random.int(0, cells.length - 1)];
        return picked === undefined ? undefined : toCell(level.pointOf(picked));
      }
      const area = level.flags.length;
      for (let tries = 0, at = 0; tries < 50 + area; tries++) {
        // Fifty guesses, then a walk from the last, for a level that is nearly all wall.
        at = tries < 50 ? random.int(0, area - 1) : (at + 1) % area;
        if (!level.has(at, BARRED)) return toCell(level.pointOf(at));
        if (tries === 50) session.sandbox.charge(area >> 2);
      }
      return undefined;
    },
  }),
};
