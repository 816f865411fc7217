/**
 * A Lua number. An integer is a `number` while it fits 32 signed bits and a `bigint` beyond. Any other `number` is a
 * float, so a large one keeps its type. `<` and `>` are exact across both forms; for equality use `isEqual`.
 */
export type Numeric = number | bigint;

/** `math.maxinteger` and `math.mininteger`. */
export const MAX_INTEGER = 0x7fff_ffff_ffff_ffffn;
export const MIN_INTEGER = -0x8000_0000_0000_0000n;

export function isNumeric(value: unknown): value is Numeric {
  return typeof value === "number" || typeof value === "bigint";
}

export function fits32Bits(value: unknown): boolean {
  return typeof value === "number" && (value | 0) === value;
}

export function isInteger(value: unknown): value is Numeric {
  return typeof value === "bigint" || fits32Bits(value);
}

/** `===`, but as in Lua an integer equals the float of the same value. */
export function isEqual(a: unknown, b: unknown): boolean {
  return a === b || (isNumeric(a) && isNumeric(b) && typeof a !== typeof b && toInteger(a) === toInteger(b));
}

/** An integer in its one form or, if it needs more than 64 bits, the nearest float. */
export function fromBigInt(value: bigint): Numeric {
  const float = Number(value);
  return fits32Bits(float) || value > MAX_INTEGER || value < MIN_INTEGER ? float : value;
}

/** Like `math.tointeger`. */
export function toInteger(value: Numeric): Numeric | undefined {
  if (typeof value === "bigint") return value;
  if (fits32Bits(value)) return value | 0;
  return Number.isInteger(value) && value >= MIN_INTEGER && value <= MAX_INTEGER ? BigInt(value) : undefined;
}

/** Like `Number`, but digits with no point or exponent are an integer, of which every one counts. */
export function parseNumeric(text: string): Numeric {
  const float = Number(text);
  const isLongInteger = Number.isInteger(float) && !fits32Bits(float) && /^\s*[+-]?\d+\s*$/.test(text);
  return isLongInteger ? fromBigInt(BigInt(text)) : float;
}

/** The reverse of `parseNumeric`: a large whole float has a point or an exponent, whichever is shorter. */
export function numeralOf(value: Numeric): string {
  if (typeof value === "bigint" || fits32Bits(value) || !Number.isInteger(value)) return String(value);
  const [pointed, raised] = [`${BigInt(value)}.0`, value.toExponential().replace("e+", "e")];
  return raised.length < pointed.length ? raised : pointed;
}

// Arithmetic gives an exact integer for two integers, and otherwise a float. Unlike Lua's it never wraps: a result
// beyond 64 bits is a float.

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
  if (typeof a === "number" && typeof b === "number" && fits32Bits(asFloat)) return false;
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
