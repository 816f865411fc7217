import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { modFiles, workspace } from "../support/command.ts";
import { playIn } from "../support/terminal.ts";

test("candle is played in colour, suspended and resumed, and its save ends with it", async () => {
  const { path, json } = workspace();
  const options = ["--game", "candle", "--save-dir", "saves"];
  const first = playIn(path("."), ...options, "--seed", "1");
  await first.shows("Press any key");
  first.type(" s.");
  await first.shows("Candle 1292/1300");
  expect(first.sent()).toContain("38;5;");
  first.type("S");
  await first.ends();
  expect(json("run", "--load", "saves/candle-1.tallow", "--turns", "0")).toMatchObject({ status: 0, seed: "1" });

  const second = playIn(path("."), ...options);
  await second.shows("Candle 1292/1300");
  await playIn(workspace().path("."), "--load", path("saves/candle-1.tallow")).says("in another terminal");
  await playIn(
    workspace().path("."),
    "--game",
    "candle",
    "--save-dir",
    path("saves"),
    "--seed",
    "1",
    "--set",
    "candle=100",
  ).says("holds this game already");
  second.type("Qyc.");
  await second.shows("Candle 1288/1300");
  second.type("Qo");
  await second.shows("You have lost");
  expect(existsSync(path("saves/candle-1.tallow"))).toBe(false);
  second.type("\r");
  await second.ends();
  expect(readdirSync(path("saves"))).toEqual([]);
});

test("base says when the terminal is too small, follows resizes, and keeps the game on Ctrl-C", async () => {
  const { path, json } = workspace();
  const terminal = playIn(path("."), "--seed", "1", "--choose", "race=elf");
  await terminal.shows("Elf Warrior");
  terminal.type(".\x1b[C");
  await terminal.shows("Wickham T2");
  terminal.resize(60, 20);
  await terminal.shows("too small");
  terminal.resize(120, 30);
  await terminal.shows(/^.{81,}Wickham T2/);
  terminal.type("\x03");
  await terminal.ends();
  expect(json("run", "--load", "base-1.tallow", "--turns", "0").turn).toBe(2);
});

test("a mod's control characters never reach the terminal", async () => {
  const init = `on("start", function() message("one\\27]0;title\\7 \\u{9b}2J two") end)`;
  const { path } = workspace(modFiles("loud", init, { dependencies: { base: "*" } }));
  const terminal = playIn(path("."), "--mod", "loud");
  await terminal.shows(/one.*two/);
  for (const code of ["\x1b]", "\x07", "\x9b"]) expect(terminal.sent()).not.toContain(code);
});

const POEM = "長い文章には空白がありません".repeat(4);

test("the terminal keeps marks, aligns wide glyphs, and wraps text that has no spaces", async () => {
  const init = `
    define.terrain("floor", { name = "floor", glyph = "." })
    define.terrain("wall", { name = "wall", glyph = "|", solid = true })
    define.floor_style("plain", { choices = { "floor" } })
    define.wall_style("plain", { choices = { "wall" } })
    define.terrain("door", { name = "door", glyph = "+", solid = true, opens_to = "floor" })
    define.door_style("plain", { choices = { "door" } })
    define.exit_style("plain", { up = { "floor" }, down = { "floor" } })
    define.monster("hero", { name = "Hero", glyph = "@", faction = 0 })
    for id, glyph in pairs({ a = "龍", b = "👩‍👩‍👧", c = "☠️", d = "q\\u{303}", e = "🇫🇷", f = "\\u{301}" }) do
      define.monster(id, { name = "it", glyph = glyph, frequency = 0 })
    end
    define.vault("room", { weight = 0, rows = { "######", "#<...#", "#ab..#", "#cdef#", "######" }, legend = {
      a = { monster = "a" }, b = { monster = "b" }, c = { monster = "c" }, d = { monster = "d" }, e = { monster = "e" },
      f = { monster = "f" } } })
    define.recipe("room", { fixed_map = "room" })
    define.branch("pit", { recipes = { "room" } })
    define.panel("table", { draw = function()
      return { { type = "table", rows = { { "龍龍", "=" }, { "q\\u{303}", "=" }, { "abc", "=" } } } }
    end })
    define.game("wide", { title = "Wide", player = "hero", start = "pit" })
    on("start", function() message("हिन्दी x\\u{323}\\u{301}\\u{202E}") message("${POEM}終") end)`;
  const { path } = workspace(modFiles("wide", init, { dependencies: {} }));
  const terminal = playIn(path("."), "--mod", "wide", "--game", "wide");
  await terminal.shows("終");
  const text = terminal.text();
  for (const kept of ["हि", "x\u0323\u0301", "q\u0303", "◌\u0301", "☠️"]) expect(text).toContain(kept);
  expect(text.replace(/\s/g, "")).toContain(POEM);
  expect(terminal.sent()).not.toContain("\u202e");
  const edges = terminal.columnsOf("|").map((columns) => [columns[0], columns.at(-1)]);
  expect(edges).toEqual(Array.from({ length: 5 }, () => [20, 30]));
  expect(terminal.columnsOf("=")).toEqual([[60], [60], [60]]);
});

test("in candle, Space targets each monster in turn while play goes on", async () => {
  const init = `
    define.monster("near", { name = "Nearling", glyph = "N", max_hp = 71, frequency = 0, behaviours = {} })
    define.monster("far", { extends = "near", name = "Farling", max_hp = 93 })
    on("start", function()
      local player = world.player
      for _, other in ipairs(player:around({ kind = "monster", within = 100 })) do other:remove() end
      player.location:spawn("near", player)
      player.location:spawn("far", player)
    end)`;
  const { path } = workspace(modFiles("pair", init, { dependencies: { candle: "*" } }));
  const terminal = playIn(path("."), "--game", "candle", "--mod", "pair", "--seed", "1");
  await terminal.shows("Press any key");
  terminal.type("o");
  await terminal.shows("Nearling");
  expect(terminal.text()).not.toContain("HP 71/71");
  terminal.type(" ");
  await terminal.shows("HP 71/71");
  terminal.type(" .");
  await terminal.shows(/Candle 1299[^]*HP 93\/93/);
  terminal.type("c");
  await expect.poll(terminal.text).not.toContain("HP 93/93");
});

test("play has a version, and refuses a pipe", () => {
  const { tallow } = workspace();
  expect(tallow("play", "--version")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  expect(tallow("play")).toMatchObject({ status: 2, stderr: expect.stringContaining("needs a terminal") });
});

test("a game that says nothing is played with the default keys, and --mod does not start over its save", async () => {
  const init = `define.game("pit", { title = "Pit", player = "hero", start = "pit" })
    define.monster("hero", { name = "Hero", glyph = "@", max_hp = 17 })
    define.branch("pit", { recipes = { "pit" } })
    define.recipe("pit", { layoutstyle = "rogue", xsize = 30, ysize = 20 })`;
  const { path } = workspace(modFiles("pit", init, { dependencies: { layouts: "*" } }));
  const terminal = playIn(path("."), "--mod", "pit", "--seed", "1");
  await terminal.shows(/Health\s+17\/17/);
  terminal.type(".g");
  await terminal.shows("There is nothing here to pick up.");
  terminal.type("S");
  await terminal.ends();
  await playIn(path("."), "--mod", "pit", "--seed", "1").says('"pit-1.tallow" holds this game already');
});
