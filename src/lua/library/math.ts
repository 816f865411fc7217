import { acos, asin, atan2, cos, exp, log, sin, tan } from "../../grid/portable-math.ts";
import { Mistake } from "../../protocol/problem.ts";
import { runningMod } from "../frames.ts";
import { lessThan } from "../interpreter/comparison.ts";
import { charge } from "../meter.ts";
import { toInteger } from "../numbers/conversion.ts";
import { fromFloat, MAX_INTEGER, MIN_INTEGER, subtract } from "../numbers/integers.ts";
import { push } from "../stack.ts";
import { textValue } from "../strings.ts";
import { boolean, FLOAT, float, integer, isInteger, nil, type Thread, type TValue } from "../vm.ts";
import {
  argument,
  argumentCount,
  badArgument,
  checkAny,
  checkInteger,
  checkNumber,
  isAbsent,
  type Library,
  natives,
} from "./arguments.ts";

const TWO_TO_32 = 0x1_0000_0000;
const SERIES_COST = 20;

export const MATH: Library = {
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
      const [a, b] = [checkNumber(L, 1), checkNumber(L, 2)];
      if (!isInteger(argument(L, 1)) || !isInteger(argument(L, 2))) return pushSeries(L, a % b);
      if (b === 0) throw badArgument(L, 2, "zero");
      return push(L, integer(a % b));
    },
    log: (L) => pushSeries(L, log(checkNumber(L, 1), isAbsent(L, 2) ? undefined : checkNumber(L, 2))),
    max: (L) => extreme(L, 1),
    min: (L) => extreme(L, -1),
    modf(L) {
      const x = checkNumber(L, 1);
      return push(L, whole(Math.trunc(x))) + push(L, float(x === Math.trunc(x) ? 0 : x - Math.trunc(x)));
    },
    rad: (L) => push(L, float(checkNumber(L, 1) * (Math.PI / 180))),
    random,
    randomseed(L) {
      const { machine } = L.l_G;
      charge(500);
      machine.host.randomSeed(runningMod(machine), String(checkNumber(L, 1)));
      return 0;
    },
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
    ult: (L) => push(L, boolean(checkInteger(L, 1) >>> 0 < checkInteger(L, 2) >>> 0)),
  }),
};

function whole(x: number): TValue {
  const exact = fromFloat(x);
  return exact === undefined ? float(x) : integer(exact);
}

function pushSeries(L: Thread, result: number): number {
  charge(SERIES_COST);
  return push(L, float(result));
}

/** A large angle is reduced with big integers. */
function checkAngle(L: Thread): number {
  const angle = checkNumber(L, 1);
  if (Math.abs(angle) >= 1e6) charge(300);
  return angle;
}

function extreme(L: Thread, direction: number): number {
  let best = checkAny(L, 1);
  for (let n = 2, count = argumentCount(L); n <= count; n++) {
    const value = argument(L, n);
    if (direction > 0 ? lessThan(L, best, value) : lessThan(L, value, best)) best = value;
  }
  return push(L, best);
}

function random(L: Thread): number {
  const { machine } = L.l_G;
  const mod = runningMod(machine);
  const count = argumentCount(L);
  charge(10);
  if (count === 0) return push(L, float(machine.host.randomBits(mod) / TWO_TO_32));
  if (count > 2) throw new Mistake("wrong number of arguments to 'random'");
  const low = count === 1 ? 1 : checkInteger(L, 1);
  const size = checkInteger(L, count) - low + 1;
  if (size <= 0) throw badArgument(L, count, "interval is empty");
  // Draws from the last, incomplete run of `size` would favour low results.
  const fair = TWO_TO_32 - (TWO_TO_32 % size);
  for (;;) {
    const bits = machine.host.randomBits(mod);
    if (bits < fair) return push(L, integer(low + (bits % size)));
    charge(10);
  }
}
