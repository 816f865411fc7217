import { describe, expect, test } from "vitest";
import { hasLua53 } from "../../../scripts/lua53.ts";
import { generate } from "./grammar.ts";
import { GRAMMARS } from "./grammars/all.ts";
import { disagreements } from "./outcomes.ts";

const BATCH = 500;
const [first, last = first] = (process.env.TALLOW_LUA_SEEDS ?? "1-200").split("-").map(Number);
if (!(first <= last)) throw new Error("TALLOW_LUA_SEEDS must be a seed, such as 7, or a range, such as 1-5000.");

const batches = Array.from({ length: Math.ceil((last - first + 1) / BATCH) }, (_, index) => {
  const from = first + index * BATCH;
  return [from, Math.min(from + BATCH - 1, last)];
});

describe.skipIf(!hasLua53()).each(GRAMMARS)("generated programs agree with lua5.3: %s", (_, grammar) => {
  test.each(batches)("seeds %i to %i", (from, to) => {
    const seeds = Array.from({ length: to - from + 1 }, (_, index) => from + index);
    const programs = seeds.map((seed) => `${generate(grammar, seed)} -- seed ${seed}`);
    expect(disagreements(programs).slice(0, 3)).toEqual([]);
  });
});
