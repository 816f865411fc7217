/** Larger pictures would be slow to decode, and a cell is small. */
const LARGEST_SIDE = 512;
const PNG_SIGNATURE = 0x89504e47;

/** Why a file cannot be drawn as a tile, as far as its header tells. */
export function tileProblem(bytes: Uint8Array): string | undefined {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 24 || header.getUint32(0) !== PNG_SIGNATURE) return "is not a PNG inside. Save it as one.";
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  if (Math.max(width, height) <= LARGEST_SIDE) return undefined;
  return `is ${width}×${height}. A tile is at most ${LARGEST_SIDE} pixels on a side.`;
}
