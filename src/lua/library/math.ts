import { acos, asin, atan2, cos, exp, log, sin, tan } from "../../grid/portable-math.ts";
import { Mistake } from "../../protocol/problem.ts";
import { runningMod } from "../frames.ts";
import { charge } from "../meter.ts";
import { textValue } from "../strings.ts";
import { boolean, copy, FLOAT, float, INTEGER, integer, lvm, nil, push, type Thread, type TValue } from "../vm.ts";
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
  maxinteger: integer(0x7fff_ffff),
  mininteger: integer(-0x8000_0000),
  pi: float(Math.PI),
  ...natives({
    abs: (L) => push(L, (isInteger(L, 1) ? integer : float)(Math.abs(checkNumber(L, 1)))),
    acos: (L) => pushSeries(L, acos(checkNumber(L, 1))),
    asin: (L) => pushSeries(L, asin(checkNumber(L, 1))),
    atan: (L) => pushSeries(L, atan2(checkNumber(L, 1), checkNumber(L, 2, 1))),
    ceil: (L) => push(L, whole(Math.ceil(checkNumber(L, 1)))),
    cos: (L) => pushSeries(L, cos(checkAngle(L))),
    deg: (L) => push(L, float(checkNumber(L, 1) * (180 / Math.PI))),
    exp: (L) => pushSeries(L, exp(checkNumber(L, 1))),
    floor: (L) => push(L, whole(Math.floor(checkNumber(L, 1)))),
    fmod(L) {
      const [a, b] = [checkNumber(L, 1), checkNumber(L, 2)];
      if (!isInteger(L, 1) || !isInteger(L, 2)) return pushSeries(L, a % b);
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
      const value = lvm.tointeger(checkAny(L, 1));
      return push(L, value === false ? nil() : integer(value));
    },
    type(L) {
      const { type } = checkAny(L, 1);
      return push(L, type === INTEGER ? textValue("integer") : type === FLOAT ? textValue("float") : nil());
    },
    ult: (L) => push(L, boolean(checkInteger(L, 1) >>> 0 < checkInteger(L, 2) >>> 0)),
  }),
};

function isInteger(L: Thread, n: number): boolean {
  return argument(L, n).type === INTEGER;
}

function whole(x: number): TValue {
  return (x | 0) === x ? integer(x) : float(x);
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
  let [best, bestValue] = [1, checkNumber(L, 1)];
  for (let n = 2; n <= argumentCount(L); n++) {
    const value = checkNumber(L, n);
    if (direction * value > direction * bestValue) [best, bestValue] = [n, value];
  }
  return push(L, copy(argument(L, best)));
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
