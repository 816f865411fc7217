import { describe, expect, test } from "vitest";
import { BUDGETS } from "../../src/lua/limits.ts";
import { generate } from "../lua/reference/grammar.ts";
import { GRAMMARS } from "../lua/reference/grammars/all.ts";
import { World } from "../lua/world.ts";
import { Game, mod, tiny } from "../support/mods.ts";
import { playWithReloads } from "../support/reloading.ts";
import { LATE_MODULE, STATEFUL } from "./stateful-programs.ts";

const [first, last = first] = (process.env.TALLOW_RELOAD_SEEDS ?? "1-20").split("-").map(Number);
const SEEDS = Array.from({ length: last - first + 1 }, (_, index) => first + index);

const modsOf = (source: string) => tiny(mod("m", { "init.lua": source, "late.lua": LATE_MODULE }));

test.each(SEEDS)("generated mod %i plays the same with and without reloads", (seed) => {
  const game = playWithReloads(modsOf(generate(STATEFUL, seed)), 10);
  expect(game.printed.length).toBeGreaterThanOrEqual(10);
});

test.each(SEEDS)("a game of generated mod %i opens under an edit of it, and is then exact again", (seed) => {
  const ours = generate(STATEFUL, seed).split("\n");
  const theirs = generate(STATEFUL, seed + 1_000_000).split("\n");
  // The last three lines are the start, the turn and the panel, and the one before them is the script.
  const line = -1 - (seed % 4);
  const edited = modsOf(ours.with(line, theirs.at(line)!).join("\n"));
  const game = new Game(modsOf(ours.join("\n"))).wait(5).reload(edited);
  const loaded = new Game(edited, game.save);
  expect([loaded.problems, loaded.hash]).toEqual([[], game.hash]);
  expect(loaded.wait(4).hash).toBe(game.wait(4).hash);
});

/** Runs a program in a coroutine that yields at each thing that it records. */
const STEPPER = `local log, step = {}
  local function record(...)
    local values = table.pack(...)
    for i = 1, values.n do log[#log + 1] = type(values[i]) == "table" and "table" or tostring(values[i]) end
    if coroutine.running() == step and coroutine.isyieldable() then coroutine.yield() end
    return ...
  end
  out, near, try = record, record, function(...) record(pcall(...)) end
  return function(source)
    step = step or coroutine.create(assert(load(source, "=program")))
    coroutine.resume(step)
    return coroutine.status(step) == "dead", table.concat(log, " ", math.max(1, #log - 9))
  end`;

describe.each(GRAMMARS)("a generated program of %s", (_, grammar) => {
  const open = () => {
    const world = new World();
    const state = world.sandbox.newTable("m");
    const step = world.loadFunction("m", STEPPER, { state });
    world.sandbox.markLoaded(world.codec);
    const run = (source: string) => {
      const before = world.sandbox.spent;
      return [world.sandbox.call(step, [source], BUDGETS.hook), world.sandbox.spent - before, world.save(state).bytes];
    };
    return { world, run };
  };

  test("gives the same results, costs and saves if it is moved to a new sandbox wherever it yields", () => {
    let moves = 0;
    for (const seed of SEEDS) {
      const source = generate(grammar, seed);
      const whole = open();
      for (
        let [steps, expected] = [0, whole.run(source)];
        steps < 25 && !JSON.stringify(expected[0]).includes("[true");
        steps++, moves++
      ) {
        const moved = open();
        moved.world.restore(expected[2] as Uint8Array);
        expected = whole.run(source);
        expect(moved.run(source), `seed ${seed}, step ${steps}:\n${source}`).toEqual(expected);
      }
    }
    expect(moves).toBeGreaterThan(SEEDS.length);
  });
});
