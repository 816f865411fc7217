import { runAutomaton } from "../../grid/carving/automaton.ts";
import { growMaze } from "../../grid/carving/maze.ts";
import { paintNoise } from "../../grid/carving/noise.ts";
import { scatter } from "../../grid/carving/scatter.ts";
import { walk } from "../../grid/carving/walk.ts";
import { clip } from "../../grid/geometry.ts";
import { Several } from "../../lua/values.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { CELL, CHANGED, INSIDE, options, PAINT, pointFromLua, rectFromLua, share, WIDTH } from "./arguments.ts";
import { bill, billedArea, COST, drawWith, type GridMethods, method, paintOf } from "./operation.ts";

const OVER = optional(t.string(), "Only cells with this paint are painted.");
const NEIGHBOURS = t.list(t.integer({ min: 0, max: 8 }));
/** Setting up simplex noise takes as long as scanning this many cells. */
const NOISE_SET_UP = 2000;

export const PATTERNS: GridMethods = {
  scatter: method({
    doc: "Paints each cell by chance.",
    example: `grid:scatter("wall", 0.05, { over = "floor" })`,
    params: {
      paint: PAINT,
      chance: required(t.number({ min: 0, max: 1 }), "For each cell."),
      options: options("ScatterOptions", { over: OVER, rect: INSIDE }),
    },
    returns: CHANGED,
    run(grid, { paint, chance, options: { over, rect } }, session) {
      const area = billedArea(session, grid, rect, grid.sketch.interior, COST.scan);
      const under = over === undefined ? undefined : paintOf(session, grid, over);
      return drawWith(session, grid, paint, (pen) => scatter(pen, area, chance, under, grid.random));
    },
  }),
  noise: method({
    doc: "Paints smooth patches, such as lakes or groves.",
    example: `grid:noise("floor", 0.55, { scale = 12, octaves = 2 })`,
    params: {
      paint: PAINT,
      share: required(t.number({ min: 0, max: 1 }), "How much of the area the patches cover."),
      options: options("NoiseOptions", {
        scale: defaulted(t.number({ min: 1, max: 10_000 }), 12, "About how many cells lie between two patches."),
        octaves: defaulted(t.integer({ min: 1, max: 6 }), 1, "Each after the first makes the edges rougher."),
        over: OVER,
        rect: INSIDE,
      }),
    },
    returns: CHANGED,
    run(grid, { paint, share: covered, options: { scale, octaves, over, rect } }, session) {
      bill(session, NOISE_SET_UP, COST.scan);
      const area = billedArea(session, grid, rect, grid.sketch.interior, 2 * COST.flood * octaves);
      const under = over === undefined ? undefined : paintOf(session, grid, over);
      const noise = { scale, octaves, share: covered, over: under };
      return drawWith(session, grid, paint, (pen) => paintNoise(pen, area, noise, grid.random));
    },
  }),
  automaton: method({
    doc: "Runs a cellular automaton. By default a cell follows most of its neighbours, which rounds off shapes.",
    example: `grid:automaton({ passes = 4 })`,
    params: {
      options: options("AutomatonOptions", {
        passes: defaulted(t.integer({ min: 0, max: 1000 }), 1, "How many generations."),
        birth: defaulted(NEIGHBOURS, [5, 6, 7, 8], "With how many live neighbours a dead cell comes alive."),
        survival: defaulted(NEIGHBOURS, [4, 5, 6, 7, 8], "With how many a live cell stays alive."),
        alive: defaulted(t.string(), "wall", "The paint of live cells."),
        dead: defaulted(t.string(), "floor", "The paint of dead cells. Any other counts as dead, and never changes."),
        rect: INSIDE,
      }),
    },
    run(grid, { options: { passes, birth, survival, alive, dead, rect } }, session) {
      const area = billedArea(session, grid, rect, grid.sketch.interior, COST.scan * (passes + 1));
      const rule = { birth, survival, alive: paintOf(session, grid, alive), dead: paintOf(session, grid, dead) };
      runAutomaton(grid.sketch, area, rule, passes);
    },
  }),
  maze: method({
    doc: "Grows thin lines that branch but never touch, from what has the paint already: floor in rock, or wall in a room.",
    example: `grid:maze("floor", { turn = 0.5 })`,
    params: {
      paint: PAINT,
      options: options("MazeOptions", {
        turn: share(0.3, "The chance that a line turns where it could go straight on."),
        branch: share(0.05, "The chance, at each cell, of going on from somewhere else. High gives many short lines."),
        share: share(1, "It stops once it has painted this much of the area. About half is the most that fits."),
        rect: INSIDE,
      }),
    },
    returns: CHANGED,
    run(grid, { paint, options: maze }, session) {
      const area = billedArea(session, grid, maze.rect, grid.sketch.interior, COST.search);
      return drawWith(session, grid, paint, (pen) => growMaze(pen, area, maze, grid.random));
    },
  }),
  walk: method({
    doc: "Paints a random walk from a cell.",
    example: `local dug, x, y = grid:walk(20, 10, "floor", { steps = 200, turn = 0.5 })`,
    params: {
      ...CELL,
      paint: PAINT,
      options: options("WalkOptions", {
        steps: defaulted(t.integer({ min: 0, max: 10_000_000 }), 100, "The most steps that it takes."),
        turn: share(0.5, "The chance of a turn at each step."),
        width: WIDTH,
        stop: defaulted(t.boolean(), false, "It ends where it runs into its own paint, as a tunnel joins another."),
        rect: INSIDE,
      }),
    },
    returns: [CHANGED, required(t.integer(), "The column where it ended."), required(t.integer(), "The row.")],
    run(grid, { x, y, paint, options: gait }, session) {
      const area = gait.rect === undefined ? grid.sketch.interior : clip(rectFromLua(gait.rect), grid.sketch);
      bill(session, gait.steps + 1, COST.flood + gait.width * gait.width * COST.paint);
      let end = pointFromLua({ x, y });
      const changed = drawWith(session, grid, paint, (pen) => {
        if (area.width > 0 && area.height > 0) end = walk(pen, end, area, gait, grid.random);
      });
      return new Several([changed, end.x + 1, end.y + 1]);
    },
  }),
};
