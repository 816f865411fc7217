import { OP } from "../interpreter/instruction.ts";

// Lua's integers, which have 64 bits and wrap.

/** A number while that is exact, and a bigint beyond, so that each value has one form. */
export type Integer = number | bigint;

export { MAX_INTEGER, MIN_INTEGER } from "../../protocol/numeric.ts";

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
  if (high === low >> 31) return low | 0;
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

/** Any operation that wraps, by its opcode. Zeros come into a shift from both ends. */
export function combine(op: number, a: Integer, b: Integer): Integer {
  const highA = highHalf(a);
  const lowA = lowHalf(a);
  const highB = highHalf(b);
  const lowB = lowHalf(b);
  let high = 0;
  let low = 0;
  if (op === OP.BAND) {
    high = highA & highB;
    low = lowA & lowB;
  } else if (op === OP.BOR) {
    high = highA | highB;
    low = lowA | lowB;
  } else if (op === OP.BXOR) {
    high = highA ^ highB;
    low = lowA ^ lowB;
  } else if (op === OP.BNOT) {
    high = ~highA;
    low = ~lowA;
  } else if (op === OP.ADD) {
    low = (lowA + lowB) | 0;
    high = (highA + highB + (low >>> 0 < lowA >>> 0 ? 1 : 0)) | 0;
  } else if (op === OP.SUB) {
    low = (lowA - lowB) | 0;
    high = (highA - highB - (lowA >>> 0 < lowB >>> 0 ? 1 : 0)) | 0;
  } else if (op === OP.MUL) {
    low = Math.imul(lowA, lowB);
    // The rounding of this product is far less than 2^32, so its high half comes out exact.
    const carry = (((lowA >>> 0) * (lowB >>> 0) - (low >>> 0)) / TWO_TO_32 + 0.5) | 0;
    high = (carry + Math.imul(highA, lowB) + Math.imul(lowA, highB)) | 0;
  } else if (highB === lowB >> 31 && lowB > -64 && lowB < 64) {
    const left = (op === OP.SHL ? lowB : -lowB) | 0;
    if (left >= 32) high = lowA << left;
    else if (left <= -32) low = (highA >>> -left) | 0;
    else if (left === 0) return a;
    else {
      high = left > 0 ? (highA << left) | (lowA >>> -left) : (highA >>> -left) | 0;
      low = left > 0 ? lowA << left : (lowA >>> -left) | (highA << left);
    }
  }
  return fromHalves(high, low);
}

export function add(a: Integer, b: Integer): Integer {
  return combine(OP.ADD, a, b);
}

export function subtract(a: Integer, b: Integer): Integer {
  return combine(OP.SUB, a, b);
}

export function multiply(a: Integer, b: Integer): Integer {
  return combine(OP.MUL, a, b);
}

export function shiftLeft(a: Integer, bits: Integer): Integer {
  return combine(OP.SHL, a, bits);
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
