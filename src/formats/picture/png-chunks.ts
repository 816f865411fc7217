// The outline of a PNG, read without unpacking a pixel. Loading and Play need no more, so they do without a decoder.
import { memo } from "../../protocol/memo.ts";
import { sameBytes } from "../../protocol/same-bytes.ts";
import { crc32 } from "../zip/crc32.ts";

export const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

/** The bit depths that each colour type allows. */
const DEPTHS: Readonly<Record<number, readonly number[]>> = {
  0: [1, 2, 4, 8, 16],
  2: [8, 16],
  3: [1, 2, 4, 8],
  4: [8, 16],
  6: [8, 16],
};
const HEADER_BYTES = 13;
/** A chunk's length, type and checksum. */
const FRAMING_BYTES = 12;
/** No picture within the limits needs more, and each costs memory. */
const MOST_CHUNKS = 20_000;

const DAMAGED = { problem: "is damaged inside. Save it again from the program that drew it." };

export interface PngChunk {
  readonly type: string;
  readonly data: Uint8Array;
}

export interface PngOutline {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly colourType: number;
  readonly isInterlaced: boolean;
  readonly chunks: readonly PngChunk[];
}

/** What is wrong with a picture, worded to follow its name. */
export interface PngProblem {
  readonly problem: string;
}

export const readPngOutline = memo((bytes: Uint8Array): PngOutline | PngProblem => {
  if (!sameBytes(bytes.subarray(0, PNG_SIGNATURE.length), PNG_SIGNATURE))
    return { problem: "is not a PNG inside. Save it as one." };
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: PngChunk[] = [];
  for (let at = PNG_SIGNATURE.length; chunks.at(-1)?.type !== "IEND";) {
    const end = at + FRAMING_BYTES + (at + FRAMING_BYTES <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) return { problem: "is cut short. Copy or save it again." };
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    // Browsers pass over a bad chunk that the pixels do not depend on. Its type starts in lower case.
    if (crc32(bytes.subarray(at + 4, end - 4)) === view.getUint32(end - 4))
      chunks.push({ type, data: bytes.subarray(at + 8, end - 4) });
    else if (!/^[a-z]/.test(type)) return DAMAGED;
    if (chunks.length > MOST_CHUNKS) return DAMAGED;
    at = end;
  }
  const has = (wanted: string): boolean => chunks.some(({ type }) => type === wanted);
  const header = chunks[0]?.type === "IHDR" ? chunks[0].data : undefined;
  if (header?.length !== HEADER_BYTES || !has("IDAT")) return DAMAGED;
  const sides = new DataView(header.buffer, header.byteOffset);
  const [width, height] = [sides.getUint32(0), sides.getUint32(4)];
  const [depth = 0, colourType = 0, compression, filter, interlace = 0] = header.subarray(8);
  const isKnown = DEPTHS[colourType]?.includes(depth) && compression === 0 && filter === 0 && interlace <= 1;
  if (!isKnown || width === 0 || height === 0 || (colourType === 3 && !has("PLTE"))) return DAMAGED;
  return { width, height, depth, colourType, isInterlaced: interlace === 1, chunks };
});
