import { Arena } from "../../src/lab/arena/arena.ts";
import { USUAL_FIGHTS, USUAL_TURNS } from "../../src/protocol/arena.ts";
import { base } from "../support/mods.ts";
import type { Row } from "./harness/row.ts";

const SAMPLES = ["1", "2", "3"];

// Not `timed`, whose dozen runs would take minutes.
export const rows: Row[] = [
  {
    name: "1,000 arena fights, an ogre against four, one thread",
    unit: "ms",
    target: 10_000,
    sample: () => Promise.resolve(SAMPLES.map(series)),
  },
];

/** As a worker does it, loading included. */
function series(seed: string): number {
  const mods = base();
  const sides = ["base:ogre", "3 base:kobold, base:goblin"] as const;
  const began = performance.now();
  const fights = new Arena(mods).fight({ sides, seed, turns: USUAL_TURNS }, 0, USUAL_FIGHTS);
  if ("refusal" in fights) throw new Error(fights.refusal);
  return performance.now() - began;
}
