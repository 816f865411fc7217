import { describe, expect, test } from "vitest";
import { samples } from "./drawing.ts";
import { cellsOf, column, doorsOnRoute, extent, mean, openCells, rooms, route, type Rows } from "./measures.ts";

/** How many times the route winds round the exit. */
function coils(rows: Rows): number {
  const [[exitX, exitY]] = cellsOf(rows, ">");
  const angles = route(rows)
    .slice(0, -1)
    .map(([x, y]) => Math.atan2(y - exitY, x - exitX));
  const turns = angles.slice(1).map((angle, index) => (angle - angles[index]) / (2 * Math.PI));
  return Math.abs(turns.reduce((sum, turn) => sum + turn - Math.round(turn), 0));
}

/** The lengths of the runs of `pattern` in the exit's row, from the left edge up to the exit. */
function runsLeftOfExit(rows: Rows, pattern: RegExp): number[] {
  const [[x, y]] = cellsOf(rows, ">");
  return (rows[y].slice(0, x).match(pattern) ?? []).map((run) => run.length);
}

describe("onion", () => {
  const onions = (layoutoptions1: number, layoutoptions2 = 4) =>
    samples("onion", { layoutoptions1, layoutoptions2 }, 41, 31);

  test.each([1, 2, 5])("has %i rings when asked, and the route passes the one door of each", (rings) => {
    for (const rows of [1, 4, 8, 33, 38].flatMap((options) => onions(options, rings))) {
      expect([rooms(rows).length - 1, cellsOf(rows, "D").length, doorsOnRoute(rows)]).toEqual([rings, rings, rings]);
    }
  });

  test("has at most (shorter side − 2) / 5 rings", () => {
    for (const rows of onions(1, 30)) expect(rooms(rows)).toHaveLength(6);
  });

  test.each([
    [1, { bottom: 2, right: 2 }],
    [4, { bottom: 10, right: 2 }],
    [8, { bottom: 6, right: 6 }],
  ])("with option %i, the walls that reach the bottom and the right are %j", (options, walls) => {
    for (const rows of onions(options)) {
      const count = (line: string) => line.replace(/[.<>]/g, "").length;
      expect({ bottom: count(rows[29]), right: count(column(rows, 39)) }).toEqual(walls);
    }
  });

  test("with no shape bit, picks any of the three shapes", () => {
    const exits = samples("onion", { layoutoptions1: 2, layoutoptions2: 4 }, 41, 31, 20).map((rows) =>
      cellsOf(rows, ">"),
    );
    expect(new Set(exits.map(String)).size).toBe(3);
  });

  test("option 2 puts the doors in a line", () => {
    const inLine = (rows: Rows) => Object.values(extent(cellsOf(rows, "D"))).includes(1);
    expect([3, 6, 10, 35].flatMap((options) => onions(options)).every(inLine)).toBe(true);
    expect(onions(1).some(inLine)).toBe(false);
  });

  test("option 16 leaves out the outer wall", () => {
    for (const rows of onions(17)) expect(rows[0] + column(rows, 0) + column(rows, 40)).not.toContain("#");
  });

  test("option 32 spaces the rings irregularly", () => {
    function unevenness(rows: Rows) {
      const gaps = runsLeftOfExit(rows, /[.<]+(?=[#D])/g);
      return Math.max(...gaps) - Math.min(...gaps);
    }
    expect(Math.max(...onions(1).map(unevenness))).toBeLessThanOrEqual(1);
    expect(mean(onions(33).map(unevenness))).toBeGreaterThan(2);
  });

  test("option 64 is one empty room", () => {
    for (const rows of onions(64)) expect(cellsOf(rows, ".")).toHaveLength(39 * 29);
  });
});

describe("spiral", () => {
  const spirals = (layoutoptions1: number) => samples("spiral", { layoutoptions1 }, 81, 51);

  test("winds from the entry to the exit at the centre, with no short cut", () => {
    for (const rows of [1, 2, 4, 7].flatMap(spirals)) {
      expect(cellsOf(rows, ">")).toEqual([[40, 25]]);
      // A diagonal step passes two cells of the corridor.
      expect(route(rows).length).toBeGreaterThan(0.6 * openCells(rows).length);
    }
  });

  test("option 2 fits a coil every three cells, and without it there are fewer", () => {
    for (const rows of spirals(3)) expect(coils(rows)).toBeGreaterThan(7);
    for (const rows of spirals(1)) expect(coils(rows)).toBeLessThan(6.1);
  });

  test("option 1 spaces the coils evenly, and without it they widen outwards", () => {
    function widening(rows: Rows) {
      const walls = runsLeftOfExit(rows, /(?<=[^#])#+(?=[^#])/g);
      return walls[0] - walls.at(-1)!;
    }
    expect(Math.abs(mean(spirals(5).map(widening)))).toBeLessThan(1);
    expect(mean(spirals(4).map(widening))).toBeGreaterThan(2);
  });

  test("option 4 stretches it to fill the level", () => {
    for (const rows of spirals(3)) expect(extent(openCells(rows)).width).toBeLessThan(51);
    for (const rows of spirals(7)) expect(extent(openCells(rows)).width).toBeGreaterThan(70);
  });
});

describe("squarespiral", () => {
  test("leads from a corner through every room, round and round to the centre", () => {
    for (const rows of samples("squarespiral", {}, 45, 37)) {
      const doors = cellsOf(rows, "D").length;
      expect(String(cellsOf(rows, "<"))).toMatch(/^(1|43),(1|35)$/);
      expect(cellsOf(rows, ">")).toEqual([[22, 18]]);
      expect([doorsOnRoute(rows), rooms(rows).length - 1]).toEqual([doors, doors]);
      expect(coils(rows)).toBeGreaterThan(2.5);
    }
  });
});

describe("snake", () => {
  const snakes = () => samples("snake", {}, 40, 30, 24);

  test("leads from one corner to the opposite, from end to end of every strip", () => {
    for (const rows of snakes()) {
      const doors = cellsOf(rows, "D").length;
      expect(extent(cellsOf(rows, "<>"))).toEqual({ width: 38, height: 28 });
      expect([doorsOnRoute(rows), rooms(rows).length - 1]).toEqual([doors, doors]);
      expect(route(rows).length).toBeGreaterThan(5 * 25);
    }
  });

  test("is sometimes cut into further rooms", () => {
    const longest = snakes().map((rows) => Math.max(...rooms(rows).flatMap((room) => Object.values(extent(room)))));
    expect(longest.filter((length) => length < 28).length).toBeGreaterThan(5);
    expect(longest.filter((length) => length >= 28).length).toBeGreaterThan(5);
  });
});
