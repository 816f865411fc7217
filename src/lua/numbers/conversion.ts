import { charge } from "../meter.ts";
import { FLOAT, float, integer, isInteger, isNumber, lobject, nil, STRING, TString, type TValue } from "../vm.ts";
import { fromFloat, type Integer, MAX_INTEGER, MIN_INTEGER, wrapped } from "./integers.ts";
import { floatText } from "./numerals.ts";

const DECIMAL_INTEGER = /^[\t-\r ]*([+-]?)(\d+)[\t-\r ]*$/;
const HEXADECIMAL_INTEGER = /^[\t-\r ]*([+-]?)0x([\da-f]+)[\t-\r ]*$/i;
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
  // What is left is a hexadecimal float, or no number.
  const number = nil();
  const isHexadecimal = /x/i.test(bytes) && lobject.luaO_str2num(new TString(bytes).getstr(), number) > bytes.length;
  return isHexadecimal ? number : undefined;
}

/** A number as it is, or the one that a string spells. */
export function toNumber(value: TValue): TValue | undefined {
  if (isNumber(value)) return value;
  return value.type === STRING ? parseNumber(value.value.hash) : undefined;
}

export function toFloat(value: TValue): number | undefined {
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
