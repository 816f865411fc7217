import { expect, test } from "vitest";
import { spread } from "../../src/grid/spread.ts";
import { cellsOf } from "./pictures.ts";

function after(picture: string, steps: number, rate: number, decay: number, floor: number): number[] {
  const cells = cellsOf(picture);
  const values = new Float32Array(cells.flags.length);
  values[cells.at("@")] = 64;
  for (let step = 0; step < steps; step++) spread(cells, values, rate, decay, floor);
  return [...values];
}

test("a value spreads one cell a step, alike in every direction", () => {
  expect(after("..... ..@.. .....", 1, 0.5, 0, 0)).toEqual([0, 4, 4, 4, 0, 0, 4, 32, 4, 0, 0, 4, 4, 4, 0]);
});

test("walls and closed doors hold it in, and nothing is lost", () => {
  const values = after(".#@.D.", 200, 0.8, 0, 0);
  expect(values.map(Math.round)).toEqual([0, 0, 32, 32, 0, 0]);
});

test("it does not wrap from one row to the next", () => {
  expect(after("..@ ...", 1, 1, 0, 0)[3]).toBe(0);
});

test("it decays, and what is under the floor is gone", () => {
  expect(after("@.", 1, 0.5, 0.5, 3)).toEqual([30, 0]);
});
