import fc from "fast-check";
import { expect, test } from "vitest";
import { growMaze } from "../../src/grid/carving/maze.ts";
import { partition } from "../../src/grid/carving/partition.ts";
import { Pen } from "../../src/grid/carving/pen.ts";
import { findRegions } from "../../src/grid/carving/regions.ts";
import { stroke } from "../../src/grid/carving/stroke.ts";
import { walk } from "../../src/grid/carving/walk.ts";
import { FLOOR, Sketch, WALL } from "../../src/grid/sketch.ts";
import { randomOf } from "./pictures.ts";

const side = fc.integer({ min: 3, max: 30 });
const share = fc.double({ min: 0, max: 1, noNaN: true });

test("walls grown in a room never cut it apart", () => {
  fc.assert(
    fc.property(fc.nat(), side, side, share, share, (seed, width, height, turn, branch) => {
      const sketch = new Sketch(width, height);
      new Pen(sketch, FLOOR).fill(sketch.interior);
      growMaze(new Pen(sketch, WALL), sketch.interior, { turn, branch, share: 1 }, randomOf(seed));
      expect(findRegions(sketch).sizes).toHaveLength(1);
    }),
    { seed: 1 },
  );
});

test("a stroke through any points can be walked from end to end", () => {
  const coordinate = fc.double({ min: 0, max: 29, noNaN: true });
  fc.assert(
    fc.property(fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 1 }), (points) => {
      const sketch = new Sketch(30, 30);
      stroke(new Pen(sketch, FLOOR), points, 1);
      expect(findRegions(sketch).sizes).toHaveLength(1);
      return points.every(({ x, y }) => sketch.isOpenAt(Math.round(x), Math.round(y)));
    }),
    { seed: 2 },
  );
});

test("a walk of any width that stops at a tunnel has joined it", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 4 }), (seed, width) => {
      const sketch = new Sketch(21, 21);
      new Pen(sketch, FLOOR).outline(sketch.bounds);
      const gait = { steps: 50, turn: 0, width, stop: true };
      walk(new Pen(sketch, FLOOR), { x: 10, y: 10 }, sketch.bounds, gait, randomOf(seed));
      expect(findRegions(sketch).sizes).toHaveLength(1);
      expect(findRegions(sketch).sizes[0]).toBeLessThanOrEqual(80 + 12 * width);
    }),
    { seed: 3, numRuns: 60 },
  );
});

test("a partition covers each cell once, with as many plots as fit and none too small", () => {
  fc.assert(
    fc.property(fc.nat(), side, side, fc.integer({ min: 1, max: 40 }), (seed, width, height, count) => {
      const sketch = new Sketch(width, height);
      const pen = new Pen(sketch, FLOOR);
      const plots = partition(sketch.bounds, count, { width: 3, height: 2 }, randomOf(seed));
      for (const plot of plots) pen.fill(plot);
      expect(pen.changed).toBe(width * height);
      expect(plots.reduce((sum, plot) => sum + plot.width * plot.height, 0)).toBe(width * height);
      expect(plots.filter((plot) => plot.width < 3 || plot.height < 2)).toEqual([]);
      return (
        plots.length === count || (plots.length < count && plots.every((plot) => plot.width < 6 && plot.height < 4))
      );
    }),
    { seed: 4 },
  );
});
