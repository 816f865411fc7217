/**
 * A Lua number. An integer is a `number` up to 2^53 - 1 either way and a `bigint` beyond, so each has one form and
 * `===` compares them. `<` and `>` are exact across both forms. A whole `number` beyond 2^53 is a float.
 */
export type Numeric = number | bigint;

/** `math.maxinteger` and `math.mininteger`. */
export const MAX_INTEGER = 0x7fff_ffff_ffff_ffffn;
export const MIN_INTEGER = -0x8000_0000_0000_0000n;

export function isNumeric(value: unknown): value is Numeric {
  return typeof value === "number" || typeof value === "bigint";
}

export function isInteger(value: unknown): value is Numeric {
  return typeof value === "bigint" || Number.isSafeInteger(value);
}

/** An integer in its one form or, if it needs more than 64 bits, the nearest float. */
export function fromBigInt(value: bigint): Numeric {
  const float = Number(value);
  return Number.isSafeInteger(float) || value > MAX_INTEGER || value < MIN_INTEGER ? float : value;
}

/** Like `math.tointeger`. */
export function toInteger(value: Numeric): Numeric | undefined {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return value;
  return Number.isInteger(value) && value >= MIN_INTEGER && value <= MAX_INTEGER ? BigInt(value) : undefined;
}

/** Like `Number`, but every digit of an integer counts. */
export function parseNumeric(text: string): Numeric {
  const float = Number(text);
  const isLongInteger = Number.isInteger(float) && !Number.isSafeInteger(float) && /^\s*[+-]?\d+\s*$/.test(text);
  return isLongInteger ? fromBigInt(BigInt(text)) : float;
}

// Arithmetic is exact for integers. Unlike Lua's it never wraps: a result beyond 64 bits is a float.

export function plus(a: Numeric, b: Numeric): Numeric {
  const sum = Number(a) + Number(b);
  return needsBigInt(a, b, sum) ? fromBigInt(BigInt(a) + BigInt(b)) : sum;
}

export function minus(a: Numeric, b: Numeric): Numeric {
  const difference = Number(a) - Number(b);
  return needsBigInt(a, b, difference) ? fromBigInt(BigInt(a) - BigInt(b)) : difference;
}

export function times(a: Numeric, b: Numeric): Numeric {
  const product = Number(a) * Number(b);
  return needsBigInt(a, b, product) ? fromBigInt(BigInt(a) * BigInt(b)) : product;
}

function needsBigInt(a: Numeric, b: Numeric, asFloat: number): boolean {
  if (typeof a === "number" && typeof b === "number" && Math.abs(asFloat) <= Number.MAX_SAFE_INTEGER) return false;
  return isInteger(a) && isInteger(b);
}

export function least(a: Numeric, b: Numeric): Numeric {
  return b < a ? b : a;
}

export function greatest(a: Numeric, b: Numeric): Numeric {
  return b > a ? b : a;
}

/** For sorting, lowest first. */
export function compareNumbers(a: Numeric, b: Numeric): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The nearest whole number. */
export function round(value: Numeric): Numeric {
  return typeof value === "bigint" ? value : Math.round(value);
}
