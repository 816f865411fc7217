export interface ClockTraits {
  readonly label: string;
  readonly doc: string;
  /** In seconds; the first is the default. Empty for a clock that ignores real time. */
  readonly intervals: readonly number[];
  /** Time counts while the game is closed. */
  readonly catchesUp?: true;
  /** It can be paused and sped up. */
  readonly paced?: true;
  /** Players end their turns. */
  readonly takesTurns?: true;
}

const TRAITS = {
  speed: { label: "By speed", doc: "Everyone acts at their own pace, and the world waits for you.", intervals: [] },
  slow_tick: {
    label: "Slow tick",
    doc: "One tick an hour or a day, also while you are away.",
    intervals: [3600, 86_400],
    catchesUp: true,
  },
  fast_tick: {
    label: "Fast tick",
    doc: "One tick every few minutes, also while you are away.",
    intervals: [60, 120, 180, 240, 300],
    catchesUp: true,
  },
  real_time: {
    label: "Real time",
    doc: "Several ticks a second, with pause and speeds.",
    intervals: [0.5, 0.25],
    paced: true,
  },
  continuous: {
    label: "Continuous",
    doc: "The world moves by whatever part of a tick has gone by.",
    intervals: [2, 5, 10],
    paced: true,
  },
  simultaneous: {
    label: "Simultaneous turns",
    doc: "One tick when all players are ready.",
    intervals: [],
    takesTurns: true,
  },
  simultaneous_timeout: {
    label: "Simultaneous turns, timed",
    doc: "One tick when all players are ready, or the time is up.",
    intervals: [60, 15, 30, 300],
    takesTurns: true,
  },
  sequential: {
    label: "Sequential turns",
    doc: "Players go one at a time, and each one's turn moves only what is theirs.",
    intervals: [],
    takesTurns: true,
  },
  sequential_interrupts: {
    label: "Sequential turns, with interrupts",
    doc: "Players go one at a time, and those who wait can still give some orders.",
    intervals: [],
    takesTurns: true,
  },
  accumulated: {
    label: "Accumulated turns",
    doc: "You earn turns as time passes, up to a cap, and spend them when you like.",
    intervals: [30, 10, 300, 3600],
    catchesUp: true,
    takesTurns: true,
  },
} satisfies Record<string, ClockTraits>;

export type ClockName = keyof typeof TRAITS;
export const CLOCKS: Readonly<Record<ClockName, ClockTraits>> = TRAITS;

export function isClockName(name: string): name is ClockName {
  return Object.hasOwn(CLOCKS, name);
}

export const CLOCK_NAMES: readonly ClockName[] = Object.keys(CLOCKS).filter(isClockName);

/** How many times as fast as its interval a paced clock can run. 0 is paused. */
export const PACES: readonly number[] = [0, 0.25, 0.5, 1, 2, 4, 8];

export type Outcome = "playing" | "won" | "lost";
export type Seat = "person" | "computer";

/** How time passes in a new game, and who plays. What is left out is the game's own. */
export interface ClockOptions {
  readonly clock?: ClockName;
  /** In seconds. */
  readonly interval?: number;
  readonly seats?: readonly Seat[];
}

export type ClockCommand =
  | { readonly type: "end_turn" }
  /**
   * The time of day, in milliseconds. Send it when the frame's `wait` is over and before an order, and with `resumed`
   * when the game has just been opened or shown again.
   */
  | { readonly type: "time"; readonly now: number; readonly resumed?: boolean }
  | { readonly type: "pace"; readonly pace: number };

export function isClockCommand(command: { readonly type: string }): command is ClockCommand {
  return command.type === "end_turn" || command.type === "time" || command.type === "pace";
}

export interface ClockView {
  readonly name: ClockName;
  /** In milliseconds; 0 for a clock that needs no `time` commands. */
  readonly interval: number;
  readonly pace: number;
  /** Milliseconds from the last `time` command until the next is due. Absent when none is. */
  readonly wait?: number;
  /** Ticks still to catch up on. Each `time` command plays some. */
  readonly behind: number;
  /** With accumulated turns: this player's, and the most that one can hold. */
  readonly turns?: { readonly held: number; readonly cap: number };
}

export interface PlayerView {
  readonly name: string;
  readonly colour: string;
  readonly seat: Seat;
  readonly outcome: Outcome;
  /** May give orders now. */
  readonly awaited: boolean;
}
