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
  ["\nlocal count = 0", "m/init.lua:2", "count"],
  ["\ncount = 0", "m/init.lua:2", "count"],
  ["local _ENV = setmetatable({}, { __index = _G, __newindex = state })", "m/init.lua:1", "m's state.count"],
])("verify names the turn, and the variable that a cache has changed: %s", (declaration, line, name) => {
  const mods = tiny(`${declaration}
    local seen = cache() on("turn", function() seen[#seen + 1] = 1 count = #seen end)`);
  const { problems, end } = runBot(mods, START, { turns: 10, verify: true });
  expect(end?.turn).toBe(2);
  expect(lines(problems)).toEqual([
    `${line}: the runs part on turn 2: ${name} is 2, but 1 after a reload. Look for a cache() that changes what happens, and not only how soon it is known.`,
  ]);
});

test("verify lets a local and a true cache be, and ends with the hash of a plain run", () => {
  const mods = tiny(
    `local known, sum = cache(), 0 on("turn", function() known.it = known.it or 1 sum = sum + known.it end)`,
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
