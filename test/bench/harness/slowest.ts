import type { Row } from "./row.ts";
import { median } from "./summary.ts";

interface Kinds {
  readonly name: string;
  /** In milliseconds. */
  readonly target: number;
  /** Each is called, untimed, for every sample, and gives the work to time. */
  readonly kinds: Readonly<Record<string, () => () => unknown>>;
}

const WARM_UP_ROUNDS = 2;
const ROUNDS = 9;

/** The time of the kind of work with the highest median. The kinds take turns, so that noise slows them all alike. */
export function slowest(spec: Kinds): Row {
  return {
    name: spec.name,
    unit: "ms",
    target: spec.target,
    async sample() {
      const kinds = Object.entries(spec.kinds).map(([name, prepare]) => ({ name, prepare, times: [] as number[] }));
      for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        for (const { prepare, times } of kinds) {
          const run = prepare();
          const start = performance.now();
          run();
          if (round >= 0) times.push(performance.now() - start);
        }
      }
      kinds.sort((a, b) => median(b.times) - median(a.times));
      return {
        samples: kinds[0].times,
        parts: Object.fromEntries(kinds.map(({ name, times }) => [name, median(times)])),
      };
    },
  };
}
