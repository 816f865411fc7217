import { Mistake } from "../../protocol/problem.ts";
import { charge } from "../meter.ts";
import { type Integer, lowHalf, MIN_INTEGER } from "../numbers/integers.ts";
import { magnitudeText, sign } from "../numbers/numerals.ts";
import { push } from "../stack.ts";
import { StringBuilder } from "../strings.ts";
import { BOOLEAN, FLOAT, isInteger, NIL, STRING, type Thread } from "../vm.ts";
import {
  argument,
  argumentCount,
  badArgument,
  byteText,
  checkLong,
  checkNumber,
  checkString,
  natives,
} from "./arguments.ts";
import { show } from "./tostring.ts";

const FLAGS = "-+ #0";

interface Directive {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
  /** Of its text, with the `%`. */
  readonly length: number;
}

export const FORMAT = natives({
  format(L) {
    const template = checkString(L, 1);
    const text = new StringBuilder();
    let copied = 0;
    for (let n = 1, at = template.indexOf("%"); at >= 0; at = template.indexOf("%", copied)) {
      charge(25);
      text.add(template.slice(copied, at));
      if (template.charAt(at + 1) === "%") {
        text.add("%");
        copied = at + 2;
        continue;
      }
      if (++n > argumentCount(L)) throw badArgument(L, n, "no value");
      const directive = readDirective(template, at);
      text.add(convert(L, n, directive));
      copied = at + directive.length;
    }
    text.add(template.slice(copied));
    return push(L, text.finish());
  },
});

function readDirective(template: string, start: number): Directive {
  let at = start + 1;
  for (; at < template.length && FLAGS.includes(template.charAt(at)); at++) {
    if (at - start > FLAGS.length) throw new Mistake("invalid format (repeated flags)");
  }
  const flags = template.slice(start + 1, at);
  const readNumber = (): number => {
    let number = 0;
    for (const end = at + 2; at < end && isDigit(template, at); at++)
      number = 10 * number + template.charCodeAt(at) - 48;
    return number;
  };
  const width = readNumber();
  let precision: number | undefined;
  if (template.charAt(at) === ".") {
    at++;
    precision = readNumber();
  }
  if (isDigit(template, at)) throw new Mistake("invalid format (width or precision too long)");
  return { flags, width, precision, letter: template.charAt(at) || "\0", length: at + 1 - start };
}

function isDigit(bytes: string, at: number): boolean {
  const byte = bytes.charCodeAt(at);
  return byte >= 48 && byte <= 57;
}

function convert(L: Thread, n: number, directive: Directive): string {
  const { letter } = directive;
  if (letter === "s") return formatString(L, n, directive);
  if ("diouxX".includes(letter)) return formatInteger(checkLong(L, n), directive);
  if ("fgGeEaA".includes(letter)) return formatFloat(checkNumber(L, n), directive);
  if (letter === "c") return pad("", String.fromCharCode(lowHalf(checkLong(L, n)) & 0xff), directive, false);
  if (letter === "q") return literal(L, n);
  throw new Mistake(`invalid option '%${byteText(letter)}' to 'format'`);
}

function formatString(L: Thread, n: number, directive: Directive): string {
  const bytes = show(L, argument(L, n));
  if (directive.length === 2) return bytes;
  charge(bytes.length >> 5);
  if (bytes.includes("\0")) throw badArgument(L, n, "string contains zeros");
  return pad("", bytes.slice(0, directive.precision), directive, false);
}

function formatInteger(value: Integer, directive: Directive): string {
  const { letter, flags, precision } = directive;
  const signed = letter === "d" || letter === "i";
  if (signed && directive.length === 2) return String(value);
  charge(typeof value === "number" && value >= 0 ? 10 : 40);
  const base = letter === "o" ? 8 : letter === "x" || letter === "X" ? 16 : 10;
  const magnitude = value >= 0 ? value : signed ? -value : BigInt.asUintN(64, BigInt(value));
  const plain = value === 0 && precision === 0 ? "" : magnitude.toString(base);
  const digits = plain.padStart(precision ?? 0, "0");
  const marked = base === 16 ? value !== 0 : base === 8 && !digits.startsWith("0");
  const prefix = signed
    ? signFor(Number(value), flags)
    : marked && flags.includes("#")
      ? base === 8
        ? "0"
        : "0x"
      : "";
  const text = pad(prefix, digits, directive, precision === undefined);
  return letter === "X" ? text.toUpperCase() : text;
}

function formatFloat(value: number, directive: Directive): string {
  const { letter, flags, precision } = directive;
  const style = letter.toLowerCase();
  const digits = magnitudeText(Math.abs(value), style, precision, flags.includes("#"));
  const marker = digits.startsWith("0x") ? "0x" : "";
  const text = pad(signFor(value, flags) + marker, digits.slice(marker.length), directive, Number.isFinite(value));
  return letter === style ? text : text.toUpperCase();
}

function signFor(value: number, flags: string): string {
  return sign(value) || (flags.includes("+") ? "+" : flags.includes(" ") ? " " : "");
}

function pad(prefix: string, body: string, { flags, width }: Directive, takesZeros: boolean): string {
  if (flags.includes("-")) return (prefix + body).padEnd(width);
  if (takesZeros && flags.includes("0")) return prefix + body.padStart(width - prefix.length, "0");
  return (prefix + body).padStart(width);
}

/** `%q`: the value as Lua source. */
function literal(L: Thread, n: number): string {
  const value = argument(L, n);
  if (value.type === STRING) return quote(value.value.hash);
  if (isInteger(value)) return value.value === MIN_INTEGER ? "0x8000000000000000" : String(value.value);
  if (value.type === NIL || value.type === BOOLEAN) return show(L, value);
  if (value.type !== FLOAT) throw badArgument(L, n, "value has no literal form");
  if (Number.isNaN(value.value)) return "(0/0)";
  const size = Math.abs(value.value);
  return sign(value.value) + (size === Infinity ? "1e9999" : magnitudeText(size, "a", undefined, false));
}

function quote(bytes: string): string {
  charge(bytes.length);
  const escaped = bytes.replace(/["\\]|[^ -~\x80-\xff]/g, (character, at: number) => {
    charge(10);
    if ('"\\\n'.includes(character)) return `\\${character}`;
    return `\\${String(character.charCodeAt(0)).padStart(isDigit(bytes, at + 1) ? 3 : 1, "0")}`;
  });
  return `"${escaped}"`;
}
