import { connect } from "../../grid/carving/connect.ts";
import { braid, prune } from "../../grid/carving/dead-ends.ts";
import { addDoors } from "../../grid/carving/doors.ts";
import { cull } from "../../grid/carving/regions.ts";
import { removeStrayDoors } from "../../levels/geometry/repair.ts";
import { Mistake } from "../../protocol/problem.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { CHANGED, INSIDE, options, share } from "./arguments.ts";
import { bill, billedArea, COST, drawWith, type GridMethods, method, paintOf } from "./operation.ts";

export const PASSAGES: GridMethods = {
  connect: method({
    doc: "Joins all open regions with short tunnels, through nothing that is protected.",
    example: `grid:connect({ loops = 0.2 })`,
    params: {
      options: options("ConnectOptions", {
        paint: defaulted(t.string(), "floor", "What the tunnels are painted with, such as a bridge."),
        loops: share(0, "The chance of a further tunnel between two neighbours that are joined by way of others."),
        doorways: defaulted(t.boolean(), false, "Prefers tunnels that have a place for a door at each end."),
      }),
    },
    returns: required(t.boolean(), "False if protected cells keep some regions apart."),
    run(grid, { options: { paint, loops, doorways } }, session) {
      const { sketch, random } = grid;
      const index = paintOf(session, grid, paint);
      if (sketch.solidPaints[index] === 1) throw new Mistake(`"${paint}" is solid. Paint tunnels with something open.`);
      bill(session, sketch.cells.length, doorways ? 2 * COST.search : COST.search);
      return connect(sketch, index, { random, loops, doorways });
    },
  }),
  doors: method({
    doc: "Puts doors on floor that lies in a gap in a wall, never two in a row.",
    example: `grid:doors({ where = "rooms", chance = 0.8 })`,
    params: {
      options: options("DoorOptions", {
        chance: share(1, "For each place where one fits."),
        where: defaulted(t.choice("rooms", "gaps"), "rooms", "Only where a room begins, or in corridors too."),
        paint: defaulted(t.string(), "door", "What a door is painted with."),
        rect: INSIDE,
      }),
    },
    returns: CHANGED,
    run(grid, { options: doors }, session) {
      const area = billedArea(session, grid, doors.rect, grid.sketch.interior, COST.flood);
      bill(session, grid.sketch.cells.length / 100 + grid.sketch.placements.length, COST.scan);
      return drawWith(session, grid, doors.paint, (pen) => addDoors(pen, area, doors, grid.random));
    },
  }),
  tidy_doors: method({
    doc: "Turns doors that stand in no gap in a wall into floor, as the engine does at the end.",
    example: `grid:tidy_doors()`,
    run({ sketch }, _, session) {
      bill(session, sketch.cells.length + sketch.placements.length, COST.scan);
      removeStrayDoors(session.content, sketch);
    },
  }),
  braid: method({
    doc: "Turns dead ends into loops, where one wall parts them from another passage.",
    example: `grid:braid(0.5)`,
    params: { chance: share(1, "For each dead end.") },
    run(grid, { chance }, session) {
      bill(session, grid.sketch.cells.length, COST.flood);
      braid(grid.sketch, chance, grid.random);
    },
  }),
  prune: method({
    doc: "Walls up dead ends, as far as the entry, the exit, or what is placed or protected.",
    example: `grid:prune(3)`,
    params: { depth: optional(t.integer({ min: 0 }), "How many cells each loses at most. Unset: all of them.") },
    run(grid, { depth = Infinity }, session) {
      bill(session, grid.sketch.cells.length + grid.sketch.placements.length, COST.flood);
      prune(grid.sketch, Number(depth));
    },
  }),
  cull: method({
    doc: "Walls up small open regions, unless they hold the entry, the exit, or something placed or protected.",
    example: `grid:cull(10)`,
    params: { size: required(t.integer({ min: 0 }), "A region with fewer cells goes. The largest always stays.") },
    run(grid, { size }, session) {
      bill(session, grid.sketch.cells.length + grid.sketch.placements.length, COST.flood);
      cull(grid.sketch, Number(size));
    },
  }),
};
