import fc from "fast-check";
import { expect, test } from "vitest";
import { type Cells, OPAQUE } from "../../src/grid/cells.ts";
import { pointAt } from "../../src/grid/geometry.ts";
import { lineCells } from "../../src/grid/line.ts";
import { fieldOfView, lineOfSight, withinRadius } from "../../src/grid/sight.ts";
import { cellsOf, randomCells, rowsOf } from "./pictures.ts";

function visible(cells: Cells, from: number, radius: number): Set<number> {
  const out = new Int32Array(2 * cells.flags.length + 8);
  const { x, y } = pointAt(cells, from);
  const count = fieldOfView(cells, x, y, radius, out);
  expect(count).toBeLessThanOrEqual(out.length);
  return new Set(out.subarray(0, count));
}

/** The picture with `?` for what `@` cannot see. */
function view(picture: string, radius: number): string[] {
  const cells = cellsOf(picture);
  const seen = visible(cells, cells.at("@"), radius);
  return rowsOf(picture).map((row, y) => row.replace(/./g, (cell, x) => (seen.has(y * cells.width + x) ? cell : "?")));
}

test("a room shows all of its walls, and nothing behind a closed door", () => {
  const picture = `
    ######..
    #@...D..
    #....#..
    ######..`;
  expect(view(picture, 20)).toEqual(["######??", "#@...D??", "#....#??", "######??"]);
});

test("a pillar casts a shadow that widens", () => {
  const picture = `
    .......
    @#.....
    .......`;
  expect(view(picture, 20)).toEqual(["...????", "@#?????", "...????"]);
});

test("sight ends at a round edge", () => {
  expect(view("@.... ..... ..... .....", 3)).toEqual(["@...?", "....?", "...??", "..???"]);
  expect(view("@. ..", 0)).toEqual(["@?", "??"]);
});

test("line of sight is symmetric, and agrees with the field of view on every cell that is not opaque", () => {
  const side = fc.integer({ min: 1, max: 18 });
  const level = fc.tuple(fc.nat(), side, side, fc.constantFrom(0.05, 0.15, 0.35));
  fc.assert(
    fc.property(level, fc.integer({ min: 1, max: 25 }), (made, radius) => {
      const cells = randomCells(...made);
      const clear = [...cells.flags.keys()].filter((cell) => (cells.flags[cell] & OPAQUE) === 0);
      return clear.every((from) => {
        const seen = visible(cells, from, radius);
        const a = pointAt(cells, from);
        return clear.every((to) => {
          const b = pointAt(cells, to);
          const sees = lineOfSight(cells, a.x, a.y, b.x, b.y);
          const near = withinRadius(b.x - a.x, b.y - a.y, radius);
          return sees === lineOfSight(cells, b.x, b.y, a.x, a.y) && seen.has(to) === (sees && near);
        });
      });
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a line takes single steps, and is the same from either end", () => {
  const end = fc.integer({ min: 0, max: 30 });
  fc.assert(
    fc.property(end, end, end, end, (x0, y0, x1, y1) => {
      const line = lineCells(x0, y0, x1, y1);
      expect(line[0]).toEqual({ x: x0, y: y0 });
      expect(line).toEqual(lineCells(x1, y1, x0, y0).toReversed());
      for (const [index, { x, y }] of line.slice(1).entries()) {
        expect(Math.max(Math.abs(x - line[index].x), Math.abs(y - line[index].y))).toBe(1);
      }
    }),
    { seed: 2 },
  );
});
