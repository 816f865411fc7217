import type { Eventually, Row } from "./row.ts";
import { geometricMean, median } from "./summary.ts";

interface Race<Result> {
  readonly name: string;
  /** How many times as fast as `peer` the first side must be. */
  readonly target: number;
  /** The target is the most that the ratio may be: `peer` is the same work made larger. */
  readonly atMost?: boolean;
  readonly peer: string;
  /** Not timed. Gives each side's work on the same input, ours first. Any further sides are only shown. */
  prepare(): Eventually<Record<string, () => Result>>;
  /** Throws unless a side has done the job that ours did. */
  check(theirs: Result, ours: Result): void;
}

const WARM_UP = 2500;
const WARM_UP_ROUNDS = 5;
const ROUNDS = 15;
/** Each side's share of a round, in milliseconds. */
const STINT = 40;

/** The sides take turns, so that a noisy neighbour slows them all alike. A sample is one round's speed-up. */
export function race<Result>(spec: Race<Result>): Row {
  return {
    name: spec.name,
    unit: "×",
    target: spec.target,
    atLeast: !spec.atMost,
    async sample() {
      const sides = Object.entries(await spec.prepare()).map(([name, run]) => ({ name, run, times: [] as number[] }));
      const [ours, peer] = [sides[0], sides.find(({ name }) => name === spec.peer)];
      if (ours === undefined || peer === undefined) throw new Error(`"${spec.name}" has no side "${spec.peer}".`);
      const results = sides.map(({ run }) => run());
      for (const result of results) spec.check(result, results[0]);
      for (const { run } of sides) timeOne(run, WARM_UP / sides.length);
      for (let round = 0; round < ROUNDS; round++) for (const { run, times } of sides) times.push(timeOne(run, STINT));
      return {
        samples: ours.times.map((time, round) => peer.times[round] / time),
        sides: Object.fromEntries(sides.map(({ name, times }) => [name, median(times)])),
      };
    },
  };
}

interface Races<Result> {
  readonly name: string;
  /** How many times as fast as the peer our side must be. */
  readonly target: number;
  /** Not timed. Gives both sides of each piece of work, by its name. */
  prepare(): Eventually<Record<string, { readonly ours: () => Result; readonly theirs: () => Result }>>;
  /** Throws unless the peer has done the job that our side did. */
  check(theirs: Result, ours: Result, name: string): void;
}

/**
 * A sample is the geometric mean of one round's speed-ups. The races share a process, as the mods of a game do, so
 * that V8 cannot fit its compiled code to any one of them.
 */
export function meanOfRaces<Result>(spec: Races<Result>): Row {
  return {
    name: spec.name,
    unit: "×",
    target: spec.target,
    atLeast: true,
    async sample() {
      const races = Object.entries(await spec.prepare());
      for (const [name, { ours, theirs }] of races) spec.check(theirs(), ours(), name);
      const round = () => races.map(([, { ours, theirs }]) => timeOne(theirs, STINT) / timeOne(ours, STINT));
      for (let count = 0; count < WARM_UP_ROUNDS; count++) round();
      const rounds = Array.from({ length: ROUNDS }, round);
      const parts = races.map(([name], index) => [name, median(rounds.map((ratios) => ratios[index]))] as const);
      return { samples: rounds.map(geometricMean), parts: Object.fromEntries(parts.toSorted(([, a], [, b]) => a - b)) };
    },
  };
}

/** The mean time of one call, over at least this long. */
function timeOne(run: () => unknown, duration: number): number {
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    run();
    const elapsed = performance.now() - start;
    if (elapsed >= duration) return elapsed / calls;
  }
}
