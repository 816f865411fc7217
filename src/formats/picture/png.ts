import { zlibSync } from "fflate";
import { crc32 } from "../zip/crc32.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BITS_PER_CHANNEL = 8;
const RGBA = 6;
const HEADER_BYTES = 13;
/** Where the data of the first two chunks starts. Each has 8 bytes before it, and 4 after. */
const HEADER_AT = SIGNATURE.length + 8;
const PICTURE_AT = HEADER_AT + HEADER_BYTES + 12;

/** Four bytes a pixel, row by row: red, green, blue and opacity. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** `software` is stored with a checksum of the picture, for `isPngFrom`. */
export function writePng({ width, height, pixels }: Image, software?: string): Uint8Array<ArrayBuffer> {
  const header = new Uint8Array(HEADER_BYTES);
  new DataView(header.buffer).setUint32(0, width);
  new DataView(header.buffer).setUint32(4, height);
  header.set([BITS_PER_CHANNEL, RGBA], 8);
  // Each row starts with a 0, which says that it is not filtered.
  const stride = 4 * width;
  const rows = new Uint8Array(height * (stride + 1));
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);

  const picture = zlibSync(rows);
  const mark = software === undefined ? undefined : { tEXt: markOf(software, picture) };
  return joinChunks({ IHDR: header, IDAT: picture, ...mark, IEND: new Uint8Array(0) });
}

/** Whether `writePng` wrote this for `software`. An editor may keep the mark, but then the checksum no longer fits. */
export function isPngFrom(file: Uint8Array, software: string): boolean {
  if (file.length < PICTURE_AT) return false;
  const size = new DataView(file.buffer, file.byteOffset).getUint32(PICTURE_AT - 8);
  const [header, picture] = [
    file.subarray(HEADER_AT, HEADER_AT + HEADER_BYTES),
    file.subarray(PICTURE_AT, PICTURE_AT + size),
  ];
  const whole = joinChunks({ IHDR: header, IDAT: picture, tEXt: markOf(software, picture), IEND: new Uint8Array(0) });
  return whole.length === file.length && whole.every((byte, at) => byte === file[at]);
}

function markOf(software: string, picture: Uint8Array): Uint8Array {
  return new TextEncoder().encode(`Software\0${software} ${crc32(picture).toString(16)}`);
}

function joinChunks(byType: Readonly<Record<string, Uint8Array>>): Uint8Array<ArrayBuffer> {
  const chunks = Object.entries(byType);
  const file = new Uint8Array(chunks.reduce((sum, [, data]) => sum + data.length + 12, SIGNATURE.length));
  const view = new DataView(file.buffer);
  file.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [type, data] of chunks) {
    const end = at + 8 + data.length;
    view.setUint32(at, data.length);
    file.set(new TextEncoder().encode(type), at + 4);
    file.set(data, at + 8);
    view.setUint32(end, crc32(file.subarray(at + 4, end)));
    at = end + 4;
  }
  return file;
}
