import { decode, encode } from "fast-png";
import { sameBytes } from "../../protocol/same-bytes.ts";
import { crc32 } from "../zip/crc32.ts";

/** A picture's mark and its end chunk lie within this many bytes of the end of the file. */
const TAIL_BYTES = 100;

/** Four bytes a pixel, row by row: red, green, blue and opacity. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** `software` is stored with a checksum of the pixels, for `isPngFrom`. */
export function writePng({ width, height, pixels }: Image, software?: string): Uint8Array<ArrayBuffer> {
  const text = software === undefined ? undefined : { Software: `${software} ${crc32(pixels).toString(16)}` };
  return encode({ width, height, data: pixels, text }, { zlib: { level: 6 } }).slice();
}

/** Whether `writePng` wrote this for `software`, and nothing has changed it since. */
export function isPngFrom(file: Uint8Array, software: string): boolean {
  // Other programs' pictures may be huge, so they are not decoded.
  if (!String.fromCharCode(...file.subarray(-TAIL_BYTES)).includes(`Software\0${software} `)) return false;
  try {
    const { width, height, data } = decode(file);
    return sameBytes(writePng({ width, height, pixels: Uint8Array.from(data) }, software), file);
  } catch {
    return false;
  }
}
