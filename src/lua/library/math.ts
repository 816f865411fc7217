import {
  acos,
  asin,
  atan2,
  cos,
  cosh,
  exp,
  frexp,
  ldexp,
  log,
  pow,
  sin,
  sinh,
  tan,
  tanh,
} from "../../grid/portable-math.ts";
import { lessThan } from "../interpreter/comparison.ts";
import { charge } from "../meter.ts";
import { toInteger } from "../numbers/conversion.ts";
import { fromFloat, MAX_INTEGER, MIN_INTEGER, subtract, wrapped } from "../numbers/integers.ts";
import { push } from "../stack.ts";
import { textValue } from "../strings.ts";
import { boolean, FLOAT, float, integer, isInteger, nil, type Thread, type TValue } from "../vm.ts";
import {
  argument,
  argumentCount,
  badArgument,
  checkAny,
  checkInteger,
  checkLong,
  checkNumber,
  isAbsent,
  type LuaLibrary,
  natives,
} from "./arguments.ts";

const SERIES_COST = 40;

export const MATH: LuaLibrary = {
  huge: float(Infinity),
  maxinteger: integer(MAX_INTEGER),
  mininteger: integer(MIN_INTEGER),
  pi: float(Math.PI),
  ...natives({
    abs(L) {
      const x = argument(L, 1);
      if (!isInteger(x)) return push(L, float(Math.abs(checkNumber(L, 1))));
      return push(L, x.value < 0 ? integer(subtract(0, x.value)) : x);
    },
    acos: (L) => pushSeries(L, acos(checkNumber(L, 1))),
    asin: (L) => pushSeries(L, asin(checkNumber(L, 1))),
    atan: (L) => pushSeries(L, atan2(checkNumber(L, 1), checkNumber(L, 2, 1))),
    ceil: (L) => push(L, isInteger(argument(L, 1)) ? argument(L, 1) : whole(Math.ceil(checkNumber(L, 1)))),
    cos: (L) => pushSeries(L, cos(checkAngle(L))),
    deg: (L) => push(L, float(checkNumber(L, 1) * (180 / Math.PI))),
    exp: (L) => pushSeries(L, exp(checkNumber(L, 1))),
    floor: (L) => push(L, isInteger(argument(L, 1)) ? argument(L, 1) : whole(Math.floor(checkNumber(L, 1)))),
    fmod(L) {
      const a = argument(L, 1);
      const b = argument(L, 2);
      if (!isInteger(a) || !isInteger(b)) {
        const divisor = checkNumber(L, 2);
        return pushSeries(L, checkNumber(L, 1) % divisor);
      }
      if (b.value === 0) throw badArgument(L, 2, "zero");
      if (typeof a.value === "number" && typeof b.value === "number") return push(L, integer(a.value % b.value));
      charge(SERIES_COST);
      return push(L, integer(wrapped(BigInt(a.value) % BigInt(b.value))));
    },
    log(L) {
      const x = checkNumber(L, 1);
      if (isAbsent(L, 2)) return pushSeries(L, log(x));
      const base = checkNumber(L, 2);
      // Only for these two is Lua exact on the base's powers.
      return pushSeries(L, base === 2 || base === 10 ? log(x, base) : log(x) / log(base), 2);
    },
    max: (L) => extreme(L, 1),
    min: (L) => extreme(L, -1),
    modf(L) {
      if (isInteger(argument(L, 1))) return push(L, argument(L, 1)) + push(L, float(0));
      const x = checkNumber(L, 1);
      return push(L, whole(Math.trunc(x))) + push(L, float(x === Math.trunc(x) ? 0 : x - Math.trunc(x)));
    },
    rad: (L) => push(L, float(checkNumber(L, 1) * (Math.PI / 180))),
    sin: (L) => pushSeries(L, sin(checkAngle(L))),
    sqrt: (L) => push(L, float(Math.sqrt(checkNumber(L, 1)))),
    tan: (L) => pushSeries(L, tan(checkAngle(L))),
    tointeger(L) {
      const value = toInteger(checkAny(L, 1));
      return push(L, value === undefined ? nil() : integer(value));
    },
    type(L) {
      const x = checkAny(L, 1);
      return push(L, isInteger(x) ? textValue("integer") : x.type === FLOAT ? textValue("float") : nil());
    },
    ult(L) {
      const a = checkLong(L, 1);
      const b = checkLong(L, 2);
      return push(L, boolean(a < 0 === b < 0 ? a < b : b < 0));
    },
  }),
};

/** What Lua 5.3 deprecates, and Debian's build keeps. */
export const MATH_52 = natives({
  atan2: (L) => pushSeries(L, atan2(checkNumber(L, 1), checkNumber(L, 2, 1))),
  cosh: (L) => pushSeries(L, cosh(checkNumber(L, 1)), 2),
  frexp(L) {
    const [fraction, exponent] = frexp(checkNumber(L, 1));
    return pushSeries(L, fraction) + push(L, integer(exponent));
  },
  ldexp: (L) => pushSeries(L, ldexp(checkNumber(L, 1), checkInteger(L, 2))),
  log10: (L) => pushSeries(L, log(checkNumber(L, 1), 10), 2),
  pow: (L) => pushSeries(L, pow(checkNumber(L, 1), checkNumber(L, 2)), 2),
  sinh: (L) => pushSeries(L, sinh(checkNumber(L, 1)), 2),
  tanh: (L) => pushSeries(L, tanh(checkNumber(L, 1)), 4),
});

function whole(x: number): TValue {
  const exact = fromFloat(x);
  return exact === undefined ? float(x) : integer(exact);
}

/** `count` is how many series the function sums. */
function pushSeries(L: Thread, result: number, count = 1): number {
  charge(count * SERIES_COST);
  return push(L, float(result));
}

/** A large angle is reduced with big integers. */
function checkAngle(L: Thread): number {
  const angle = checkNumber(L, 1);
  if (Math.abs(angle) >= 1e6) charge(600);
  return angle;
}

function extreme(L: Thread, direction: number): number {
  let best = checkAny(L, 1);
  const count = argumentCount(L);
  charge(count);
  for (let n = 2; n <= count; n++) {
    const value = argument(L, n);
    if (direction > 0 ? lessThan(L, best, value) : lessThan(L, value, best)) best = value;
  }
  return push(L, best);
}
