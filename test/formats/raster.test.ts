import { zlibSync } from "fflate";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cellText, withCellText } from "../../src/formats/picture/cell-text.ts";
import { heightened, type Raster, readRaster, writeRaster } from "../../src/formats/picture/raster.ts";
import { png, withChunk } from "../support/pictures.ts";

const FOLDER = "test/formats/pngs";

function read(bytes: Uint8Array): Raster {
  const raster = readRaster(bytes);
  if ("problem" in raster) throw new Error(raster.problem);
  return raster;
}

// ImageMagick wrote each of these from the same pixels.
test.each(readdirSync(FOLDER))("%s is read as it was drawn", (name) => {
  const greys = ["00000000", "555555ff", "aaaaaaff", "ffffffff"];
  const row = (y: number) => Array.from({ length: 11 }, (_, x) => greys[(x * x + y) % 4]).join(" ");
  const text = cellText(read(readFileSync(`${FOLDER}/${name}`)), { x: 0, y: 0, width: 11, height: 9 });
  expect(text.split("\n")).toEqual(Array.from({ length: 9 }, (_, y) => row(y)));
});

test.each([
  [8, Uint8Array.from({ length: 64 }, (_, at) => at * 3), [255, 0, 16, 128]],
  [16, Uint16Array.from({ length: 64 }, (_, at) => at * 1021), [65_535, 0, 4112, 32_896]],
])("a stroke on a sheet of %i bits changes no other pixel, and keeps its credit", (_, samples, painted) => {
  const notes = [{ type: "tEXt", data: new TextEncoder().encode("Author\0Someone") }];
  const before = read(writeRaster({ width: 4, height: 4, samples, notes }));
  const area = { x: 2, y: 1, width: 2, height: 2 };
  const after = read(writeRaster(withCellText(before, area, cellText(before, area).replace(/^\w+/, "ff001080"))));
  expect([...after.samples]).toEqual([...samples].toSpliced(6 * 4, 4, ...painted));
  expect(after.notes).toEqual(notes);
});

test("a new row is clear, under the pixels that there were", () => {
  const taller = read(writeRaster(heightened(read(png(1, 1, () => [1, 2, 3, 4])), 2)));
  expect([...taller.samples]).toEqual([1, 2, 3, 4, 0, 0, 0, 0]);
});

test.each([
  ["too few", new Uint8Array(10)],
  ["far too many", new Uint8Array(5_000_000)],
  ["under an unknown filter", new Uint8Array(18).fill(9)],
])("pixels that are %s are refused, whatever the checksum says", (_, rows) => {
  expect(readRaster(withChunk(png(2, 2), "IDAT", () => zlibSync(rows)))).toEqual({
    problem: "is damaged inside: its pixels cannot be unpacked.",
  });
});
