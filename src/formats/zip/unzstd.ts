import { Decompress } from "fzstd";

const [FLAGS_AT, WINDOW_AT] = [4, 5];
const SINGLE_SEGMENT = 0x20;
const BLOCK_HEAD_BYTES = 3;
const RUN_BLOCK = 1;
/** Each block costs a copy of the window, and no packer makes them this small on average. */
const BYTES_A_BLOCK = 4096;
const SPARE_BLOCKS = 16;

/** Unpacks a Zstandard frame of a stated size. Gives undefined as soon as it proves corrupt or of another size. */
export function unzstdExactly(packed: Uint8Array, size: number): Uint8Array | undefined {
  const frame = boundedFrame(packed, size);
  if (frame === undefined) return undefined;
  const bytes = new Uint8Array(size);
  let filled = 0;
  // Past the size `set` throws, which ends the unpacking.
  const stream = new Decompress((chunk) => bytes.set(chunk, (filled += chunk.length) - chunk.length));
  try {
    stream.push(frame, true);
  } catch {
    return undefined;
  }
  return filled === size ? bytes : undefined;
}

/** fzstd sets aside whatever window a frame asks for, up to 2 GB. This gives the first frame, asking for `size`. */
function boundedFrame(packed: Uint8Array, size: number): Uint8Array | undefined {
  const numberAt = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (numberAt(0, 4) !== 0xfd2fb528) return undefined;
  const flags = numberAt(FLAGS_AT, 1);
  const isSingle = (flags & SINGLE_SEGMENT) !== 0;
  const sizeAt = WINDOW_AT + Number(!isSingle) + ((1 << (flags & 3)) >> 1);
  const sizeBytes = flags >> 6 === 0 ? Number(isSingle) : 1 << (flags >> 6);
  if (sizeBytes > 0 && numberAt(sizeAt, sizeBytes) + (sizeBytes === 2 ? 256 : 0) !== size) return undefined;

  let end = sizeAt + sizeBytes;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (end >= packed.length || blocks > SPARE_BLOCKS + size / BYTES_A_BLOCK) return undefined;
    const head = numberAt(end, BLOCK_HEAD_BYTES);
    end += BLOCK_HEAD_BYTES + (((head >> 1) & 3) === RUN_BLOCK ? 1 : head >> 3);
    isLast = (head & 1) === 1;
  }
  const checksumBytes = flags & 4;
  const frame = Uint8Array.from(packed.subarray(0, end + checksumBytes));
  // The window is 2 to the power of 10 and this.
  if (!isSingle) frame[WINDOW_AT] = Math.max(0, 22 - Math.clz32(size)) << 3;
  return frame;
}
