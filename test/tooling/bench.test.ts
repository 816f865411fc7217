import { expect, test } from "vitest";
import { summarise } from "../bench/harness/summary.ts";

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
