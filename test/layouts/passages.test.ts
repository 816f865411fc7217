import { describe, expect, test } from "vitest";
import { samples } from "./drawing.ts";
import {
  type Cell,
  cellsOf,
  deadEnds,
  extent,
  groups,
  isOpen,
  loops,
  mean,
  openCells,
  openShare,
  ORTHOGONAL,
  rooms,
  type Rows,
  shareInSquares,
} from "./measures.ts";

const inSquares = (side: number) => (rows: Rows) => shareInSquares(rows, ".D", side);

describe("maze", () => {
  const mazes = (maze_type: number) => samples("maze", { maze_type }, 50, 36);

  test("type 3 has exactly one route between two cells, even by diagonal steps", () => {
    for (const rows of [...mazes(3), ...samples("maze", { layoutoptions1: 1 }, 21, 15)]) {
      expect(loops(rows)).toBe(0);
      const gaps = openCells(rows).filter(([x, y]) =>
        [-1, 1].some((dx) => isOpen(rows, x + dx, y + 1) && !isOpen(rows, x + dx, y) && !isOpen(rows, x, y + 1)),
      );
      expect(gaps).toEqual([]);
    }
  });

  test("type 2 has loops, and a fraction of the dead ends of type 3", () => {
    for (const rows of mazes(2)) expect(loops(rows)).toBeGreaterThan(30);
    expect(Math.max(...mazes(2).map(deadEnds))).toBeLessThan(Math.min(...mazes(3).map(deadEnds)) / 6);
  });

  test("type 0 is mostly open, type 1 has some larger spaces, and the others none", () => {
    const [open, sparse, braided, closed] = [0, 1, 2, 3].map((type) => mean(mazes(type).map(inSquares(3))));
    expect(open).toBeGreaterThan(0.7);
    expect(sparse).toBeGreaterThan(0.2);
    expect(sparse).toBeLessThan(0.6);
    expect([braided, closed]).toEqual([0, 0]);
  });

  test.each([0, 1, 2, 3])("type %i has thin walls", (type) => {
    const inside = (rows: Rows) => rows.slice(1, -1).map((row) => row.slice(1, -1));
    expect(mean(mazes(type).map((rows) => shareInSquares(inside(rows), "#", 2)))).toBeLessThan(0.25);
  });
});

test.each(["maze", "spiral"])("about half of the levels of a %s get doors", (layout) => {
  const doored = samples(layout, {}, 31, 25, 60).filter((rows) => cellsOf(rows, "D").length > 0);
  expect(doored.length).toBeGreaterThan(18);
  expect(doored.length).toBeLessThan(42);
});

describe("cave", () => {
  const caves = (cave_type: number) => samples("cave", { cave_type }, 60, 40);

  test.each([
    [0, 0.25, 0.45],
    [1, 0.4, 0.5],
    [2, 0.48, 0.62],
    [3, 0.48, 0.62],
  ])("type %i is between %d and %d open, at any usual size", (cave_type, least, most) => {
    for (const [width, height] of [
      [40, 25],
      [80, 50],
    ]) {
      const share = mean(samples("cave", { cave_type }, width, height).map(openShare));
      expect(share).toBeGreaterThan(least);
      expect(share).toBeLessThan(most);
    }
  });

  test("types 0 and 1 are corridors one or two cells wide, type 2 chambers, and type 3 wide halls", () => {
    const wide = (type: number, side: number) => mean(caves(type).map(inSquares(side)));
    expect(wide(0, 3)).toBeLessThan(0.1);
    expect(wide(1, 3)).toBeLessThan(0.3);
    expect(wide(2, 3)).toBeGreaterThan(0.75);
    expect(wide(2, 7)).toBeLessThan(0.3);
    expect(wide(3, 7)).toBeGreaterThan(0.5);
  });

  test("type 0 is full of dead ends, where type 1 curves back into itself", () => {
    expect(mean(caves(0).map(deadEnds))).toBeGreaterThan(1.5 * mean(caves(1).map(deadEnds)));
  });

  test("type 2 has more islands of rock than type 3", () => {
    const islands = (rows: Rows) => groups(rows, "#", true).filter((rock) => rock.length < 25).length;
    expect(mean(caves(2).map(islands))).toBeGreaterThan(2 * mean(caves(3).map(islands)));
  });
});

describe("rogue", () => {
  /** Each space between doors without its corridors, which are one cell wide. */
  function chambers(rows: Rows): Cell[][] {
    const inBlock = ([x, y]: Cell) =>
      [-1, 1].some((dx) =>
        [-1, 1].some((dy) => isOpen(rows, x + dx, y) && isOpen(rows, x, y + dy) && isOpen(rows, x + dx, y + dy)),
      );
    return rooms(rows)
      .map((room) => room.filter(inBlock))
      .filter((room) => room.length > 0);
  }

  function roundShare(params: object): number {
    const found = samples("rogue", params, 70, 45, 12).flatMap(chambers);
    return found.filter((room) => room.length < extent(room).width * extent(room).height).length / found.length;
  }

  test("has 6 to 15 rooms at usual sizes, and more with area", () => {
    for (const side of [30, 50, 70]) {
      for (const rows of samples("rogue", {}, side, side, 12)) {
        expect(chambers(rows).length).toBeGreaterThanOrEqual(6);
        expect(chambers(rows).length).toBeLessThanOrEqual(15);
      }
    }
    expect(chambers(samples("rogue", {}, 150, 150, 1)[0]).length).toBeGreaterThan(50);
  });

  test("option 1 makes rooms rectangular and option 2 round, and otherwise a third are round", () => {
    expect(roundShare({ layoutoptions1: 1 })).toBe(0);
    expect(roundShare({ layoutoptions1: 2 })).toBeGreaterThan(0.97);
    expect(Math.abs(roundShare({}) - 1 / 3)).toBeLessThan(0.12);
  });

  test("has corridors that lead somewhere, with a door where they meet a room", () => {
    for (const rows of samples("rogue", { layoutoptions1: 1 }, 70, 45, 12)) {
      expect(deadEnds(rows)).toBe(0);
      for (const [x, y] of chambers(rows).flat()) {
        for (const [dx, dy] of ORTHOGONAL) {
          // A corridor of two cells has one door, not two in a row.
          const isBareCorridor =
            rows[y + dy][x + dx] === "." &&
            !isOpen(rows, x + dx + dy, y + dy + dx) &&
            !isOpen(rows, x + dx - dy, y + dy - dx);
          if (isBareCorridor) expect(rows[y + 2 * dy][x + 2 * dx]).toBe("D");
        }
      }
    }
  });
});
