import { Bench } from "tinybench";

/** One figure of the benchmark. A `*.bench.ts` file exports a list of them as `rows`. */
export interface Row {
  readonly name: string;
  readonly unit: string;
  /** The most that the median may be or, with `atLeast`, the least. */
  readonly target: number;
  readonly atLeast?: boolean;
  /** Runs in a process of its own, with the repository as its working folder. */
  sample(): Promise<readonly number[] | Sampled>;
}

export interface Sampled {
  readonly samples: readonly number[];
  /** Milliseconds to show beside the figure, such as each side's median in a race. */
  readonly sides?: Readonly<Record<string, number>>;
  /** The figures that this one sums up, in the row's unit and worst first. */
  readonly parts?: Readonly<Record<string, number>>;
}

export type Eventually<Value> = Value | Promise<Value>;

interface Timed {
  readonly name: string;
  /** In milliseconds. */
  readonly target: number;
  /** Not timed. Gives the work to time, alone or with a `before` that runs, untimed, ahead of each sample. */
  prepare(): Eventually<(() => unknown) | { readonly before: () => unknown; readonly run: () => unknown }>;
}

/** The time of one warm call. */
export function timed(spec: Timed): Row {
  return {
    name: spec.name,
    unit: "ms",
    target: spec.target,
    async sample() {
      const work = await spec.prepare();
      const { before, run } = typeof work === "function" ? { before: undefined, run: work } : work;
      const bench = new Bench({
        warmupTime: 2000,
        warmupIterations: 3,
        time: 1500,
        iterations: 9,
        retainSamples: true,
        throws: true,
      });
      // Said outright, or tinybench finds out by calling `run` once with no `before`.
      const async = run.constructor.name === "AsyncFunction";
      bench.add(spec.name, run, {
        async,
        async beforeEach() {
          await before?.();
        },
      });
      const result = (await bench.run())[0]?.result;
      return result?.state === "completed" ? (result.latency.samples ?? []) : [];
    },
  };
}

interface Sized {
  readonly name: string;
  /** In megabytes. */
  readonly target: number;
  /** Not measured. Gives the work to measure. */
  prepare(): Eventually<() => unknown>;
}

/** The memory that the value made by one call keeps alive, typed arrays included. */
export function retained(spec: Sized): Row {
  return {
    name: spec.name,
    unit: "MB",
    target: spec.target,
    async sample() {
      const make = await spec.prepare();
      // The first call also pays for compiled code and caches.
      const kept = [await make()];
      const samples = [];
      while (kept.length <= 5) {
        const before = liveBytes();
        kept.push(await make());
        samples.push((liveBytes() - before) / 1e6);
      }
      return samples;
    },
  };
}

interface Counted {
  readonly name: string;
  /** In bytes. */
  readonly target: number;
  /** Not measured, and called for each sample. Gives work that makes and keeps some things, and returns how many. */
  prepare(): () => number;
}

/** The memory that each of many things keeps alive. */
export function bytesEach(spec: Counted): Row {
  return {
    name: spec.name,
    unit: "B",
    target: spec.target,
    async sample() {
      // All stay alive to the end, or one sample's garbage would be taken off the next.
      const works = Array.from({ length: 6 }, () => spec.prepare());
      const samples = works.map((make) => {
        const before = liveBytes();
        const count = make();
        return (liveBytes() - before) / count;
      });
      // The first also pays for compiled code and caches.
      return samples.slice(1);
    },
  };
}

/** The most memory that the whole process holds at any time up to the end of one call. */
export function peak(spec: Sized): Row {
  return {
    name: spec.name,
    unit: "MB",
    target: spec.target,
    async sample() {
      const run = await spec.prepare();
      await run();
      return [(process.resourceUsage().maxRSS * 1024) / 1e6];
    },
  };
}

function liveBytes(): number {
  if (!globalThis.gc) throw new Error("Memory is measured under node --expose-gc.");
  // Buffers are only released by the collection after the one that finds them dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
