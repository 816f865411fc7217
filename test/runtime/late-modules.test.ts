import { expect, test } from "vitest";
import { eachTurn, edit } from "../support/editing.ts";
import { mod, tiny } from "../support/mods.ts";
import { playWithReloads } from "../support/reloading.ts";

// A module that is first required in play.

const LATE = "local n, BY = 0, 1 local M = { word = 'a' } function M.next() n = n + BY return M.word .. n end return M";
const files = (late: string) => ({
  "init.lua": `local late ${eachTurn('late = late or require("late") print(late.next(), late == require("late"))')}`,
  "late.lua": late,
});

test("keeps what play changed, and takes the rest", () => {
  const edited = LATE.replace("0, 1", "0, 10")
    .replace("'a'", "'b'")
    .replace("return M.word", "return M.more() .. M.word")
    .replace(/return M$/, "function M.more() return '!' end return M");
  expect(edit(files(LATE), files(edited))).toEqual(["!b12 true | !b22 true"]);
});

test("is not run again if it changes the world", () => {
  const late = `message("once")\n${LATE}`;
  expect(edit(files(late), files(late.replace("M.word .. n", "n")))).toEqual([
    "3 true | 4 true",
    expect.stringMatching(/^m\/late.lua:1: this module was first required in play, and cannot run again/),
  ]);
});

test.each([
  [
    "state",
    'state.mode = "easy"',
    'state.mode = "hard"',
    "local function mode() return state.mode end return { mode() }",
  ],
  ["a global", 'MODE = "easy"', 'MODE = "hard"', "return { MODE }"],
  ["a local", 'local mode = "easy" function get() return mode end', 'mode = "hard"', "return { get() }"],
  ["a field", 'CONFIG = { game = { mode = "easy" } }', 'CONFIG.game.mode = "hard"', "return { CONFIG.game.mode }"],
])("is not run again if it read what play gave %s", (_, loading, change, late) => {
  const init = `${loading} on("start", function() ${change} end) ${eachTurn('print(require("late")[1])')}`;
  const before = { "init.lua": init, "late.lua": late };
  expect(edit(before, { ...before, "init.lua": `-- More.\n${init}` })).toEqual(["hard | hard"]);
});

test("takes an edit to a constant that it read from another file", () => {
  const init = `MOST = 1 ${eachTurn('print(require("late").most)')}`;
  const before = { "init.lua": init, "late.lua": "OWN = MOST return { most = OWN }" };
  expect(edit(before, { ...before, "init.lua": init.replace("1", "5") })).toEqual(["5 | 5"]);
});

test.each([
  [
    "replaces a loaded global",
    `LEVEL = { name = "one" } ${eachTurn('first = first or LEVEL require("late") print(first.name, LEVEL.name)')}`,
    'LEVEL = { name = "two" }',
    "one two",
  ],
  [
    "sets a global twice",
    eachTurn('print(require("late").n, T.n)'),
    "T = { n = 1 } local first = T T = { n = 2 } return first",
    "1 2",
  ],
  ["shares a global with a module of its own", eachTurn('require("late") print(N)'), 'N = 0 require("more")', "1"],
  [
    "holds a running function's local",
    `on("start", function() local n = 0 GET = function() return n end require("late") n = 5 end) ${eachTurn('print(require("late").get())')}`,
    "return { get = rawget(_G, 'GET') }",
    "5",
  ],
  [
    "keeps a table of its own in a cache too",
    eachTurn('print(require("late")())'),
    "local known, own = cache(), { n = 0 } known.own = own return function() own.n = own.n + 1 return world.turn - own.n end",
    "0",
  ],
  [
    "has a cache with first contents",
    eachTurn('print(require("late")())'),
    "local known = setmetatable(cache(), { __index = { none = 0 } }) known.by = { 7 } return function() return known.by[1], known.none end",
    "7 0",
  ],
])("is saved exactly if it %s", (_, init, late, line) => {
  const game = playWithReloads(
    tiny(mod("m", { "init.lua": init, "late.lua": late, ...(late.includes("more") && { "more.lua": "N = N + 1" }) })),
    3,
  );
  expect([game.printed, game.problems]).toEqual([[line, line, line], []]);
});
