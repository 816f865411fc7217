import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { connect } from "../../src/grid/carving/connect.ts";
import { braid, deadEnds, prune } from "../../src/grid/carving/dead-ends.ts";
import { distancesFrom, farthest } from "../../src/grid/carving/distances.ts";
import { addDoors } from "../../src/grid/carving/doors.ts";
import { Pen } from "../../src/grid/carving/pen.ts";
import { cull, findRegions, listRegions } from "../../src/grid/carving/regions.ts";
import { scatter } from "../../src/grid/carving/scatter.ts";
import { DOORWAY, FLOOR, Sketch } from "../../src/grid/sketch.ts";
import { drawn, randomOf, rowsOf, sketchOf } from "./pictures.ts";

function after(picture: string, change: (sketch: Sketch) => unknown): string {
  const sketch = sketchOf(picture);
  change(sketch);
  return drawn(sketch).join(" ");
}

describe("regions", () => {
  test("are joined through doors, but not across corners or from one row's end to the next", () => {
    expect(findRegions(sketchOf(".D.#. .##.#")).sizes).toEqual([4, 1, 1]);
  });

  test("are listed largest first, with their bounds", () => {
    expect(listRegions(sketchOf(".##. ##.."))).toEqual([
      { x: 3, y: 0, size: 3, rect: { x: 2, y: 0, width: 2, height: 2 } },
      { x: 0, y: 0, size: 1, rect: { x: 0, y: 0, width: 1, height: 1 } },
    ]);
  });

  test("are culled when small, but for the largest and the protected", () => {
    expect(after(".#,#...#..", (sketch) => cull(sketch, 5))).toBe("##,#...###");
  });
});

test("distances go round walls in orthogonal steps, and not through what is closed", () => {
  const sketch = sketchOf(".#. .D.");
  expect([...distancesFrom(sketch, [0])]).toEqual([0, -1, 4, 1, 2, 3]);
  expect(farthest(distancesFrom(sketch, [0]))).toBe(2);
  expect([...distancesFrom(sketch, [0], Uint8Array.of(0, 0, 0, 0, 1, 0))]).toEqual([0, -1, -1, 1, -1, -1]);
});

describe("connect", () => {
  test("digs the shortest tunnel", () => {
    expect(after("####### #.###.# #.##..# #######", connect)).toBe("####### #.###.# #.....# #######");
  });

  test("goes round protected cells, and leaves a protected cell sealed", () => {
    expect(after("####### #.X.X,# ####XX# #######", connect)).toBe("####### #.X.X,# #...XX# #######");
  });

  test("says when it cannot, and digs the border only where there is none", () => {
    const sketch = sketchOf("##### #.X.# #####");
    expect(connect(sketch)).toBe(false);
    expect(drawn(sketch)).toEqual(rowsOf("##### #.X.# #####"));
    sketch.borderless = true;
    expect(connect(sketch)).toBe(true);
    expect(findRegions(sketch).sizes).toEqual([5]);
  });

  test("adds loops when asked", () => {
    const corners = "####### #.###.# ####### ####### ####### #.###.# #######";
    const ends = [0, 1].map((loops) => {
      const sketch = sketchOf(corners);
      connect(sketch, FLOOR, { random: randomOf(1), loops });
      return deadEnds(sketch).length;
    });
    expect(ends).toEqual([2, 0]);
  });

  test("makes one region of any scatter, and walls nothing up", () => {
    const side = fc.integer({ min: 3, max: 40 });
    fc.assert(
      fc.property(fc.nat(), side, side, fc.constantFrom(0.02, 0.2, 0.5), (seed, width, height, chance) => {
        const sketch = new Sketch(width, height);
        const random = randomOf(seed);
        scatter(new Pen(sketch, FLOOR), sketch.interior, chance, undefined, random);
        const before = sketch.cells.slice();
        expect(connect(sketch, FLOOR, { random, loops: seed % 2 })).toBe(true);
        expect(findRegions(sketch).sizes.length).toBeLessThanOrEqual(1);
        return before.every((paint, cell) => paint !== FLOOR || sketch.isOpen(cell));
      }),
      { seed: 1 },
    );
  });
});

describe("dead ends", () => {
  test("are braided into loops, but not through protected wall", () => {
    const random = randomOf(1);
    expect(after("##### #.#.# #.#.# #...# #####", (sketch) => braid(sketch, 1, random))).toBe(
      "##### #...# #.#.# #...# #####",
    );
    expect(after("##### #.X.# #.#.# #...# #####", (sketch) => braid(sketch, 1, random))).toContain("#.X.#");
  });

  test("are pruned by a depth, and never past the exit", () => {
    const picture = "######## #......# #..##### ########";
    expect(after(picture, (sketch) => prune(sketch, 1))).toContain("#.....##");
    expect(after(picture, (sketch) => prune(sketch, Infinity))).toContain("#..##### #..#####");
    expect(after(picture, (sketch) => prune(Object.assign(sketch, { exit: { x: 4, y: 1 } }), 9))).toContain("#....###");
  });
});

describe("doors", () => {
  function doored(picture: string, where: "rooms" | "gaps"): string {
    return after(picture, (sketch) =>
      addDoors(new Pen(sketch, DOORWAY), sketch.bounds, { chance: 1, where }, randomOf(1)),
    );
  }

  test("stand where a corridor meets a room, or in any gap, and never two in a row", () => {
    expect(doored("......... ..#####..", "rooms")).toBe("..D...D.. ..#####..");
    expect(doored("......... ..#####..", "gaps")).toBe("..D.D.D.. ..#####..");
    expect(doored("...... ..##..", "rooms")).toBe("..D... ..##..");
  });

  test("keep off protected cells", () => {
    expect(doored("..,.. ..#..", "rooms")).toBe("..,.. ..#..");
  });
});
