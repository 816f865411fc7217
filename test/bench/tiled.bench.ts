import { zlibSync } from "fflate";
import { imported } from "../tiled/importing.ts";
import { largeMap, PICTURE } from "../tiled/samples.ts";
import { timed } from "./harness/row.ts";

const csv = (numbers: number[]) => `<data encoding="csv">${numbers.join()}</data>`;
const zlib = (numbers: number[]) => {
  const packed = zlibSync(new Uint8Array(Uint32Array.from(numbers).buffer));
  return `<data encoding="base64" compression="zlib">${Buffer.from(packed).toString("base64")}</data>`;
};

function importing(name: string, target: number, map: () => string) {
  return timed({
    name: `importing a Tiled map: ${name}`,
    target,
    prepare() {
      const text = map();
      return async () => imported(text, { "set.png": PICTURE });
    },
  });
}

export const rows = [
  importing("200×151, four layers in CSV", 1000, () => largeMap(200, 151, csv)),
  importing("1000×1000, four layers in zlib", 3000, () => largeMap(1000, 1000, zlib)),
];
