import { base64nopad } from "@scure/base";
import { Gunzip, Unzlib } from "fflate";
import { quote } from "../text/wording.ts";
import { inflateExactly } from "../zip/inflate.ts";
import { unzstdExactly } from "../zip/unzstd.ts";
import { childrenOf, countOf, type Element, textOf, TiledMistake } from "./element.ts";

const UNPACKERS: ReadonlyMap<string, (packed: Uint8Array, size: number) => Uint8Array | undefined> = new Map([
  ["", (packed, size) => (packed.length === size ? packed : undefined)],
  ["gzip", (packed, size) => inflateExactly(packed, size, Gunzip)],
  ["zlib", (packed, size) => inflateExactly(packed, size, Unzlib)],
  ["zstd", unzstdExactly],
]);
const AGAIN = "Save the map again from Tiled.";

/** The tile numbers, with their flips, of a layer's `data` or of one of its chunks. */
export function readTileNumbers(data: Element, part: Element, count: number): Uint32Array {
  const encoding = textOf(data, "encoding");
  if (encoding === "csv") return readCsv(part, count);
  if (encoding === "base64") return readBase64(part, textOf(data, "compression"), count);
  if (encoding !== "") throw new TiledMistake(data, `the encoding ${quote(encoding)} is none of Tiled's: csv, base64.`);
  const tiles = childrenOf(part, "tile");
  if (tiles.length !== count) throw miscounted(part, tiles.length, count);
  return Uint32Array.from(tiles, (tile) => countOf(tile, "gid", 0));
}

function miscounted(part: Element, found: number, count: number): TiledMistake {
  return new TiledMistake(part, `the layer has ${found} tiles here, but its size says ${count}. ${AGAIN}`);
}

const [ZERO, COMMA, SPACE] = [48, 44, 32];

/** By character, as a layer can have a million numbers. */
function readCsv(part: Element, count: number): Uint32Array {
  const { text, file } = part;
  const numbers = new Uint32Array(count);
  let found = 0;
  for (let at = 0; at < text.length; at++) {
    let code = text.charCodeAt(at);
    if (code === COMMA || code <= SPACE) continue;
    const start = at;
    let value = 0;
    for (; code >= ZERO && code <= ZERO + 9; code = text.charCodeAt(++at)) value = value * 10 + code - ZERO;
    if (value > 0xffffffff || (code > SPACE && code !== COMMA)) {
      const line = part.line + text.slice(0, start).split("\n").length - 1;
      const word = text.slice(start, start + 20).split(/[,\n]/, 1);
      throw new TiledMistake({ file, line }, `${quote(word.join())} is no tile's number. ${AGAIN}`);
    }
    numbers[found++] = value;
  }
  if (found !== count) throw miscounted(part, found, count);
  return numbers;
}

function readBase64(part: Element, compression: string, count: number): Uint32Array {
  const unpack = UNPACKERS.get(compression);
  if (unpack === undefined)
    throw new TiledMistake(part, `the compression ${quote(compression)} is none of Tiled's: gzip, zlib, zstd.`);
  const bytes = unpack(bytesOf(part), 4 * count);
  if (bytes === undefined)
    throw new TiledMistake(part, `the layer's data is damaged, or is not the ${count} tiles of its size. ${AGAIN}`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const numbers = new Uint32Array(count);
  for (let index = 0; index < count; index++) numbers[index] = view.getUint32(4 * index, true);
  return numbers;
}

/** What an element holds in base64. */
export function bytesOf(element: Element): Uint8Array {
  try {
    return base64nopad.decode(element.text.replace(/[\s=]+/g, ""));
  } catch {
    throw new TiledMistake(element, `the data here is not base64. ${AGAIN}`);
  }
}
