// Lua's integers, which have 64 bits and wrap.

/** A number while that is exact, and a bigint beyond, so that each value has one form. */
export type Integer = number | bigint;

export const MAX_INTEGER = 0x7fff_ffff_ffff_ffffn;
export const MIN_INTEGER = -0x8000_0000_0000_0000n;

const MOST_EXACT = Number.MAX_SAFE_INTEGER;
const TWO_TO_32 = 0x1_0000_0000;
const TWO_TO_63 = 0x8000_0000_0000_0000;

// Work on two halves of 32 bits is several times quicker than BigInt's. Every engine that runs Tallow is little-endian.
const whole = new BigInt64Array(1);
const halves = new Int32Array(whole.buffer);

/** Wraps any bigint to 64 bits. */
export function wrapped(n: bigint): Integer {
  whole[0] = n;
  return fromHalves(halves[1]!, halves[0]!);
}

export function fromHalves(high: number, low: number): Integer {
  const n = (high | 0) * TWO_TO_32 + (low >>> 0);
  if (isExact(n)) return n;
  halves[0] = low;
  halves[1] = high;
  return whole[0]!;
}

/** Signed, as is the high half. */
export function lowHalf(n: Integer): number {
  if (typeof n === "number") return n | 0;
  whole[0] = n;
  return halves[0]!;
}

export function highHalf(n: Integer): number {
  if (typeof n === "number") return Math.floor(n / TWO_TO_32) | 0;
  whole[0] = n;
  return halves[1]!;
}

function isExact(n: number): boolean {
  return n <= MOST_EXACT && n >= -MOST_EXACT;
}

/** The integer that equals a float, if there is one. */
export function fromFloat(x: number): Integer | undefined {
  if (Math.floor(x) !== x) return undefined;
  if (isExact(x)) return x + 0;
  return x >= -TWO_TO_63 && x < TWO_TO_63 ? BigInt(x) : undefined;
}

export function add(a: Integer, b: Integer): Integer {
  if (typeof a === "number" && typeof b === "number" && isExact(a + b)) return a + b;
  const low = (lowHalf(a) >>> 0) + (lowHalf(b) >>> 0);
  return fromHalves(highHalf(a) + highHalf(b) + (low >= TWO_TO_32 ? 1 : 0), low);
}

export function subtract(a: Integer, b: Integer): Integer {
  if (typeof a === "number" && typeof b === "number" && isExact(a - b)) return a - b;
  const low = (lowHalf(a) >>> 0) - (lowHalf(b) >>> 0);
  return fromHalves(highHalf(a) - highHalf(b) - (low < 0 ? 1 : 0), low);
}

export function multiply(a: Integer, b: Integer): Integer {
  // Adding 0 turns -0 into 0.
  if (typeof a === "number" && typeof b === "number" && isExact(a * b)) return a * b + 0;
  const lowA = lowHalf(a);
  const lowB = lowHalf(b);
  const low = Math.imul(lowA, lowB);
  // The rounding of this product is far less than 2^32, so its high half comes out exact.
  const carry = Math.round(((lowA >>> 0) * (lowB >>> 0) - (low >>> 0)) / TWO_TO_32);
  return fromHalves(carry + Math.imul(highHalf(a), lowB) + Math.imul(lowA, highHalf(b)), low);
}

/** Rounds down. `b` is not 0. */
export function divide(a: Integer, b: Integer): Integer {
  // The quotient of two exact integers is never rounded as far as the next whole number.
  if (typeof a === "number" && typeof b === "number") return Math.floor(a / b) + 0;
  return wrapped((BigInt(a) - BigInt(modulo(a, b))) / BigInt(b));
}

/** Has the sign of `b`, which is not 0. */
export function modulo(a: Integer, b: Integer): Integer {
  // JavaScript's `%` is slow beyond 32 bits.
  if (typeof a === "number" && typeof b === "number" && isExact(Math.abs(a) + Math.abs(b)))
    return a - Math.floor(a / b) * b;
  const rest = wrapped(BigInt(a) % BigInt(b));
  return rest !== 0 && rest < 0 !== b < 0 ? add(rest, b) : rest;
}

export function and(a: Integer, b: Integer): Integer {
  return fromHalves(highHalf(a) & highHalf(b), lowHalf(a) & lowHalf(b));
}

export function or(a: Integer, b: Integer): Integer {
  return fromHalves(highHalf(a) | highHalf(b), lowHalf(a) | lowHalf(b));
}

export function xor(a: Integer, b: Integer): Integer {
  return fromHalves(highHalf(a) ^ highHalf(b), lowHalf(a) ^ lowHalf(b));
}

/** To the right if `bits` is negative. Zeros come in from both ends. */
export function shiftLeft(a: Integer, bits: Integer): Integer {
  if (typeof bits !== "number" || bits <= -64 || bits >= 64) return 0;
  if (bits === 0) return a;
  const high = highHalf(a);
  const low = lowHalf(a);
  if (bits >= 32) return fromHalves(low << (bits - 32), 0);
  if (bits > 0) return fromHalves((high << bits) | (low >>> (32 - bits)), low << bits);
  if (bits <= -32) return high >>> (-bits - 32);
  return fromHalves(high >>> -bits, (low >>> -bits) | (high << (32 + bits)));
}

export function shiftRight(a: Integer, bits: Integer): Integer {
  return typeof bits === "number" ? shiftLeft(a, -bits) : 0;
}
