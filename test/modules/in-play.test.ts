import { expect, test } from "vitest";
import { createStudio } from "../../src/lab/studio/studio.ts";
import { Game, mod, needs, tiny } from "../support/mods.ts";
import { playWithReloads } from "../support/reloading.ts";

const LIB = `local lib = {}
---@param id string
function lib.find(id) local found = defs.get("monster", id) return found end
---@param each function
function lib.run(each) each() end
---@param turns integer
function lib.rest(turns) for turn = 1, turns do print("rests", turn) perform(act.wait()) end return "rested" end
function lib.bounce(back, n) return back(n) end
function lib.forever() while true do end end
on("turn", function() if state.listener then state.listener() end end)
function lib.listen(listener) state.listener = listener end
return lib`;

const library = (source = LIB) => mod("lib", source, { modules: ["init"] });
/** `code` starts on line 2. */
const user = (code: string) => mod("m", `local lib = require("lib:init")\n${code}`, needs("lib"));
const eachTurn = (code: string) => new Game(tiny(library(), user(`on("turn", function()\n${code}\nend)`)));
const UNKNOWN = expect.stringMatching(/^m\/init\.lua:3: lib\/init\.lua:3: .*"ratt".* Did you mean "(tiny:)?rat"\?$/);

test("a wrong argument is on the caller's line, and counts against the caller's hook", () => {
  expect(eachTurn("lib.find(5)").wait(5).problems).toEqual([
    'm/init.lua:3: argument "id" of lib.find must be a string, not 5.',
    "m/init.lua:2: this function has failed 3 times, and is switched off until the mods are reloaded.",
  ]);
});

test.each([
  'lib.find("ratt")',
  'return lib.find("ratt")',
  'local function inner() return lib.find("ratt") end\nreturn inner()',
  'coroutine.wrap(function() return lib.find("ratt") end)()',
  'lib.run(function() lib.find("ratt") end)',
])("an error inside a dependency is on the line of %j, and names the inner line", (code) => {
  expect(eachTurn(code).wait().problems).toEqual([UNKNOWN]);
});

test("so is a budget that runs out there", () => {
  expect(eachTurn("lib.forever()").wait().problems).toEqual([
    expect.stringMatching(/^m\/init\.lua:3: lib\/init\.lua:9: ran too long/),
  ]);
});

test("an error in a function that was handed to a dependency stays on its own line", () => {
  expect(eachTurn('lib.run(function()\nerror("mine") end)').wait().problems).toEqual(["m/init.lua:4: mine"]);
});

test("a dependency's hook is not switched off for a bad call by a function that it was handed", () => {
  const game = new Game(tiny(library(), user('lib.listen(function()\nprint("heard") return lib.find("ratt") end)')));
  expect(game.wait(5).problems).toEqual([UNKNOWN]);
  expect(game.printed.length).toBeGreaterThanOrEqual(5);
});

test("the engine may give a public function, as a hook, other arguments than it names", () => {
  const lib = library('---@param event string\nreturn function(event) print("ran") end');
  const game = new Game(tiny(lib, user('on("turn", lib)'))).wait();
  expect([game.problems, game.printed.at(-1)]).toEqual([[], "ran"]);
});

test("tail calls to and fro between two mods never fill the stack", () => {
  const code =
    'local function down(n) if n == 0 then return "done" end return lib.bounce(down, n - 1) end print(down(150000))';
  const game = eachTurn(code).wait();
  expect([game.problems, game.printed.at(-1)]).toEqual([[], "done"]);
});

const RESTER = `local function rest(turns) return lib.rest(turns) end
define.behaviour("rests", { script = function() print(rest(3)) print(pcall(state.rest, "2")) end })
define.monster("monk", { extends = "rat", behaviours = { "rests" } })
on("start", function()
  state.lib, state.rest = lib, lib.rest
  world.player.location:spawn("monk", world.player, { asleep = false })
end)
on("turn", function() assert(state.lib == lib and state.rest == lib.rest) end)`;
const REFUSED = 'false m/init.lua:3: argument "turns" of lib.rest must be a whole number, not "2".';

test("a script that waits inside a module's function, and a module kept in state, outlast saves and rewinds", () => {
  const game = playWithReloads(tiny(library(), user(RESTER)), 8);
  expect(game.problems).toEqual([]);
  expect(game.printed.slice(0, 5)).toEqual(["rests 1", "rests 2", "rests 3", "rested", REFUSED]);
});

test("an edit to an annotation reaches a kept function, and a script inside it goes on", () => {
  const game = new Game(tiny(library(), user(RESTER))).wait(2);
  game.reload(tiny(library(LIB.replace("turns integer", "turns Entity")), user(RESTER))).wait(3);
  expect(game.printed.slice(0, 5)).toEqual([
    "rests 1",
    "rests 2",
    "rests 3",
    "rested",
    REFUSED.replace("a whole number", "an Entity"),
  ]);
});

test("a module that is first required in play is checked after a load too", () => {
  const late = mod("lib", { "late.lua": "---@param n integer\nreturn function(n) end" }, { modules: ["late"] });
  const code = 'on("turn", function() state.late = state.late or require("lib:late") print(pcall(state.late)) end)';
  const { printed } = playWithReloads(tiny(late, mod("m", code, needs("lib"))), 3);
  expect(new Set(printed)).toEqual(
    new Set(['false m/init.lua:1: argument "n" of late is missing: it must be a whole number.']),
  );
});

test("the console's calls are checked, in the module's own mod too", () => {
  const studio = createStudio();
  studio.start(tiny(library(), user("")), { seed: "1" });
  for (const id of ["m", "lib"])
    expect(studio.evaluate({ mod: id, source: 'require("lib:init").find(5)' }).error).toBe(
      'argument "id" of lib.find must be a string, not 5.',
    );
});
