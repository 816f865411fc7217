import { expect, test } from "vitest";
import { widthOf } from "../../src/cli/terminal/cells.ts";
import { wrapped } from "../../src/cli/terminal/lines.ts";

// The widths are those of the C library's wcswidth, which terminals go by.
test.each([
  ["ดำ", 2],
  ["น้ำ", 2],
  ["न्दी", 3],
  ["क्षि", 3],
  ["한", 2],
  ["é", 1],
])("%s takes %i columns", (text, width) => {
  expect(widthOf(text)).toBe(width);
});

test("Thai is wrapped so that nothing is cut off", () => {
  const text = "น้ำดำทำงาน".repeat(12);
  const lines = wrapped(text, 20).map(([span]) => span.text);
  expect(lines.join("")).toBe(text);
  expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(20);
});
