import { expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { Game, lines, load, mod, needs, tiny } from "../support/mods.ts";

test("a definition's function fails by itself, and the hook that calls it goes on", () => {
  const library = mod(
    "lib",
    `declare.kind("trick", { fields = { run = { type = "function" } } })
     on("turn", function() for _, trick in ipairs(defs.all("trick")) do print(trick.run()) end end)`,
  );
  const tricks = `define.trick("good", { run = function() return "fine" end })
    define.trick("bad", { run = function() while true do end end })`;
  const game = new Game(tiny(library, mod("user", tricks, needs("lib")))).wait(5);
  expect(game.printed.filter((line) => line === "fine")).toHaveLength(5);
  expect(game.problems).toEqual([
    expect.stringMatching(/^user\/init.lua:2/),
    expect.stringMatching(/^user.*switched off/),
  ]);
});

test("an error in a callback does not switch off the library that calls it", () => {
  const library = mod(
    "lib",
    `local all = {} on("turn", function() print("tick") all[1]() end) return function(f) all[1] = f end`,
  );
  const game = new Game(
    tiny(library, mod("user", `require("lib:init")(function() error("no") end)`, needs("lib"))),
  ).wait(5);
  expect([game.printed.length, game.problems]).toEqual([5, ["user/init.lua:1: no"]]);
});

test("functions that one line made fail apart", () => {
  const init = `for _, name in ipairs({ "bad", "good" }) do on("turn", function() assert(name == "good") print(name) end) end`;
  expect(new Game(tiny(init)).wait(5).printed).toHaveLength(5);
});

test("a hook stays off, and says so, only for the code that it failed in", () => {
  const broken = `on("turn", function() error("no") end)`;
  const { save } = new Game(tiny(broken)).wait(4);
  expect(new Game(tiny(broken), save).wait().problems).toEqual([expect.stringMatching(/^m\/init.lua:1.*switched off/)]);
  expect(new Game(tiny(`on("turn", function() print("mended") end)`), save).wait().printed).toEqual(["mended"]);
});

test("one mod's flood of entities leaves room for another's", () => {
  const pebble = `define.item("pebble", { name = "pebble", glyph = "*" })`;
  const flood = mod("a", `${pebble} on("turn", function() for _ = 1, 3000 do world:spawn("pebble") end end)`);
  const modest = mod("b", `${pebble} on("turn", function() print(world:spawn("pebble").valid) end)`);
  const game = new Game(tiny(flood, modest)).wait(12);
  expect(game.problems).toEqual([expect.stringMatching(/^a\/init.lua:1: at most 30000 entities/)]);
  expect(game.printed).toHaveLength(12);
});

test("a crowd that uses up the turn is blamed on the mod that made it", () => {
  const mind = mod(
    "lib",
    `define.behaviour("ponder", { think = function() for _ = 1, 50000 do end end })
     define.monster("sage", { extends = "rat", behaviours = { "ponder" } })`,
  );
  const crowd = mod("crowd", `on("start", function() for _ = 1, 1200 do world:spawn("sage") end end)`, needs("lib"));
  expect(new Game(tiny(mind, crowd)).wait().problems).toEqual([expect.stringMatching(/^crowd.*so many monsters/)]);
});

test("a rename to nothing is an error, unless a later migration takes it further", () => {
  const first = `define.monster("ash_rat", { extends = "rat" }) define.migration("a", { renames = { monster = { old = "ashrat" } } })`;
  expect(load(tiny(first)).problems).toEqual([
    expect.stringContaining('no monster "ashrat" to rename to. Did you mean "m:ash_rat"?'),
  ]);
  expect(
    load(tiny(`${first} define.migration("b", { renames = { monster = { ashrat = "ash_rat" } } })`)).problems,
  ).toEqual([]);
});

test("a bot's run reports a panel that fails", () => {
  const mods = tiny(`define.panel("p", { draw = function() error("no") end })`);
  expect(lines(runBot(mods, { start: { seed: "1" } }, { turns: 1, verify: false }).problems)).toEqual([
    "m/init.lua:1: no",
  ]);
});
