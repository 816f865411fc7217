import { type ClockName, CLOCKS } from "../../protocol/clock.ts";
import type { World } from "../world.ts";

/** What the clock of one world remembers. */
export interface ClockState {
  /** What the player picked. Without these two the game's definition decides, so that an edit reaches a running game. */
  chosen?: ClockName | undefined;
  interval?: number | undefined;
  pace: number;
  /** The last time of day that it was told, and the latest ever. */
  told?: { readonly last: number; readonly latest: number } | undefined;
  /** Time that has gone by and is not yet played, in milliseconds times `TICKS_PER_TURN`, so that it divides exactly. */
  backlog: number;
}

export function clockName({ clock, game }: World): ClockName {
  return clock.chosen ?? game.fields.clock;
}

/** In milliseconds; 0 for a clock that has none. */
export function intervalOf(world: World): number {
  const name = clockName(world);
  const [usual] = CLOCKS[name].intervals;
  if (usual === undefined) return 0;
  const own = name === world.game.fields.clock ? world.game.fields.interval : undefined;
  return Math.round((world.clock.interval ?? own ?? usual) * 1000);
}

/**
 * Notes the time of day, and gives the milliseconds since the last. After a clock is set back, time goes on from there;
 * when it is put right again, the hours that were already played do not count twice.
 */
export function tellTime(state: ClockState, now: number): number {
  const { last, latest } = state.told ?? { last: now, latest: now };
  state.told = { last: now, latest: Math.max(latest, now) };
  return Math.max(0, now - (now >= latest ? latest : last));
}
