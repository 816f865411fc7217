import { expect, test } from "vitest";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { lines, mod, needs, tiny } from "../support/mods.ts";

const INIT = `
  local calls, seen = 0, {}
  state.deep = { n = 0 }
  local deep = state.deep
  function BUMP() calls = calls + 1 deep.n = deep.n + 1 return calls, deep.n end
  on("move", function() seen[#seen + 1] = true print(#seen) end)
  define.panel("p", { draw = function() if state.breaks then error("broken") end return { { type = "text", text = "ok" } } end })`;

/** Each body shows something and then changes it, so that three tests with it print the same only if isolated. */
test.each([
  ["a global", "", "print(G) G = 1"],
  ["a local of the file", "local n = 0", "n = n + 1 print(n)"],
  ["a table of the file", "local t = { {} }", "print(t[1].x) t[1].x = 1"],
  ["the locals of the mod", "", "print(BUMP())"],
  ["a handler's table", "", 'scenario("@."):move(1, 0)'],
  ["a module", 'local lib = require("lib")', "print(lib.x) lib.x = 1"],
  ["a module that is first required", "", 'require("loud")'],
  ["a library table", "", "print(string.x, math.pi) string.x, math.pi = 1, 3"],
  ["a metatable", "local t = {}", "print(getmetatable(t) == nil) setmetatable(t, {})"],
  [
    "state",
    "",
    "print(state.x, state.deep.n, getmetatable(state)) state.x, state.deep.n = 1, 1 setmetatable(state, {})",
  ],
  ["the random stream outside a world", "", "print(math.random(1000000))"],
  ["its seed", "", "print(math.random(1000000)) math.randomseed(7)"],
  ["the random stream of a world", "", 'scenario("@") print(math.random(1000000))'],
  [
    "a coroutine",
    "local next = coroutine.wrap(function() for n = 1, 9 do coroutine.yield(n) end end)",
    "print(next())",
  ],
  ["an iterator", 'local next = ("abc"):gmatch(".")', "print(next())"],
  ["a handle's iterator", "local next = pairs(act)", "print((next()))"],
  [
    "a scene of the file",
    'local player = scenario("@").player',
    "print(pcall(function() player.data.x = (player.data.x or 0) + 1 return player.data.x end))",
  ],
])("a test does not see what an earlier one did to %s", (_, top, body) => {
  const files = {
    "init.lua": INIT,
    "lib.lua": "return {}",
    "loud.lua": 'print("loaded")',
    "tests/a.lua": `${top} for at = 1, 3 do test("t" .. at, function() ${body} end) end`,
  };
  const { results } = runModTests(tiny(mod("m", files)), ["m"]);
  const [first, ...rest] = results.map(({ printed, problem }) => ({ problem, said: printed.map(({ text }) => text) }));
  expect(first).toEqual({ problem: undefined, said: [expect.any(String)] });
  expect(rest).toEqual([first, first]);
});

test("a hook that keeps failing fails every test, and is never switched off for a later one", () => {
  const files = {
    "init.lua": 'on("move", function() error("tripped") end)',
    "tests/a.lua": 'print("once") for n = 1, 5 do test("t" .. n, function() scenario("@."):move(1, 0) end) end',
  };
  const { report, results } = runModTests(tiny(mod("m", files)), ["m"]);
  expect(results.map(({ problem }) => problem?.message)).toEqual(Array(5).fill("tripped"));
  expect(report.console.map(({ text }) => text)).toEqual(["once"]);
});

const playsIn = (game: string) => ({
  "tests/a.lua": `test("game", function() assert(scenario("@").player.def.mod == "${game}") end)`,
});
const game = (id: string, ...dependencies: string[]) =>
  mod(
    id,
    {
      ...playsIn(id),
      "init.lua": `define.terrain("ground", { name = "ground", glyph = "." })
        define.terrain("rock", { name = "rock", glyph = "#", solid = true })
        declare.field("monster", "${dependencies.length > 0 ? id : "luck"}", { type = "integer", default = 1 })
        define.monster("me", { name = "Me", glyph = "@" })
        define.game("${id}", { title = "G", player = "me", scenario_legend = { ["."] = "ground", ["#"] = "rock" } })`,
    },
    needs(...dependencies),
  );

test("each mod is tested in its own game, even where the games could not be loaded together", () => {
  const mods = [
    mod("addon", playsIn("tiny")),
    game("one"),
    game("two"),
    mod("two_addon", playsIn("two"), needs("two")),
    game("variant", "tiny"),
  ];
  const { report, results } = runModTests(
    tiny(...mods),
    mods.map(({ name }) => name),
  );
  expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
  expect(results).toHaveLength(mods.length);
});
