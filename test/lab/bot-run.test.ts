import { expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { base, lines, mod, needs, tiny } from "../support/mods.ts";

const START = { start: { seed: "1" } };
const plain = (turns: number) => ({ turns, verify: false });

test.each([3, 10, 27])("at speed %i, 100 turns, a save, a load and 100 more give the hash of 200", (speed) => {
  const mods = base(mod("m", `patch.monster("adventurer", { speed = ${speed}, max_hp = 5000 })`, needs("base")));
  const snapshot = runBot(mods, START, plain(100)).end?.snapshot ?? new Uint8Array();
  const whole = runBot(mods, START, plain(200));
  expect(whole).toMatchObject({ problems: [], end: { turn: 200 } });
  expect(runBot(mods, { snapshot }, plain(100)).end?.hash).toBe(whole.end?.hash);
});

test.each([
  ["local", "\nlocal count = 0"],
  ["global", "\ncount = 0"],
])("verify names the turn, the difference, and the %s with its line", (scope, declaration) => {
  const mods = tiny(`${declaration}
    on("turn", function() count = count + 1 state.late = count > 2 end)`);
  const { problems, end } = runBot(mods, START, { turns: 10, verify: true });
  expect(end?.turn).toBe(3);
  expect(lines(problems)).toEqual([
    `m/init.lua:2: the runs part on turn 3: m's state.late is true, but false after a reload. The ${scope} "count" has changed since loading, and is not saved. Keep it in state, data or memory.`,
  ]);
});

test("verify lets a cache be, and ends with the hash of a plain run", () => {
  const mods = tiny(
    `local cache on("turn", function() cache = cache or { 1 } state.sum = (state.sum or 0) + cache[1] end)`,
  );
  const { problems, end } = runBot(mods, START, { turns: 5, verify: true });
  expect([problems, end?.hash]).toEqual([[], runBot(mods, START, plain(5)).end?.hash]);
});

test("a mod's tests each start from fresh state, and fail on the line of an assertion or of a hook's error", () => {
  const files = {
    "init.lua": `state.runs = 0\non("move", function() error("tripped") end)`,
    "tests/a.lua": `test("first", function() state.runs = state.runs + 1 end)
      test("fresh", function() assert(state.runs == 0) end)
      test("wrong", function() assert(false, "not so") end)
      test("hook", function() scenario("@."):move(1, 0) end)`,
  };
  const { results } = runModTests(tiny(mod("m", files)), ["m"]);
  expect(results.map(({ name, problem }) => [name, ...lines(problem ? [problem] : [])])).toEqual([
    ["first"],
    ["fresh"],
    ["wrong", "m/tests/a.lua:3: not so"],
    ["hook", "m/init.lua:2: tripped"],
  ]);
});
