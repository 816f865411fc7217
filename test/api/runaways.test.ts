import { expect, test } from "vitest";
import { base, Game, load, mod, needs, tiny } from "../support/mods.ts";

/** It loads first, and does honest but heavy work on the events that a guilty mod floods. */
const BYSTANDER = mod(
  "a",
  `local function work() for _ = 1, 700 do end end
   on("damage", work) on("hurt", work) on("spawn", work) on("arrive", work, { priority = -1 })
   define.timer("tick", { run = function() end })
   define.command("check", { label = "Check", run = function(player) after(1, "tick") player:damage(0) print("well") end })`,
);

test.each([
  ["a loop", `on("turn", function() while true do end end)`, "ran too long"],
  [
    "a loop under pcall",
    `on("turn", function() while true do pcall(function() while true do end end) end end)`,
    "ran too long",
  ],
  [
    "a loop through another mod's handlers",
    `on("turn", function() while true do world.player:damage(0) end end)`,
    "ran too long",
  ],
  ["a panel", `define.panel("p", { draw = function() while true do end end })`, "ran too long"],
  ["a print flood", `on("turn", function() while true do print("spam") end end)`, "ran too long"],
  [
    "nested events",
    `on("damage", function(e) if e.amount > 0 then e.target:damage(1) end end) on("start", function() world.player:damage(1) end)`,
    "a handler causes its own event",
  ],
  [
    "events that double",
    `define.event("e", {}) on("e", function() emit("e") emit("e") end) on("turn", function() emit("e") end)`,
    "this hook kept them coming",
  ],
  [
    "an event chain",
    `on("hurt", function(e) e.target:heal(1) e.target:damage(1) end) on("turn", function() world.player:damage(1) end)`,
    "this hook",
  ],
  ["endless travel", `on("arrive", function(e) e.entity:send_to("pit", 3 - e.level.depth) end)`, "this hook"],
  ["a spawn chain", `on("spawn", function() world:spawn("coin") end)`, "this hook"],
  [
    "a timer flood",
    `define.timer("t", { run = function() end }) on("turn", function() while true do after(999, "t") end end)`,
    "timers",
  ],
])("%s ends in a problem that names only its mod, and the game goes on", (_, init, message) => {
  const game = new Game(tiny(BYSTANDER, init)).wait().run("a:check");
  expect(game.problems[0]).toContain(message);
  expect(game.problems.filter((problem) => !problem.startsWith("m/init.lua:1:"))).toEqual([]);
  expect([game.frame.turn, game.printed.at(-1)]).toEqual([1, "well"]);
});

test("a frame carries a bounded number of printed lines", () => {
  const { printed } = new Game(tiny(`on("turn", function() for line = 1, 5000 do print(line) end end)`)).wait();
  expect(printed.slice(499)).toEqual(["500", expect.stringContaining("the rest is left out")]);
});

test.each([`\nwhile true do end`, `patch.each("monster", function()\n while true do end end)`])(
  "a runaway load leaves out only its mod: %s",
  (init) => {
    const { loaded, problems } = load(tiny(init));
    expect([loaded, problems]).toEqual([["tiny"], [expect.stringMatching(/^m\/init.lua:2: ran too long/)]]);
  },
);

test("a runaway layout blocks its stairs, and the game goes on", () => {
  const game = new Game(
    tiny(`define.layout("spin", { generate = function()\n while true do end end })
      define.recipe("spin", { layoutstyle = "spin" })
      patch.branch("pit", { recipes = { "upper", "spin" } })
      on("start", function() world.player:move_to({ x = 7, y = 4 }) end)`),
  );
  expect(game.run("tiny:exit").frame.refusal).toBe("The way is blocked.");
  expect(game.problems).toEqual([expect.stringMatching(/^m\/init.lua:2: .*ran too long/)]);
  expect(game.wait().frame.turn).toBe(1);
});

test("a hook that keeps failing is reported once and switched off, also in a save, until a reload", () => {
  const mods = tiny(`on("turn", function() print("ran") error("oops") end)`);
  const game = new Game(mods).wait(10);
  expect(game.printed).toHaveLength(3);
  expect(game.problems).toEqual(["m/init.lua:1: oops", expect.stringContaining("switched off")]);
  expect(new Game(mods, game.save).wait().printed).toEqual([]);
  expect(game.reload(mods).wait().printed).toHaveLength(4);
});

test("a behaviour that fails, or returns no action, passes to the next", () => {
  const game = new Game(
    tiny(`define.behaviour("fail", { think = function() error("oops") end })
      define.behaviour("babble", { think = function() return 7 end })
      define.behaviour("speak", { think = function() print("next") end })
      on("start", function() world:spawn("rat", { behaviours = { "fail", "babble", "speak" } }) end)`),
  ).wait();
  expect(game.printed).toEqual(["next"]);
  expect(game.problems).toEqual([
    "m/init.lua:1: oops",
    expect.stringMatching(/^m\/init.lua:2: .*must be an Action, not 7/),
  ]);
});

test("base's handlers bear an entity of another mod's kind that fights and dies", () => {
  const init = `declare.kind("turret", { entity = true })
    define.behaviour("fire", { think = function() return act.attack(world.player) end })
    define.turret("gun", { name = "gun", glyph = "T", behaviours = { "fire" } })
    on("start", function() state.gun = world.player.location:spawn("gun", world.player) end)
    on("turn", function() print(world.player.hp, state.gun:damage(50, { source = world.player })) end)`;
  const game = new Game(base(mod("m", init, needs("base")))).run("base:wait");
  expect([game.problems, game.printed]).toEqual([[], ["39 10"]]);
});
