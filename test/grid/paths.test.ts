import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Cells, DANGER, OCCUPIED, SOLID } from "../../src/grid/cells.ts";
import { DistanceMap } from "../../src/grid/distance-map.ts";
import { pointAt } from "../../src/grid/geometry.ts";
import { PathFinder } from "../../src/grid/path.ts";
import { cellsOf, randomCells, rowsOf } from "./pictures.ts";

const WIDTH = 12;
const HEIGHT = 9;
const anyCell = fc.nat(WIDTH * HEIGHT - 1);

function adjacent(cells: Cells, one: number, other: number): boolean {
  const [a, b] = [pointAt(cells, one), pointAt(cells, other)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;
}

/** The cheapest costs by brute force, to judge the kernels by. */
function costsFrom(cells: Cells, sources: number[], costOf: (cell: number) => number): number[] {
  const costs = Array.from(cells.flags, (_, cell): number => (sources.includes(cell) ? 0 : Infinity));
  for (let changed = true; changed;) {
    changed = false;
    for (const from of costs.keys()) {
      for (const to of costs.keys()) {
        if (costs[from] + costOf(to) >= costs[to] || !adjacent(cells, from, to)) continue;
        costs[to] = costs[from] + costOf(to);
        changed = true;
      }
    }
  }
  return costs;
}

function route(picture: string): string[] {
  const cells = cellsOf(picture);
  const finder = new PathFinder(cells.width, cells.height);
  const path = finder.find(cells, cells.at("@"), cells.at("k"), SOLID | OCCUPIED, DANGER, Infinity) ?? [];
  return rowsOf(picture).map((row, y) => row.replace(/./g, (at, x) => (path.includes(y * cells.width + x) ? "*" : at)));
}

describe("a path", () => {
  test("looks straight, and may end on a blocked cell", () => {
    expect(route("@......... .......... .......... .........k")).toEqual([
      "@*........",
      "..***.....",
      ".....***..",
      "........**",
    ]);
  });

  test("goes round danger when that is cheap, and through it when it must", () => {
    expect(route("@!!k #..#")).toEqual(["@!!*", "#**#"]);
    expect(route("@!!k ####")).toEqual(["@***", "####"]);
  });

  test("is as cheap as any, from a finder that is used again and again", () => {
    const finder = new PathFinder(WIDTH, HEIGHT);
    fc.assert(
      fc.property(fc.nat(), anyCell, anyCell, (seed, from, to) => {
        const cells = randomCells(seed, WIDTH, HEIGHT, 0.45);
        function costOf(cell: number) {
          if (cell === to) return 1;
          if (cells.flags[cell] & SOLID) return Infinity;
          return cells.flags[cell] & DANGER ? 5 : 1;
        }
        const path = finder.find(cells, from, to, SOLID, DANGER, Infinity);
        expect(path?.reduce((sum, cell) => sum + costOf(cell), 0) ?? Infinity).toBe(
          costsFrom(cells, [from], costOf)[to],
        );
        return (path ?? []).every((cell, index) => adjacent(cells, path![index - 1] ?? from, cell));
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("across open ground visits only its own cells, and gives up at the limit", () => {
    const cells = randomCells(1, 60, 40, 0);
    const finder = new PathFinder(60, 40);
    expect(finder.find(cells, 0, 2399, SOLID, 0, 1000)).toHaveLength(59);
    expect(finder.visited).toBe(59);
    expect(finder.find(cells, 0, 2399, SOLID, 0, 20)).toBeUndefined();
    expect(finder.visited).toBe(20);
  });
});

describe("a distance map", () => {
  test("gives the steps to the nearest goal, whatever it was asked before", () => {
    const map = new DistanceMap(WIDTH, HEIGHT);
    fc.assert(
      fc.property(fc.nat(), fc.array(anyCell, { maxLength: 3 }), fc.array(anyCell), (seed, goals, asked) => {
        const cells = randomCells(seed, WIDTH, HEIGHT, 0.45);
        const costs = costsFrom(cells, goals, (cell) => (cells.flags[cell] & SOLID ? Infinity : 1));
        map.reset(cells, goals, SOLID);
        expect(asked.map((cell) => map.at(cell))).toEqual(
          asked.map((cell) => (costs[cell] < Infinity ? costs[cell] : -1)),
        );
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  test("floods only as far as it is asked", () => {
    const map = new DistanceMap(60, 40);
    map.reset(randomCells(1, 60, 40, 0), [0], SOLID);
    expect(map.at(3)).toBe(3);
    expect(map.visited).toBeLessThanOrEqual(9);
  });
});
