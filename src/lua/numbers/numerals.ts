import { ldexp } from "../../grid/portable-math.ts";
import { charge } from "../meter.ts";

// Floats as C's printf writes them. It rounds an exact half to the even digit, where JavaScript rounds it up.

/** As `tostring` writes a float. */
export function floatText(x: number): string {
  const size = Math.abs(x);
  if (size >= 1e-4 && size < 1e13) {
    charge(20);
    // The shortest digits that give the number back are also its first 14, if there are no more than that.
    const shortest = String(x);
    if (shortest.length <= 14) return Number.isInteger(x) ? `${shortest}.0` : shortest;
  }
  const text = bareFloatText(x);
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

/** As `io.write` writes a float: with no `.0` to tell it from an integer. */
export function bareFloatText(x: number): string {
  return sign(x) + magnitudeText(Math.abs(x), "g", 14, false);
}

export function sign(x: number): string {
  return x < 0 || Object.is(x, -0) ? "-" : "";
}

/** A number without its sign. `alternate` is the `#` flag, which keeps the point and trailing zeros. */
export function magnitudeText(x: number, style: string, precision: number | undefined, alternate: boolean): string {
  if (!Number.isFinite(x)) return x === Infinity ? "inf" : "nan";
  charge(60 + 4 * (precision ?? 0));
  if (style === "a") return hexadecimal(x, precision, alternate);
  const digits = precision ?? 6;
  const text = style === "f" ? fixed(x, digits) : style === "e" ? scientific(x, digits) : general(x, digits || 1);
  if (alternate) return text.includes(".") ? text : text.replace(/e|$/, ".$&");
  return style === "g" && text.includes(".") ? text.replace(/\.?0*(e|$)/, "$1") : text;
}

function fixed(x: number, decimals: number): string {
  if (x < 1e21) return toEven(x.toFixed(decimals), x, decimals);
  charge(600);
  return `${BigInt(x)}${decimals > 0 ? "." : ""}${"0".repeat(decimals)}`;
}

function scientific(x: number, decimals: number): string {
  const [digits = "", exponent = ""] = x.toExponential(decimals).split("e");
  const rounded = toEven(digits, x, decimals - Number(exponent));
  return `${rounded}e${exponent.charAt(0)}${exponent.slice(1).padStart(2, "0")}`;
}

function general(x: number, significant: number): string {
  const text = scientific(x, significant - 1);
  const exponent = Number(text.slice(text.indexOf("e") + 1));
  if (exponent < -4 || exponent >= significant) return text;
  const digits = text.charAt(0) + text.slice(2, significant + 1);
  if (exponent < 0) return `0.${"0".repeat(-exponent - 1)}${digits}`;
  return exponent + 1 === significant ? digits : `${digits.slice(0, exponent + 1)}.${digits.slice(exponent + 1)}`;
}

/** `digits` is `x` rounded half up at that many `decimals`. */
function toEven(digits: string, x: number, decimals: number): string {
  const last = Number(digits.at(-1));
  return last % 2 === 1 && isHalfway(x, decimals) ? `${digits.slice(0, -1)}${last - 1}` : digits;
}

function isHalfway(x: number, decimals: number): boolean {
  if (decimals >= 0) return ldexp(x, decimals + 1) % 2 === 1;
  const unit = 10n ** BigInt(-decimals);
  return Number.isInteger(x) && (BigInt(x) % unit) * 2n === unit;
}

function hexadecimal(x: number, precision: number | undefined, alternate: boolean): string {
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, x);
  const stored = view.getUint16(0) >> 4;
  const exponent = x === 0 ? 0 : Math.max(stored, 1) - 1023;
  let mantissa = BigInt.asUintN(52, view.getBigUint64(0)) | (stored === 0 ? 0n : 1n << 52n);
  if (precision !== undefined && precision < 13) {
    const dropped = BigInt(52 - 4 * precision);
    mantissa += (1n << (dropped - 1n)) - 1n + ((mantissa >> dropped) & 1n);
  }
  const digits = mantissa.toString(16).padStart(14, "0");
  const all = digits.slice(1);
  const fraction = precision === undefined ? all.replace(/0+$/, "") : all.padEnd(precision, "0").slice(0, precision);
  return `0x${digits.charAt(0)}${fraction || alternate ? "." : ""}${fraction}p${exponent < 0 ? "" : "+"}${exponent}`;
}
