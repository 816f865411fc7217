import { type Gunzip, Inflate, type Unzlib } from "fflate";

/** Deflate expands at most about a thousandfold, so this bounds the memory that a false size can cost. */
const STEP_BYTES = 8192;

/** A valid stream yields something at least once for each stored block, which has up to 64 kB. */
const MOST_IDLE_STEPS = 10;

/** Unpacks a deflate stream of a stated size. Gives undefined as soon as it proves corrupt or of another size. */
export function inflateExactly(
  packed: Uint8Array,
  size: number,
  Stream: typeof Inflate | typeof Gunzip | typeof Unzlib = Inflate,
): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let [filled, idleSteps] = [0, 0];
  const stream = new Stream((chunk) => {
    if (filled + chunk.length <= size) bytes.set(chunk, filled);
    filled += chunk.length;
    idleSteps = chunk.length === 0 ? idleSteps + 1 : 0;
  });
  try {
    for (let at = 0; at < packed.length; at += STEP_BYTES) {
      stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
      if (filled > size || idleSteps > MOST_IDLE_STEPS) return undefined;
    }
  } catch {
    return undefined;
  }
  return filled === size ? bytes : undefined;
}
