import { expect, test } from "vitest";
import { carriedMod } from "../../src/formats/mod/carried-files.ts";
import { largeMediaWarnings } from "../../src/formats/mod/missing-media.ts";
import { Game, lines, load, mod, tiny } from "../support/mods.ts";
import { png } from "../support/pictures.ts";
import { beep } from "../support/sounds.ts";

test("a PNG or a sound over 8 MB is said to be too large on its line, and the game goes on", () => {
  const huge = new Uint8Array(8 * 1024 * 1024 + 1);
  const heavy = carriedMod(
    mod("m", {
      "init.lua": 'define.sheet("s", { file = "big.png" })\ndefine.sound("s", { file = "big.wav" })',
      "big.png": huge,
      "big.wav": huge,
      "unused.png": huge,
      "bag.png": png(16, 16),
      "bag.wav": beep("wav"),
    }),
  );
  const warnings = [
    'm/init.lua:1: "big.png" is too large: a file over 8 MB is left out of the mod. Make it smaller.',
    'm/init.lua:2: "big.wav" is too large: a file over 8 MB is left out of the mod. Make it smaller.',
  ];
  const game = new Game(tiny(heavy));
  expect(game.problems).toEqual(warnings);
  expect(game.wait().frame.turn).toBe(1);
  expect(lines(largeMediaWarnings(heavy))).toEqual(warnings);
});

test.each([
  ["tiles/j.jpg", '"tiles/j.jpg" is not a PNG. Save it as a PNG.'],
  ["s.png", 'this mod has no PNG "s.png". Did you mean "tiles/s.png"?'],
  ["tiles/s.jpg", 'this mod has no PNG "tiles/s.jpg". Did you mean "tiles/s.png"?'],
  ["portrait.gif", 'this mod has no PNG "portrait.gif". A picture must be saved as a PNG.'],
])("a sheet's file %s is told what to do, in a draft and in a folder", (file, warning) => {
  const init = `define.sheet("s", { file = "${file}" })`;
  const draft = mod("m", { "init.lua": init, "tiles/j.jpg": "JFIF", "tiles/s.png": png(16, 16) });
  for (const source of [draft, carriedMod(draft)])
    expect(load(tiny(source)).problems).toEqual([`m/init.lua:1: ${warning}`]);
});
