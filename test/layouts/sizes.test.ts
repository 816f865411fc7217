import fc from "fast-check";
import { expect, test } from "vitest";
import { minimumSize, samples } from "./drawing.ts";
import { cellsOf, column, groups, isOpen, openCells, type Rows } from "./measures.ts";

const maybe = (max: number) => fc.option(fc.nat(max), { nil: undefined });

const OPTIONS = {
  rogue: { layoutoptions1: maybe(3) },
  spiral: { layoutoptions1: maybe(7) },
  maze: { maze_type: maybe(3), layoutoptions1: maybe(1) },
  cave: { cave_type: maybe(3) },
  snake: {},
  onion: { layoutoptions1: maybe(127), layoutoptions2: maybe(12) },
  squarespiral: {},
  wfc: { sample: fc.constantFrom("chambers", "cloisters", "grottoes", "tombs") },
  accretion: { room_size: fc.integer({ min: 6, max: 30 }), caves: maybe(10), hallways: maybe(1), doors: maybe(1) },
};

function strayDoors(rows: Rows) {
  return cellsOf(rows, "D").filter(([x, y]) => {
    const around = [isOpen(rows, x - 1, y), isOpen(rows, x + 1, y), isOpen(rows, x, y - 1), isOpen(rows, x, y + 1)];
    return !["true,true,false,false", "false,false,true,true"].includes(String(around));
  });
}

test.each(Object.entries(OPTIONS))("%s needs no repair at any size, with any options", (layout, options) => {
  const least = minimumSize(layout);
  const side = fc.oneof(fc.integer({ min: least, max: least + 5 }), fc.integer({ min: least, max: 60 }));
  fc.assert(
    fc.property(fc.record<Record<string, number | undefined>>(options), side, side, (params, width, height) => {
      for (const rows of samples(layout, params, width, height, 2)) {
        const picture = rows.join("\n");
        expect(groups(rows, ".D<>").length, picture).toBe(1);
        expect(openCells(rows).length, picture).toBeGreaterThanOrEqual(4);
        expect(strayDoors(rows), picture).toEqual([]);
        expect(cellsOf(rows, "<").length, picture).toBe(cellsOf(rows, ">").length);
        if (layout === "onion" && (params.layoutoptions1 ?? 0) & 16) continue;
        expect(rows[0] + rows[height - 1] + column(rows, 0) + column(rows, width - 1), picture).toMatch(/^#+$/);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each(Object.keys(OPTIONS))("%s draws the same for the same seed, and differently for another", (layout) => {
  const levels = samples(layout, {}, 44, 33);
  expect(samples(layout, {}, 44, 33)).toEqual(levels);
  expect(new Set(levels.map(String)).size).toBeGreaterThan(3);
});
