import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseSide, writeSide } from "../../src/formats/stage/side.ts";
import { Arena } from "../../src/lab/arena/arena.ts";
import { createStudio } from "../../src/lab/studio/studio.ts";
import { problemsOf, winsOf } from "../../src/protocol/arena-score.ts";
import type { Fight } from "../../src/protocol/arena.ts";
import { rateOf } from "../../src/protocol/statistics.ts";
import { base, bundled, Game, lines, mod, needs, tiny } from "../support/mods.ts";

const BASE = new Arena(base());
const DUELLISTS = `
  define.monster("duellist", { extends = "wolf", max_hp = 1 })
  define.monster("twin", { extends = "duellist" })
  define.monster("brawler", { extends = "wolf", melee_damage = "1d4" })`;

function fights(arena: Arena, left: string, right: string, count: number, { first = 0, turns = 500 } = {}): Fight[] {
  const result = arena.fight({ sides: [left, right], seed: "s", turns }, first, count);
  if ("refusal" in result) throw new Error(`${result.side ?? "both"}: ${result.refusal}`);
  return result;
}

function score(all: readonly Fight[]) {
  return [winsOf(all, 0), winsOf(all, 1), winsOf(all, undefined)];
}

test("a fight does not depend on those before it, even through state", () => {
  const mods = tiny(`${DUELLISTS}
    state.blows = 0
    on("attack", function(event) state.blows = state.blows + 1 event.damage = event.damage + state.blows // 4 end)`);
  const inOrder = fights(new Arena(mods), "2 brawler", "2 wolf", 12);
  const other = new Arena(mods);
  const backwards = inOrder.map((_, index) => fights(other, "2 brawler", "2 wolf", 1, { first: 11 - index })[0]);
  expect(backwards.toReversed()).toEqual(inOrder);
  expect(new Set(inOrder.map(({ damage }) => damage.join())).size).toBeGreaterThan(1);
});

test("where the first blow wins, neither side has it more often", () => {
  const arena = new Arena(tiny(DUELLISTS));
  for (const right of ["duellist", "twin"]) {
    const [wins = 0, , draws] = score(fights(arena, "duellist", right, 400));
    expect(Math.abs(wins - 200)).toBeLessThan(30);
    expect(draws).toBe(0);
  }
});

test("a rule that favours the players' faction favours neither side", () => {
  const arena = new Arena(
    tiny(`on("damage", function(event) if event.target.faction == 0 then event:cancel() end end)`),
  );
  expect(score(fights(arena, "wolf", "wolf", 20))).toEqual([10, 10, 0]);
});

test("swapping the sides swaps the result exactly", () => {
  const [left, right, draws] = score(fights(BASE, "ogre", "2 kobold, goblin", 30));
  expect(score(fights(BASE, "2 kobold, goblin", "ogre", 30))).toEqual([right, left, draws]);
  expect(left * right).toBeGreaterThan(0);
});

test("damage is the health that was lost, whatever was healed or overkilled", () => {
  const arena = new Arena(
    tiny(`define.monster("troll", { extends = "rat", max_hp = 5 })
      on("hurt", function(event) event.target:heal(1) end)`),
  );
  // 5, 4, 3 and 2 health before each bite of 2.
  expect(fights(arena, "wolf", "troll", 1)).toMatchObject([{ winner: 0, damage: [8, 0], health: [10, 0] }]);
});

test("a fight is a draw at the turn limit, or when both fall", () => {
  const arena = new Arena(
    tiny(`define.behaviour("burst", { on_death = function(_, _, _, event) event.killer:kill() end })
      define.monster("bomb", { extends = "rat", behaviours = { "burst" } })`),
  );
  const [stalemate] = fights(arena, "rat", "rat", 1, { turns: 7 });
  expect(stalemate).toMatchObject({ turns: 7, health: [10, 10] });
  expect(score([stalemate, ...fights(arena, "wolf", "bomb", 2)])).toEqual([0, 0, 3]);
});

test("the peaceful are fought too", () => {
  const arena = new Arena(tiny(`define.monster("monk", { extends = "wolf", peaceful = true, max_hp = 50 })`));
  expect(score(fights(arena, "monk", "wolf", 4))).toEqual([4, 0, 0]);
});

const HATCHING = tiny(`define.monster("chick", { extends = "wolf", max_hp = 99 })
  define.monster("runt", { extends = "wolf", max_hp = 1 })
  define.behaviour("hatch", { on_death = function(self) self.location:spawn("chick", self) end })
  define.corpse_effect("hatch", { on_create = function(corpse) corpse.location:spawn("chick", corpse) end })
  define.behaviour("addle", { on_death = function(self) self.location:spawn("runt", self) end })
  define.monster("egg", { extends = "runt", behaviours = { "hatch", "bite" } })
  define.monster("host", { extends = "runt", corpse = "tiny:corpse", corpse_effects = { "hatch" } })
  define.monster("dud", { extends = "runt", behaviours = { "addle", "bite" } })`);

test.each(["egg", "host"])("what %s spawns fights for it, though the other side spawns too", (parent) => {
  const all = fights(new Arena(HATCHING), parent, "3 dud", 6);
  expect([score(all), problemsOf(all)]).toEqual([[6, 0, 0], []]);
});

test("a watched fight keeps the sides of what is spawned through an edit", () => {
  for (const { start, turns, health } of fights(new Arena(HATCHING), "egg", "3 dud", 2)) {
    const studio = createStudio();
    studio.start(HATCHING, start);
    studio.reload(HATCHING);
    const frames = Array.from({ length: turns }, () => studio.advance("waits", { reveal: true }));
    const left = frames.at(-1)?.map?.entities.filter(({ definition }) => definition.startsWith("m:"));
    expect(left).toMatchObject([{ definition: "m:chick", health: { hp: health[0] } }]);
  }
});

test("what a handler spawns fights for the side that sets it off, or else there is a warning", () => {
  const arena = new Arena(
    tiny(`define.monster("chick", { extends = "wolf", max_hp = 99 })
      on("death", function(event)
        if event.victim.def.id == "m:egg" then event.victim.location:spawn("chick", event.victim) end
      end)
      define.monster("egg", { extends = "wolf", max_hp = 1 })`),
  );
  const all = fights(arena, "egg", "wolf", 6);
  expect([score(all), problemsOf(all)]).toEqual([[6, 0, 0], []]);
  expect(lines(problemsOf(fights(arena, "egg", "2 egg", 2)))).toEqual([
    expect.stringContaining('m/init.lua:1: "m:chick" was spawned with no side'),
  ]);
});

test("a script's error comes with its line in every fight that has it, and the fight goes on", () => {
  const arena = new Arena(
    tiny(`define.behaviour("slip", {
        think = function(self) return self.nothing.here end })
      define.monster("fool", { extends = "wolf", max_hp = 99, behaviours = { "slip", "bite" } })`),
  );
  const all = fights(arena, "fool", "wolf", 3);
  expect(all.map(({ winner, problems }) => [winner, problems[0].line])).toEqual(Array(3).fill([0, 2]));
  expect(problemsOf(all).map(({ severity }) => severity)).toEqual(["error", "warning"]);
});

test("a player's level, choices and gear all count", () => {
  const wins = (build: string) => winsOf(fights(BASE, "4 ogre", build, 6), 1);
  expect(wins("player level=20")).toBeGreaterThan(wins("player") + 3);
  const [{ start }] = fights(BASE, "player race=dwarf class=mage level=3, long_sword, 3 healing_potion", "ogre", 1);
  const game = new Game(base(), start);
  expect(game.all("base:adventurer")).toMatchObject([{ name: "Dwarf Mage", health: { hp: 50, max: 50 } }]);
  expect(game.frame.log.map(({ text }) => text)).toContain("You ready the long sword.");
});

test("the manual's outfit takes the place of the game's", () => {
  const [, example] = /```lua\n([^]*?)```/.exec(readFileSync("docs/arena.md", "utf8")) ?? [];
  const arena = new Arena(base(mod("m", example, needs("base"))));
  expect(fights(arena, "player level=4, dagger", "shopkeeper", 1, { turns: 1 })[0].health[0]).toBe(50);
});

test("a game with no outfit has gear worn, and no levels", () => {
  const arena = new Arena(
    tiny(`define.item("mail", { name = "mail", glyph = "[", modifies = { max_hp = { add = 7 } } })`),
  );
  expect(fights(arena, "player, mail, rat", "rat", 1, { turns: 1 })[0].health).toEqual([117, 10]);
  expect(() => fights(arena, "player level=2", "rat", 1)).toThrow("have no levels");
});

test.each([
  ["ogre", "2 kobold, goblin"],
  ["2 ogre", "player class=mage, 2 healing_potion"],
])("watched in a game of its own, %s against %s ends as the arena said", (left, right) => {
  for (const { start, driver, turns, health } of fights(BASE, left, right, 3, { first: 5 })) {
    const game = new Game(base(), start);
    while (game.frame.turn < turns || (game.frame.outcome === "playing" && driver === "bot" && health[1] === 0))
      game.send(driver === "bot" ? { type: "bot" } : { type: "move", dx: 0, dy: 0 });
    const left = (...names: string[]) =>
      names.flatMap((name) => game.all(`base:${name}`)).reduce((sum, each) => sum + (each.health?.hp ?? 0), 0);
    expect([left("ogre"), driver === "bot" ? left("adventurer") : left("kobold", "goblin")]).toEqual(health);
    expect(game.frame.log.map(({ text }) => text).join()).toMatch(/Ogre/);
  }
});

test("two full sides fit in the ring", () => {
  expect(fights(new Arena(tiny()), "45 rat", "45 rat", 16, { turns: 1 }).map(({ health }) => health)).toEqual(
    Array(16).fill([450, 450]),
  );
});

test("Candle has an arena, and a game without floors says that it has none", () => {
  expect(score(fights(new Arena({ mods: bundled("layouts", "candle") }), "rat", "3 hound", 4))).toEqual([0, 4, 0]);
  expect(() => fights(new Arena({ mods: bundled("void") }), "a", "b", 1)).toThrow("no floor to fight on");
});

test.each([
  ["ogr", 'no monster or item "ogr". Did you mean "base:ogre"?'],
  [" , ", "needs someone to fight"],
  ["0 ogre", "from 1 to 45"],
  ["1e9 ogre", "cannot read"],
  ["3", "cannot read"],
  ["ogre kobold", "cannot read"],
  ["30 ogre, 30 kobold", "at most 45 fighters, not 60"],
  ["dagger", "Only a player brings one"],
  ["2 player", "only one player"],
  ["player", "only one player"],
  ["player level=0", "from 1 to 100"],
  ["player clas=mage", 'Did you mean "class"?'],
  ["player class=bard", 'no option "bard"'],
  ["ogre,".repeat(500), "at most 2000 characters"],
])("a bad side is refused, and named: %#", (text, message) => {
  expect(BASE.fight({ sides: ["player", text], seed: "1", turns: 1 }, 0, 1)).toMatchObject({
    side: 1,
    refusal: expect.stringContaining(message),
  });
});

test("a side is written as it was read", () => {
  const text = 'player level=3 home="far north", 2 base:dagger, dog';
  expect(writeSide(parseSide(` ${text.replaceAll(",", " ,")}, `))).toBe(text);
});

test("the interval is Wilson's", () => {
  const bounds = (wins: number, all: number) =>
    [rateOf(wins, all).low, rateOf(wins, all).high].map((x) => x.toFixed(4));
  expect([bounds(50, 100), bounds(0, 10), bounds(10, 10)]).toEqual([
    ["0.4038", "0.5962"],
    ["0.0000", "0.2775"],
    ["0.7225", "1.0000"],
  ]);
});
