/**
 * Elementary functions that give the same bits in every JavaScript engine, which `Math.sin` and its family do not.
 * They use only operations that IEEE 754 defines exactly: + - * / and the square root.
 */

/** A number held as a sum of two, which doubles its precision. */
type Wide = readonly [high: number, low: number];

const LN2: Wide = [Math.LN2, 2.3190468138462996e-17];
const THIRD: Wide = [1 / 3, 1.850371707708594e-17];
const FIFTH: Wide = [1 / 5, -1.1102230246251566e-17];
const HALF_PI: Wide = [Math.PI / 2, 6.123233995736766e-17];
/** Pieces of π/2. The first two have 33 bits, so that their products with a number of quarter turns are exact. */
const HALF_PI_PIECES = [1.5707963267341256, 6.077100506303966e-11, 2.0222662487959506e-21] as const;
const bits = new DataView(new ArrayBuffer(8));

export function sin(x: number): number {
  return x === 0 ? x : sineAfterTurns(x, 0);
}

export function cos(x: number): number {
  return sineAfterTurns(x, 1);
}

export function tan(x: number): number {
  return sin(x) / cos(x);
}

export function asin(x: number): number {
  return atan2(x, Math.sqrt((1 - x) * (1 + x)));
}

export function acos(x: number): number {
  return atan2(Math.sqrt((1 - x) * (1 + x)), x);
}

export function atan(x: number): number {
  if (x < 0) return -atan(-x);
  if (x > 1) return HALF_PI[0] - (atan(1 / x) - HALF_PI[1]);
  if (x > 0.5) return HALF_PI[0] / 2 + (atan((x - 1) / (x + 1)) + HALF_PI[1] / 2);
  let series = 0;
  for (let n = 55; n >= 3; n -= 2) series = x * x * (1 / n - series);
  return x === 0 ? x : x - x * series;
}

export function atan2(y: number, x: number): number {
  if (Number.isNaN(x) || Number.isNaN(y)) return NaN;
  if (isNegative(y)) return -atan2(-y, x);
  const angle = y === 0 ? 0 : atan(y === Math.abs(x) ? 1 : y / Math.abs(x));
  if (x === 0 && y !== 0) return angle;
  return isNegative(x) ? Math.PI - (angle - 2 * HALF_PI[1]) : angle;
}

export function exp(x: number): number {
  return wideExp([x, 0]);
}

/** The natural logarithm, or with `base` one that is exact for the base's powers. */
export function log(x: number, base?: number): number {
  if (base === undefined) return hasLogarithm(x) ? wideLog(x)[0] : x === 0 ? -Infinity : x > 0 ? x : NaN;
  if (!hasLogarithm(x) || !hasLogarithm(base) || base === 1) return log(x) / log(base);
  return divide(wideLog(x), wideLog(base))[0];
}

/** As C's `pow`, which Lua follows: a result that a number can hold is exact. */
export function pow(x: number, y: number): number {
  if (y === 2) return x * x;
  if (y === 0 || x === 1 || (x === -1 && Math.abs(y) === Infinity)) return 1;
  if (Number.isNaN(x) || Number.isNaN(y)) return NaN;
  if (isNegative(x)) {
    if (Number.isFinite(x) && x !== 0 && Math.floor(y) !== y) return NaN;
    return Math.abs(y % 2) === 1 ? -pow(-x, y) : pow(-x, y);
  }
  if (y === 0.5) return Math.sqrt(x);
  if (!hasLogarithm(x) || Math.abs(y) > 1e20) return x > 1 === y > 0 ? Infinity : 0;
  return wideExp(multiply(wideLog(x), [y, 0]));
}

export function sinh(x: number): number {
  if (!(Math.abs(x) < 1)) return Math.sign(x) * (halfExp(Math.abs(x)) - halfExp(-Math.abs(x)));
  // Near 0, the two exponentials would cancel.
  let series = 0;
  for (let n = 19; n > 1; n -= 2) series = ((x * x) / (n * (n - 1))) * (1 + series);
  return x + x * series;
}

export function cosh(x: number): number {
  return halfExp(x) + halfExp(-x);
}

export function tanh(x: number): number {
  return Math.abs(x) > 20 ? Math.sign(x) : sinh(x) / cosh(x);
}

/** `x` as a fraction, of at least a half and less than 1, times a power of 2. */
export function frexp(x: number): [fraction: number, exponent: number] {
  if (!hasLogarithm(Math.abs(x))) return [x, 0];
  const lift = Math.abs(x) < 1e-300 ? 100 : 0;
  bits.setFloat64(0, Math.abs(x) * twoTo(lift));
  const exponent = (bits.getUint32(0) >>> 20) - 1022 - lift;
  return [scale(x, -exponent), exponent];
}

/** `x` times 2 to a whole `exponent`, rounded once. */
export function ldexp(x: number, exponent: number): number {
  const [fraction, own] = frexp(x);
  return scale(fraction, Math.max(-1100, Math.min(own + exponent, 1100)));
}

/** It is finite for a while after `exp(x)` is not. */
function halfExp(x: number): number {
  return x < 700 ? exp(x) / 2 : (exp(x / 2) / 2) * exp(x / 2);
}

function isNegative(x: number): boolean {
  return x < 0 || Object.is(x, -0);
}

function hasLogarithm(x: number): boolean {
  return x > 0 && x < Infinity;
}

function sineAfterTurns(x: number, quarterTurns: number): number {
  if (!Number.isFinite(x)) return NaN;
  const [turns, [rest, low]] = Math.abs(x) < 1e6 ? reduce(x) : reduceExactly(x);
  const quadrant = (turns + quarterTurns) & 3;
  const odd = quadrant & 1;
  let series = 0;
  for (let n = 19 - odd; n > 1; n -= 2) series = ((rest * rest) / (n * (n - 1))) * (1 - series);
  const value = odd ? 1 - (series + rest * low) : rest - (rest * series - low * (1 - (rest * rest) / 2));
  return quadrant < 2 ? value : -value;
}

/** An angle as whole quarter turns and the rest. */
function reduce(x: number): [number, Wide] {
  const turns = Math.round(x / HALF_PI[0]);
  const [first, second, third] = HALF_PI_PIECES;
  return [turns, add(sum(x - turns * first, -turns * second), [-turns * third, 0])];
}

const FRACTION_BITS = 1200n;
let exactHalfPi: bigint | undefined;

function reduceExactly(x: number): [number, Wide] {
  exactHalfPi ??= 8n * arctangentOfInverse(5n) - 2n * arctangentOfInverse(239n);
  const whole = Math.floor(Math.abs(x));
  const fraction = BigInt((Math.abs(x) - whole) * twoTo(64));
  const angle = (BigInt(whole) << FRACTION_BITS) + (fraction << (FRACTION_BITS - 64n));
  const turns = (angle + exactHalfPi / 2n) / exactHalfPi;
  const rest = Number((angle - turns * exactHalfPi) >> (FRACTION_BITS - 200n)) * twoTo(-200);
  return [Math.sign(x) * Number(turns & 3n), [Math.sign(x) * rest, 0]];
}

function arctangentOfInverse(x: bigint): bigint {
  let total = 0n;
  for (let n = 1n, power = (1n << FRACTION_BITS) / x; power !== 0n; n += 2n, power /= -x * x) total += power / n;
  return total;
}

function wideLog(x: number): Wide {
  const lift = x < 1e-300 ? 100 : 0;
  bits.setFloat64(0, x * twoTo(lift));
  let exponent = (bits.getUint32(0) >>> 20) - 1023 - lift;
  if (scale(x, -exponent) > Math.SQRT2) exponent++;
  const mantissa = scale(x, -exponent);
  // log m = 2 (s + s³/3 + s⁵/5 + …), where s = (m - 1) / (m + 1).
  const s = divide([mantissa - 1, 0], sum(mantissa, 1));
  const square = multiply(s, s);
  let tail = 0;
  for (let n = 29; n >= 7; n -= 2) tail = square[0] * (1 / n + tail);
  const series = multiply(square, add(THIRD, multiply(square, add(FIFTH, [tail, 0]))));
  return add(multiply(LN2, [exponent, 0]), multiply(add(s, s), add([1, 0], series)));
}

function wideExp(x: Wide): number {
  if (!(Math.abs(x[0]) < 750)) return x[0] < 0 ? 0 : x[0] * Infinity;
  const exponent = Math.round(x[0] / Math.LN2);
  const rest = add(x, multiply(LN2, [-exponent, 0]));
  let tail = 0;
  for (let n = 17; n >= 4; n--) tail = (rest[0] / n) * (1 + tail);
  const third = add([1, 0], multiply(multiply(rest, THIRD), sum(1, tail)));
  const second = add([1, 0], multiply([rest[0] / 2, rest[1] / 2], third));
  return scale(add([1, 0], multiply(rest, second))[0], exponent);
}

/** In two steps, as 2 to the exponent may itself be out of range. */
function scale(x: number, exponent: number): number {
  return x * twoTo(exponent >> 1) * twoTo(exponent - (exponent >> 1));
}

function twoTo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

function sum(a: number, b: number): Wide {
  const high = a + b;
  const fromB = high - a;
  return [high, a - (high - fromB) + (b - fromB)];
}

function add(a: Wide, b: Wide): Wide {
  const total = sum(a[0], b[0]);
  return sum(total[0], total[1] + a[1] + b[1]);
}

/** Dekker's product: halves of 26 bits multiply exactly. */
function multiply(a: Wide, b: Wide): Wide {
  const high = a[0] * b[0];
  const a1 = upperHalf(a[0]);
  const b1 = upperHalf(b[0]);
  const a2 = a[0] - a1;
  const b2 = b[0] - b1;
  return sum(high, a1 * b1 - high + a1 * b2 + a2 * b1 + a2 * b2 + (a[0] * b[1] + a[1] * b[0]));
}

function divide(a: Wide, b: Wide): Wide {
  const quotient = a[0] / b[0];
  return sum(quotient, add(a, multiply(b, [-quotient, 0]))[0] / b[0]);
}

function upperHalf(x: number): number {
  const spread = 134217729 * x;
  return spread - (spread - x);
}
