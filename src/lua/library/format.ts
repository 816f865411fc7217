import { Mistake } from "../../protocol/problem.ts";
import { charge } from "../meter.ts";
import { MIN_INTEGER } from "../numbers/integers.ts";
import { magnitudeText, sign } from "../numbers/numerals.ts";
import { push } from "../stack.ts";
import { decode, StringBuilder } from "../strings.ts";
import { BOOLEAN, FLOAT, isInteger, NIL, STRING, type Thread } from "../vm.ts";
import { argument, argumentCount, badArgument, checkInteger, checkNumber, checkString, natives } from "./arguments.ts";
import { show } from "./tostring.ts";

const DIRECTIVE = /%([-+ #0]{0,5})(\d{0,2})(?:\.(\d{0,2}))?(.?)/sy;

interface Directive {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
}

export const FORMAT = natives({
  format(L) {
    const template = checkString(L, 1);
    const text = new StringBuilder();
    let [copied, n] = [0, 1];
    for (let at = template.indexOf("%"); at >= 0; at = template.indexOf("%", copied)) {
      charge(15);
      text.add(template.slice(copied, at));
      DIRECTIVE.lastIndex = at;
      const [whole = "%", flags = "", width, precision, letter = ""] = DIRECTIVE.exec(template) ?? [];
      copied = at + whole.length;
      if (whole === "%%") text.add("%");
      else if (++n > argumentCount(L)) throw badArgument(L, n, "no value");
      else
        text.add(
          convert(L, n, {
            flags,
            width: Number(width),
            precision: precision === undefined ? undefined : Number(precision),
            letter,
          }),
        );
    }
    text.add(template.slice(copied));
    return push(L, text.finish());
  },
});

function convert(L: Thread, n: number, directive: Directive): string {
  const { letter, precision } = directive;
  if (letter === "s") return pad("", show(L, argument(L, n)).slice(0, precision), directive, false);
  if (letter === "c") return pad("", String.fromCharCode(checkInteger(L, n) & 0xff), directive, false);
  if (letter === "q") return literal(L, n);
  if (/[diouxX]/.test(letter)) return formatInteger(checkInteger(L, n), directive);
  if (/[aAeEfFgG]/.test(letter)) return formatFloat(checkNumber(L, n), directive);
  if (/\d/.test(letter)) throw new Mistake("invalid format (width or precision too long)");
  throw new Mistake(`invalid option '%${decode(letter)}' to 'format'`);
}

function formatInteger(value: number, directive: Directive): string {
  const { letter, flags, precision } = directive;
  const signed = letter === "d" || letter === "i";
  const base = letter === "o" ? 8 : letter === "x" || letter === "X" ? 16 : 10;
  const plain = value === 0 && precision === 0 ? "" : (signed ? Math.abs(value) : value >>> 0).toString(base);
  const digits = plain.padStart(precision ?? 0, "0");
  const marked = base === 16 ? value !== 0 : base === 8 && !digits.startsWith("0");
  const prefix = signed ? signFor(value, flags) : marked && flags.includes("#") ? (base === 8 ? "0" : "0x") : "";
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
    return `\\${String(character.charCodeAt(0)).padStart(/\d/.test(bytes.charAt(at + 1)) ? 3 : 1, "0")}`;
  });
  return `"${escaped}"`;
}
