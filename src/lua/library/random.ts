import { Mistake } from "../../protocol/problem.ts";
import { runningMod } from "../frames.ts";
import { charge } from "../meter.ts";
import { add, fromHalves, highHalf, type Integer, subtract } from "../numbers/integers.ts";
import { push } from "../stack.ts";
import { float, integer, isInteger, type Thread } from "../vm.ts";
import { argument, argumentCount, badArgument, checkLong, checkNumber, natives } from "./arguments.ts";

const TWO_TO_32 = 0x1_0000_0000;

/** They use the saved stream of the mod that is running. */
export const RANDOM = natives({
  random(L) {
    const count = argumentCount(L);
    if (count === 0) return push(L, float(draw(L) / TWO_TO_32));
    if (count > 2) throw new Mistake("wrong number of arguments");
    const low = count === 1 ? 1 : checkLong(L, 1);
    const high = checkLong(L, count);
    if (low > high) throw badArgument(L, 1, "interval is empty");
    const span = subtract(high, low);
    // Lua 5.3 also refuses all integers, but that is the usual way to ask for a seed.
    if (span < -1) throw badArgument(L, 1, "interval too large");
    if (span === -1) return push(L, integer(fromHalves(draw(L), draw(L))));
    return push(L, integer(add(low, span < TWO_TO_32 ? drawNarrow(L, Number(span) + 1) : drawWide(L, span))));
  },
  randomseed(L) {
    const { machine } = L.l_G;
    const seed = argument(L, 1);
    charge(500);
    machine.host.randomSeed(runningMod(machine), String(isInteger(seed) ? seed.value : checkNumber(L, 1)));
    return 0;
  },
});

/** 32 bits. */
function draw({ l_G: { machine } }: Thread): number {
  charge(10);
  return machine.host.randomBits(runningMod(machine));
}

/** Less than `size`, which is at most 2^32. */
function drawNarrow(L: Thread, size: number): number {
  // Draws from the last, incomplete run of `size` would favour low results.
  const fair = TWO_TO_32 - (TWO_TO_32 % size);
  for (;;) {
    const bits = draw(L);
    if (bits < fair) return bits % size;
  }
}

/** At most `span`, which is at least 2^32. */
function drawWide(L: Thread, span: Integer): Integer {
  const mask = -1 >>> Math.clz32(highHalf(span));
  for (;;) {
    const bits = fromHalves(draw(L) & mask, draw(L));
    if (bits <= span) return bits;
  }
}
