import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { readRaster, writeRaster } from "../../src/formats/picture/raster.ts";
import { withChunk } from "../support/pictures.ts";
import type { Target } from "./fuzzer.ts";
import { mutateBytes, pick } from "./mutate.ts";

const FOLDER = "test/formats/pngs";
const SAMPLES = readdirSync(FOLDER).map((name) => readFileSync(`${FOLDER}/${name}`));

export const PICTURE_TARGET: Target = {
  name: "png",
  briefCases: 400,
  generate(roll) {
    const sample = Uint8Array.from(pick(roll, SAMPLES));
    // Most cases get past the checksums.
    if (roll(4) === 0) return mutateBytes(roll, sample);
    return withChunk(sample, pick(roll, ["IHDR", "IDAT", "PLTE", "tRNS"]), (data) => mutateBytes(roll, data));
  },
  run(input) {
    const raster = readRaster(input);
    if ("problem" in raster) return false;
    const again = readRaster(writeRaster(raster));
    assert.deepEqual("samples" in again && again.samples, raster.samples, "saving it changed its pixels");
    return true;
  },
};
