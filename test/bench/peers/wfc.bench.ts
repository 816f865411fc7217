import assert from "node:assert/strict";
import wfc from "wavefunctioncollapse";
import { drawLayout, loadLayouts, textOf } from "../../../scripts/layout-gallery.ts";
import { Random } from "../../../src/grid/random.ts";
import { VAULT } from "../../../src/levels/kinds/vault.ts";
import { resemblance } from "../../layouts/resemblance.ts";
import { race } from "../harness/race.ts";
import { SIZE } from "./dungeon.ts";

const { width, height } = SIZE;
const PARAMS = { sample: "layouts:chambers", pattern_size: 3 };
const ORIENTATIONS = 8;

// Neither side's reading of the sample is timed. A side gives the way to draw its level, and the sample.
export const rows = [
  race<() => { level: string[]; sample: readonly string[] }>({
    name: "Wave function collapse, 80×50, through Lua",
    peer: "wavefunctioncollapse",
    target: 10,
    prepare() {
      const maker = loadLayouts();
      const sample = maker.content.get(VAULT, PARAMS.sample).fields.rows;
      assert.deepEqual([sample[0].length, sample.length], [16, 16]);
      const pixels = Uint8Array.from([...Buffer.from(sample.join(""))].flatMap((letter) => [letter, 0, 0, 255]));
      const model = new wfc.OverlappingModel(pixels, 16, 16, 3, width, height, true, false, ORIENTATIONS);
      const random = Random.fromSeed("1", "peer");
      let seed = 0;
      return {
        Tallow() {
          const sketch = drawLayout(maker, { layout: "layouts:wfc", params: PARAMS, ...SIZE, seed: String(seed++) });
          return () => ({ level: textOf(sketch), sample });
        },
        wavefunctioncollapse() {
          // It gives up at a contradiction.
          while (!model.generate(() => random.float()));
          return () => {
            const letters = String.fromCharCode(...model.graphics().filter((_: number, at: number) => at % 4 === 0));
            return {
              level: Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width)),
              sample,
            };
          };
        },
      };
    },
    check(draw) {
      const { level, sample } = draw();
      assert.ok(resemblance(level, sample) > 0.9, "the level does not resemble the sample");
    },
  }),
];
