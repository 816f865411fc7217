import { expect, test } from "vitest";
import { controlFor } from "../../editor/forms/controls.ts";
import type { Schema } from "../../src/protocol/schema.ts";

const keyControl = (schema: Schema) => controlFor(schema, { isFileKey: true });

test("a whole number whose doc names every value is a menu, and otherwise a slider", () => {
  const doc = "1 wide, 2 tall. 0 either. Unset: random.";
  const labels = ["either", "wide", "tall"].map((label, value) => ({ label, value: String(value) }));
  expect(keyControl({ type: "integer", min: 0, max: 2, doc })).toEqual({ type: "menu", options: labels });
  expect(keyControl({ type: "integer", min: 0, max: 3, doc })).toEqual({ type: "slider", min: 0, max: 3, step: 1 });
});

test("a sum of powers of two is a set of checkboxes", () => {
  const options = ["wet", "dark", "cold"].map((label, bit) => ({ label, value: String(2 ** bit) }));
  const doc = "A sum of: 1 wet, 2 dark, 4 cold. 0 is random.";
  expect(keyControl({ type: "integer", min: 0, max: 7, doc })).toEqual({ type: "bits", options });
});

test("a number with no limits gets a slider round its default", () => {
  expect(keyControl({ type: "number", default: 0.5 })).toEqual({ type: "slider", min: 0, max: 2, step: 0.01 });
  expect(keyControl({ type: "integer", default: -3 })).toEqual({ type: "slider", min: -12, max: 12, step: 1 });
});

test.each<[Schema, string, string]>([
  [{ type: "boolean", default: true }, "checkbox", "menu"],
  [{ type: "boolean", optional: true }, "menu", "menu"],
  [{ type: "colour" }, "colour", "text"],
  [{ type: "integer" }, "number", "slider"],
  [{ type: "dice" }, "text", "text"],
])("%j gets a %s control, and as a file's key a %s", (schema, usual, asKey) => {
  expect([controlFor(schema).type, keyControl(schema).type]).toEqual([usual, asKey]);
});
