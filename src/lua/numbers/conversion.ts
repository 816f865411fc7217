import { ldexp } from "../../grid/portable-math.ts";
import { charge } from "../meter.ts";
import { FLOAT, float, INTEGER, integer, isInteger, isNumber, STRING, type TValue } from "../vm.ts";
import { fromFloat, type Integer, MAX_INTEGER, MIN_INTEGER, wrapped } from "./integers.ts";
import { floatText } from "./numerals.ts";

const DECIMAL_INTEGER = /^[\t-\r ]*([+-]?)(\d+)[\t-\r ]*$/;
const HEXADECIMAL_INTEGER = /^[\t-\r ]*([+-]?)0x([\da-f]+)[\t-\r ]*$/i;
const HEXADECIMAL_FLOAT = /^[\t-\r ]*([+-]?)0x([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?[\t-\r ]*$/i;
const DECIMAL_FLOAT = /^[\t-\r ]*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?[\t-\r ]*$/i;

/** Reads a numeral, as the compiler and `tonumber` do. */
export function parseNumber(bytes: string): TValue | undefined {
  charge(10 + 2 * bytes.length);
  const decimal = DECIMAL_INTEGER.exec(bytes);
  if (decimal !== null) {
    const near = Number(bytes);
    if (Number.isSafeInteger(near)) return integer(near);
    // One that is too large is a float.
    const exact = Math.abs(near) < 1e19 ? BigInt(`${decimal[1]}${decimal[2]!.slice(-19)}`) : undefined;
    return exact !== undefined && exact >= MIN_INTEGER && exact <= MAX_INTEGER ? integer(exact) : float(near);
  }
  if (DECIMAL_FLOAT.test(bytes)) return float(Number(bytes));
  const [, sign, digits] = HEXADECIMAL_INTEGER.exec(bytes) ?? [];
  if (digits !== undefined) return integer(wrapped((sign === "-" ? -1n : 1n) * BigInt(`0x${digits.slice(-16)}`)));
  const [, floatSign, whole = "", fraction = "", exponent = "0"] = HEXADECIMAL_FLOAT.exec(bytes) ?? [];
  if (whole === "" && fraction === "") return undefined;
  const size = hexadecimalFloat(whole + fraction, Number(exponent) - 4 * fraction.length);
  return float(floatSign === "-" ? -size : size);
}

/** `digits` times 2 to the `exponent`, rounded once, and a half to the even side. */
function hexadecimalFloat(digits: string, exponent: number): number {
  charge(100);
  const first = digits.search(/[^0]/);
  if (first < 0) return 0;
  // Beyond 16 digits, it matters only whether any is not zero.
  const head = digits.slice(first, first + 16).padEnd(16, "0");
  const mantissa = BigInt(`0x${head}${/[^0]/.test(digits.slice(first + 16)) ? 1 : 0}`);
  const lowest = exponent + 4 * (digits.length - first - 17);
  if (lowest < -1200) return 0;
  const dropped = Math.max(mantissa.toString(2).length - 53, -1074 - lowest);
  const shift = BigInt(dropped);
  const rounded = (mantissa + (1n << (shift - 1n)) - 1n + ((mantissa >> shift) & 1n)) >> shift;
  return ldexp(Number(rounded), lowest + dropped);
}

/** A number as it is, or the one that a string spells. */
export function toNumber(value: TValue): TValue | undefined {
  if (isNumber(value)) return value;
  return value.type === STRING ? parseNumber(value.value.hash) : undefined;
}

export function toFloat(value: TValue): number | undefined {
  if (value.type === FLOAT || value.type === INTEGER) return value.value;
  const number = toNumber(value);
  return number === undefined ? undefined : Number(number.value);
}

/** Nothing for a float that no integer equals. */
export function toInteger(value: TValue): Integer | undefined {
  const number = toNumber(value);
  if (number === undefined) return undefined;
  if (isInteger(number)) return number.value;
  return number.type === FLOAT ? fromFloat(number.value) : undefined;
}

/** A string's bytes or a number's, as `..` takes them. */
export function bytesOf(value: TValue): string | undefined {
  if (value.type === STRING) return value.value.hash;
  if (isInteger(value)) return String(value.value);
  return value.type === FLOAT ? floatText(value.value) : undefined;
}
