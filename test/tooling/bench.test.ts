import { expect, test } from "vitest";
import { formatSummary, geometricMean, summarise } from "../bench/harness/summary.ts";

const row = { name: "a turn", unit: "ms", target: 3 };

test("a row is judged by its median, whatever its worst sample", () => {
  expect(summarise(row, [100, 2, 3, 1, 4])).toMatchObject({ value: 3, spread: [2, 4], met: true });
});

test("a median over the target is a miss", () => {
  expect(summarise(row, [1, 3, 4, 10])).toMatchObject({ value: 3.5, met: false });
});

test("a speed-up under its target is a miss", () => {
  expect([2, 4].map((value) => summarise({ ...row, atLeast: true }, [value]).met)).toEqual([false, true]);
});

test("a row with no samples is an error and never a pass", () => {
  expect(() => summarise(row, [])).toThrow("no samples");
});

test("in a mean of speed-ups, twice as fast and half as fast cancel out", () => {
  expect(geometricMean([2, 0.5])).toBe(1);
  expect(geometricMean([0.1, 0.4, 1.6])).toBeCloseTo(0.4);
});

test("a row's parts are listed under it, in its unit", () => {
  const text = formatSummary(summarise(row, [4], { parts: { sorts: 4, calls: 1.2345 } }), 8);
  expect(text.split("\n").slice(1)).toEqual(["  sorts          4 ms", "  calls       1.23 ms"]);
});
