import { expect, test } from "vitest";
import { controlFor } from "../../editor/forms/controls.ts";

test("a whole number whose doc names every value is a menu, and otherwise a slider", () => {
  const doc = "1 wide, 2 tall. 0 either. Unset: random.";
  const labels = ["either", "wide", "tall"].map((label, value) => ({ label, value: String(value) }));
  expect(controlFor({ type: "integer", min: 0, max: 2, doc })).toEqual({ type: "menu", options: labels });
  expect(controlFor({ type: "integer", min: 0, max: 3, doc })).toEqual({ type: "slider", min: 0, max: 3, step: 1 });
});

test("a sum of powers of two is a set of ticks", () => {
  const options = ["wet", "dark", "cold"].map((label, bit) => ({ label, value: String(2 ** bit) }));
  const doc = "A sum of: 1 wet, 2 dark, 4 cold. 0 is random.";
  expect(controlFor({ type: "integer", min: 0, max: 7, doc })).toEqual({ type: "ticks", options });
});

test("a number with no limits gets a slider round its default", () => {
  expect(controlFor({ type: "number", default: 0.5 })).toEqual({ type: "slider", min: 0, max: 2, step: 0.01 });
  expect(controlFor({ type: "integer", default: -3 })).toEqual({ type: "slider", min: -12, max: 12, step: 1 });
});
