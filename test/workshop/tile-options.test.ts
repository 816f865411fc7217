import { expect, test } from "vitest";
import { fieldsFor, presentOptions } from "../../editor/views/workshop/sprites/tile-options.ts";

const CANAL = { sheet: "m:art", frames: 2, frame_time: 90, variants: 3, joins: ["base:bridge"], tinted: false };
const PLAIN = { ids: ["m:art"], isTinted: false };

test("a tile keeps all that the user has not changed", () => {
  const options = presentOptions(CANAL, PLAIN);
  expect(options).toEqual({ frames: 2, variants: 3, joins: true, tinted: false });
  expect({ sheet: "m:art", ...fieldsFor(CANAL, options) }).toEqual(CANAL);
  expect(fieldsFor(CANAL, { ...options, joins: false })).toEqual({
    frames: 2,
    frame_time: 90,
    variants: 3,
    tinted: false,
  });
});

test.each([
  ["no tile, from a plain sheet", undefined, PLAIN, false],
  ["a PNG, from a tinted sheet", "wolf.png", { ids: ["base:dungeon"], isTinted: true }, true],
  ["a plain tile, from another sheet that is tinted", CANAL, { ids: ["base:dungeon"], isTinted: true }, true],
  ["a plain tile, from its own sheet where others are tinted", CANAL, { ...PLAIN, isTinted: true }, false],
  ["a tinted tile", { ...CANAL, tinted: true }, PLAIN, true],
])("Tinted starts rightly for %s", (_, present, sheet, tinted) => {
  expect(presentOptions(present, sheet).tinted).toBe(tinted);
});
