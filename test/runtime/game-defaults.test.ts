import { expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { formatOrigin } from "../../src/protocol/problem.ts";
import type { ModSet, ModSource } from "../../src/protocol/mods.ts";
import { checked } from "../check/checking.ts";
import { bundled, Game, lines, load, mod, needs } from "../support/mods.ts";

const LAYOUTS = bundled("layouts");
const OWN_STYLES = `
  define.terrain("ice", { name = "ice", glyph = "." }) define.floor_style("ice", { choices = { "ice" } })
  define.terrain("rock", { name = "rock", glyph = "#", solid = true }) define.wall_style("rock", { choices = { "rock" } })`;

/** The least that a newcomer writes. */
function first(more = "", script = "", ...addOns: ModSource[]): ModSet {
  const init = `define.game("first", { title = "First", player = "hero", start = "pit" })
    define.branch("pit", { recipes = { "pit" } })
    define.monster("hero", { name = "Hero", glyph = "@", melee_damage = 3 })
    define.monster("rat", { name = "Rat", glyph = "r", max_hp = 5 })
    define.item("coin", { name = "coin", glyph = "$" })
    ${more}`;
  const files = {
    "init.lua": init,
    "levels/pit.recipe": "layoutstyle rogue\nxsize 40\nysize 30\ndungeon_depth 2",
    "tests/it.lua": `test("it", function() ${script} end)`,
  };
  return { mods: [...LAYOUTS, mod("first", files, needs("layouts")), ...addOns] };
}

/** What a test prints, and then its problems. */
function played(more: string, script: string): string[] {
  const { report, results } = runModTests(first(more, script), ["first"]);
  const problems = [...report.problems, ...results.flatMap(({ problem }) => problem ?? [])];
  return [...report.console.map(({ text }) => text), ...problems.map(({ message }) => message)];
}

function names(mods: ModSet, kind: string): string[] {
  const definitions = load(mods).simulation.definitions(kind);
  return definitions.map(({ id }) => id.replace("first:", ""));
}

const FIGHT = `local scene = scenario("@r", { r = "rat" })
  scene:move(1, 0) scene:move(1, 0) print(table.concat(scene.log, " "))`;

test("a game that says nothing has no problem, and has keys and a health bar", () => {
  expect(checked(first(), "first")).toEqual([]);
  const game = new Game(first()).run("first:wait");
  expect(game.frame.turn).toBe(1);
  expect(game.frame.commands.map(({ keys }) => keys.join(""))).toEqual([".5", "><", "g,"]);
  expect(game.frame.panels[0].widgets).toMatchObject([{ type: "bar", label: "Health", value: 10, max: 10 }]);
});

test("its levels have monsters, treasure and doors, and no second hero or hidden door", () => {
  const script = `for seed = 1, 30 do
    local level = new_game({ seed = tostring(seed) }).level
    local function count(def) return #level:entities({ def = def }) end
    assert(count("rat") > 0 and count("coin") > 0 and count("hero") == 1, "wrong things")
    assert(#level:secrets_near({ x = 20, y = 15 }, 30) == 0, "a secret")
  end`;
  expect(played("", script)).toEqual([]);
  expect(names(first(), "door_style")).toEqual(["plain"]);
});

test("the player opens a door, picks something up and takes the stairs", () => {
  const script = `local scene = scenario("#<@+$>", { ["$"] = "coin" })
    print(scene:command("pick_up"))
    for _ = 1, 3 do scene:move(1, 0) end
    scene:command("pick_up")
    print(scene.log[1], scene:panel("health"):match("a coin"))
    scene:move(1, 0) scene:command("take_exit")
    print(scene.level.branch)`;
  expect(played("", script)).toEqual(["There is nothing here to pick up.", "You pick up a coin.\ta coin", "first:pit"]);
});

test.each([
  ["", "You hit the Rat for 3. You hit the Rat for 2. The Rat dies."],
  ['on("death", function() state.won = true end)', "You hit the Rat for 3. You hit the Rat for 2. The Rat dies."],
  ['on("death", function() message("Squeak.") end)', "You hit the Rat for 3. You hit the Rat for 2. Squeak."],
  ['on("hurt", function() message("Ow.") end)', "Ow."],
  ['on("damage", function(event) event.amount = 4 end)', "You hit the Rat for 4. You hit the Rat for 1. The Rat dies."],
])("a fight is told once: %s", (more, log) => {
  expect(played(more, FIGHT)).toEqual([log]);
});

test.each([
  ['"idle", { label = "Idle", keys = { "." }', ["take_exit", "pick_up", "idle"]],
  ['"z", { label = "Rest a turn", keys = { "z" }', ["take_exit", "pick_up", "z"]],
  ['"go_down_stairs", { label = "Down", keys = { "d" }', ["wait", "pick_up", "go_down_stairs"]],
  ['"take", { label = "Loot", keys = { "t" }', ["wait", "take_exit", "take"]],
  ['"climb", { label = "Climb a tree", keys = { "c" }', ["wait", "take_exit", "pick_up", "climb"]],
  ['"rest", { label = "Get some rest", keys = { "r" }', ["wait", "take_exit", "pick_up", "rest"]],
  ['"aim", { label = "Take aim", keys = { "a" }', ["wait", "take_exit", "pick_up", "aim"]],
])("a command replaces only the default that it is like: %s", (start, commands) => {
  const mods = first(`define.command(${start}, run = function() return act.wait() end })`);
  expect(names(mods, "command")).toEqual(commands);
  expect(checked(mods, "first")).toEqual([]);
});

test("a side panel that shows health replaces the health bar, unless the game keeps that", () => {
  const other = 'define.panel("gold", { draw = function() return { "Gold" } end })';
  expect(names(first(other), "panel")).toEqual(["health", "gold"]);
  const panel = 'define.panel("gold", { draw = function(player) return { "HP " .. player.hp } end })';
  expect(names(first(panel), "panel")).toEqual(["gold"]);
  expect(names(first(`${panel} patch.game("first", { defaults = { health = true } })`), "panel")).toHaveLength(2);
});

test("an add-on's panel and handlers cost the game nothing, and it can patch a default", () => {
  const init = `define.panel("gold", { draw = function() end }) patch.command("wait", { keys = { "z" } })`;
  const mods = first("", "", mod("more", init, needs("first")));
  expect(checked(mods, "first", "more")).toEqual([]);
  expect(names(mods, "panel")).toEqual(["health", "more:gold"]);
  expect(load(mods).fields("command", "first:wait")?.keys).toEqual(["z"]);
});

test("a terrain of the same name replaces a default, and another can extend one", () => {
  const more = `define.terrain("wall", { name = "hedge", glyph = "&", solid = true })
    define.terrain("moss", { extends = "floor", name = "moss" }) patch.game("first", { scenario_legend = { [","] = "moss" } })`;
  const script = `local level = scenario("#,@").level
    print(level:terrain_at({ x = 1, y = 1 }).name, level:terrain_at({ x = 2, y = 1 }).name)`;
  expect(played(more, script)).toEqual(["hedge\tmoss"]);
});

test("a game with floors and walls of its own gets stairs and a legend, and nothing that changes its levels", () => {
  const { fields } = load(first(OWN_STYLES));
  expect(fields("game", "first:first")?.scenario_legend).toEqual({
    ".": "first:ice",
    "#": "first:rock",
    "<": "first:stairs_up",
    ">": "first:stairs_down",
  });
  expect(fields("monster", "first:hero")).toMatchObject({ frequency: 1, opens_doors: false });
  for (const kind of ["door_style", "treasure_style", "furnishing"]) expect(names(first(OWN_STYLES), kind)).toEqual([]);
  const kept = first(`${OWN_STYLES} patch.game("first", { defaults = { dungeon = true } })`);
  expect([names(kept, "door_style"), names(kept, "wall_style")]).toEqual([["plain"], ["rock"]]);
});

test("a save goes on when the game gains a wall of its own", () => {
  const game = new Game(first()).run("first:wait");
  const later = new Game(first('define.terrain("wall", { name = "hedge", glyph = "&", solid = true })'), game.save);
  expect([later.run("first:wait").frame.turn, later.problems]).toEqual([2, []]);
});

test("a fight with the default messages is the same after a reload on every turn", () => {
  const minds = `define.behaviour("bite", { think = function(self)
    local enemy = self:nearest({ enemy = true, unseen = true })
    return enemy and (self:distance_to(enemy) == 1 and act.attack(enemy) or act.move_towards(enemy))
  end }) declare.defaults("monster", { behaviours = { "bite" } })`;
  const { problems, end } = runBot(first(minds), { start: { seed: "1" } }, { turns: 200, verify: true });
  expect([lines(problems), end?.outcome]).toEqual([[], "lost"]);
});

test.each(["base", "candle", "void"])("%s gets no default", (id) => {
  const { simulation, mods } = load({ mods: bundled("layouts", id) });
  const [game] = simulation.definitions("game");
  const kinds = new Set(mods.flatMap(({ adds }) => adds.map(({ kind }) => kind)));
  const all = [...kinds].flatMap((kind) => simulation.definitions(kind));
  expect(all.filter(({ origin }) => formatOrigin(origin) === formatOrigin(game.origin))).toEqual([game]);
});

test("a drawing's unknown characters are named together, and an empty legend is not listed", () => {
  expect(played("", 'scenario("@xyx")')).toEqual([`"x", "y" are not in the legend. The game's own are . # + < >.`]);
  expect(played('patch.game("first", { defaults = { dungeon = false } })', 'scenario("#@")')).toEqual([
    '"#", "." are not in the legend. The game has no scenario_legend.',
  ]);
});

test("a game keeps fields of its own that are named like these", () => {
  const more = `declare.field("game", "defaults", { type = "string", default = "mine" })
    declare.field("furnishing", "hidden_doors", { type = "integer", default = 3 })`;
  const script = `print(defs.get("game", "first").defaults, defs.get("furnishing", "plain").hidden_doors)`;
  expect(played(more, script)).toEqual(["mine\t3"]);
});

test.each([
  'define.terrain("door", { name = "rug", glyph = "+" })',
  'define.terrain("wall", { abstract = true, solid = true })',
  `${OWN_STYLES} define.terrain("stairs_up", { extends = "rock" })`,
])("a terrain that has a default's name and not its nature is left alone: %s", (more) => {
  expect(new Game(first(more)).problems).toEqual([]);
});

test("a bare name means what a library wrote, and not the game's default", () => {
  const library = mod("lib", 'define.command("wait", { label = "Loiter", run = function() end })', needs());
  const { problems, fields } = load(
    first("", "", library, mod("m", 'patch.command("wait", { keys = { "z" } })', needs("first", "lib"))),
  );
  expect([problems, fields("command", "lib:wait")?.keys]).toEqual([[], ["z"]]);
});

test("a game that is built on another can refuse or replace that one's defaults", () => {
  const init = `define.game("second", { extends = "first:first", defaults = { pick_up = false, messages = false } })
    define.panel("own", { draw = function(player) return { tostring(player.hp) } end })`;
  const mods = first(
    "",
    "",
    mod("second", { "init.lua": init, "tests/it.lua": `test("it", function() ${FIGHT} end)` }, needs("first")),
  );
  expect([names(mods, "command"), names(mods, "panel")]).toEqual([["wait", "take_exit"], ["second:own"]]);
  expect(runModTests(mods, ["second"]).report.console.map(({ text }) => text)).toEqual([""]);
});
