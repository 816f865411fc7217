import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as functions from "../../src/grid/portable-math.ts";

const portable = { ...functions };
const NAMES = ["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow"] as const;
const EDGES = [0, -0, 1, -1, 2, -3, 0.5, Infinity, -Infinity, NaN, 5e-324, 1e308];

function results(name: (typeof NAMES)[number], x: number, y: number): [number, number] {
  return name === "pow" || name === "atan2"
    ? [portable[name](x, y), Math[name](x, y)]
    : [portable[name](x), Math[name](x)];
}

test.each(NAMES)("%s is within a few last places of the engine's own", (name) => {
  const number = fc.oneof(
    fc.double(),
    fc.constantFrom(...EDGES),
    fc.integer({ min: -3e7, max: 3e7 }).map((n) => n / 1e6),
  );
  const property = fc.property(number, number, (x, y) => {
    fc.pre(name !== "pow" || Math.abs(x) !== 1);
    const [actual, expected] = results(name, x, y);
    return (
      Object.is(actual, expected) ||
      (actual !== expected && Math.abs(actual - expected) <= Math.abs(expected) * 1e-15 + 1e-323)
    );
  });
  expect(fc.check(property, { seed: 1, numRuns: 3000 }).counterexample).toBeNull();
});

test("powers and logarithms that a number can hold are exact", () => {
  for (let n = -20; n <= 22; n++)
    expect([portable.pow(10, n), portable.log(Number(`1e${n}`), 10)]).toEqual([Number(`1e${n}`), n]);
  expect([portable.pow(3, 33), portable.pow(-2, 3), portable.pow(2, -1074)]).toEqual([5559060566555523, -8, 5e-324]);
  expect([portable.pow(1, NaN), portable.pow(-1, Infinity)]).toEqual([1, 1]);
});

test("the bits never change, because saved games replay through them", () => {
  const values = NAMES.flatMap((name) =>
    Array.from({ length: 500 }, (_, n) => results(name, (n * n * n) / 7e4, n / 70 - 3)[0]),
  );
  expect(createHash("sha256").update(values.join()).digest("hex").slice(0, 16)).toMatchInlineSnapshot(
    `"023b48cf839586fd"`,
  );
});
