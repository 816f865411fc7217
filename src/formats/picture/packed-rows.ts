// Packing is the slowest part of a stroke on a large sheet, so the bands of rows that it left alone are not packed again.
import { concatBytes } from "@noble/hashes/utils.js";
import { Deflate } from "fflate";
import { sameBytes } from "../../protocol/same-bytes.ts";

const BAND_BYTES = 256 * 1024;
const ZLIB_HEAD = Uint8Array.of(0x78, 0x5e);
const LAST_BLOCK = Uint8Array.of(0x03, 0x00);
const ADLER_BASE = 65_521;
/** The sums stay within 31 bits for this many bytes. */
const ADLER_RUN = 2048;

interface Band {
  readonly plain: Uint8Array;
  readonly packed: Uint8Array;
}

/** Makes zlib streams, and remembers the last. What it gives depends only on what it is given. */
export class RowPacker {
  #bands: readonly Band[] = [];

  /** It keeps `rows`, which must not change afterwards. */
  pack(rows: Uint8Array): Uint8Array {
    this.#bands = Array.from({ length: Math.ceil(rows.length / BAND_BYTES) }, (_, index) => {
      const [plain, known] = [rows.subarray(index * BAND_BYTES, (index + 1) * BAND_BYTES), this.#bands[index]];
      return { plain, packed: known && sameBytes(known.plain, plain) ? known.packed : packBand(plain) };
    });
    return concatBytes(ZLIB_HEAD, ...this.#bands.map(({ packed }) => packed), LAST_BLOCK, adler32(rows));
  }
}

/** It ends on a whole byte and refers to nothing before it, so any band may follow any other. */
function packBand(plain: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  const deflate = new Deflate({ level: 3 }, (part) => parts.push(part));
  deflate.push(plain);
  deflate.flush(true);
  return concatBytes(...parts);
}

function adler32(bytes: Uint8Array): Uint8Array {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= ADLER_BASE, high %= ADLER_BASE) {
    for (const end = Math.min(bytes.length, at + ADLER_RUN); at < end; at++) high += low += bytes[at] ?? 0;
  }
  return Uint8Array.of(high >> 8, high, low >> 8, low);
}
