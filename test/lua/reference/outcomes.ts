import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Failure } from "../../../src/lua/contract.ts";
import { BUDGETS } from "../../../src/lua/limits.ts";
import { World } from "../world.ts";

const OUTCOME = readFileSync(new URL("outcome.lua", import.meta.url), "utf8");
const APPROXIMATE = /(?<=^|\| )~(-?[\d.e+-]+)f/g;

export interface Disagreement {
  readonly program: string;
  readonly lua53: string;
  readonly tallow: string;
}

/** Runs each program in both Luas. */
export function disagreements(programs: readonly string[]): Disagreement[] {
  const expected = outcomesInLua53(programs);
  return outcomesInSandbox(programs)
    .map((tallow, index) => ({ program: programs[index], lua53: expected[index], tallow }))
    .filter(({ lua53, tallow }) => !agree(lua53, tallow));
}

function outcomesInSandbox(programs: readonly string[]): string[] {
  const world = new World();
  const outcome = world.loadFunction("m", OUTCOME);
  return programs.map((program) => {
    const result = world.sandbox.call(outcome, [program], BUDGETS.load);
    return result instanceof Failure ? `uncaught: ${result.message}` : (result as string);
  });
}

function outcomesInLua53(programs: readonly string[]): string[] {
  const driver = `local outcome = (function() ${OUTCOME} end)()
    for source in io.read("a"):gmatch("([^\\0]*)\\0") do print(outcome(source)) end`;
  return execFileSync("lua5.3", ["-E", "-e", driver], {
    input: programs.map((program) => `${program}\0`).join(""),
    encoding: "utf8",
    env: { ...process.env, TZ: "UTC" },
    maxBuffer: 1 << 28,
    // It only ends a hang: lua5.3 has no budget.
    timeout: 60_000,
  }).split("\n");
}

/** The floats that `near` recorded may differ in their last few bits. */
function agree(a: string, b: string): boolean {
  if (a.replace(APPROXIMATE, "~") !== b.replace(APPROXIMATE, "~")) return false;
  const [xs, ys] = [a, b].map((text) => Array.from(text.matchAll(APPROXIMATE), ([, digits]) => Number(digits)));
  return xs.every((x, index) => Math.abs(x - ys[index]) <= 1e-15 * Math.abs(x) + Number.MIN_VALUE);
}
