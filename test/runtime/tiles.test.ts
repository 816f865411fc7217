import { expect, test } from "vitest";
import { writePng } from "../../src/formats/picture/png.ts";
import { load, mod, tiny } from "../support/mods.ts";

const png = (width: number) => writePng({ width, height: 1, pixels: new Uint8Array(width * 4) });

test.each([
  ["a small PNG", "wolf.png", png(512), undefined],
  ["a misspelt path", "wolfe.png", png(1), 'this mod has no PNG "wolf.png". Did you mean "wolfe.png"?'],
  ["a wide PNG", "wolf.png", png(513), '"wolf.png" is 513×1. A tile is at most 512 pixels on a side.'],
  ["a renamed GIF", "wolf.png", Buffer.from("GIF89a".padEnd(40)), '"wolf.png" is not a PNG inside. Save it as one.'],
])("a tile that is %s loads, with a warning if it cannot be drawn", (_, path, bytes, warning) => {
  const { name, files } = mod("m", 'define.monster("wolf", { name = "Wolf", glyph = "w",\ntile = "wolf.png" })');
  const { problems, loaded } = load(tiny({ name, files: new Map([...files, [path, bytes]]) }));
  expect(loaded).toContain("m");
  expect(problems).toEqual(warning ? [`m/init.lua:2: ${warning}`] : []);
});
