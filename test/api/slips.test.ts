import { expect, test } from "vitest";
import { enact, Game, load, mod, needs, tiny } from "../support/mods.ts";

test.each([
  ["act.move_toward(world.player)", 'there is no act.move_toward. Did you mean "move_towards"?'],
  ["world.player.counter = 1", 'Keep values of your own in its "data".'],
  ['world.player:nearest({ kind = "player" })', "a player is a monster"],
  ["act.move_towards(nil)", "an Entity or a table of { x, y }"],
])("%s says what to do instead", (slip, advice) => {
  expect(new Game(tiny(`on("turn", function() ${slip} end)`)).wait().problems).toEqual([
    expect.stringContaining(advice),
  ]);
});

test("an unknown id in a mod with no dependencies points at mod.json", () => {
  const { problems } = load({ mods: [mod("m", `define.monster("imp", { extends = "kobold" })`, needs())] });
  expect(problems).toEqual([expect.stringContaining('"dependencies" in mod.json')]);
});

test("a Lua file that nothing runs is a warning, but a library is not", () => {
  const files = { "init.lua": `require("ai.used")`, "ai/used.lua": "", "ai/lost.lua": "", "shared.lua": "return {}" };
  expect(load(tiny(mod("m", files))).problems).toEqual([
    'm/ai/lost.lua:1: nothing runs this file. Add require("ai.lost") to init.lua.',
  ]);
});

test("a fraction that is assigned to a whole number is rounded", () => {
  const script = `local player = scenario("@", { ["@"] = { hp = 7 } }).player
    player.hp, player.speed = player.hp / 2, 7.4
    print(player.hp, player.speed)`;
  expect(enact("", script)).toEqual(["4 7"]);
});

test("things that hold a mod's data do not merge", () => {
  const script = `local player = scenario("@").player
    player:give("bead").data.cursed = true
    player:give("bead")
    player:give("bead")
    for _, bead in ipairs(player:contents()) do print(bead.count, bead.data.cursed) end`;
  expect(enact(`define.item("bead", { name = "bead", glyph = "o", stacks = true })`, script)).toEqual([
    "1 true",
    "2 nil",
  ]);
});

test("a command that repeats asks to be sent again only while it takes time", () => {
  const game = new Game(
    tiny(
      `define.command("rest", { label = "Rest", repeats = true, run = function() return world.turn < 1 and act.wait() end })`,
    ),
  );
  expect([game.run("m:rest").frame.travelling, game.run("m:rest").frame.travelling]).toEqual([true, false]);
});
