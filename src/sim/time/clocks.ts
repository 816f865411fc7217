import type { ClockName } from "../../protocol/clock.ts";
import type { World } from "../world.ts";
import { accumulatedClock } from "./accumulated-clock.ts";
import { clockName } from "./clock-state.ts";
import type { Clock } from "./clock.ts";
import { speedClock } from "./speed-clock.ts";
import { continuousClock, realTimeClock, tickClock } from "./timed-clocks.ts";
import { sequentialClock, simultaneousClock, timeoutClock } from "./turn-clocks.ts";

const BY_NAME: Readonly<Record<ClockName, Clock>> = {
  speed: speedClock,
  slow_tick: tickClock,
  fast_tick: tickClock,
  real_time: realTimeClock,
  continuous: continuousClock,
  simultaneous: simultaneousClock,
  simultaneous_timeout: timeoutClock,
  sequential: sequentialClock,
  sequential_interrupts: sequentialClock,
  accumulated: accumulatedClock,
};

export function clockOf(world: World): Clock {
  return BY_NAME[clockName(world)];
}
