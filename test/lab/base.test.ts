import { expect, test } from "vitest";
import { base, Game, mod, needs } from "../support/mods.ts";

// These need definitions of their own. The rest of base's rules are tested in mods/base/tests.

test("a monster that names its corpse leaves that one, though it inherits DROP_CORPSE", () => {
  const init = `define.monster("shade", { extends = "kobold", corpse = "essence" })
    on("start", function() world.player.location:spawn("shade", world.player):kill() end)`;
  expect(new Game(base(mod("m", init, needs("base")))).all("base:essence")).toMatchObject([
    { name: "essence of Kobold" },
  ]);
});

test("searching finds a hidden door from further off than passing by does", () => {
  const init = `define.vault("cell", { weight = 0, rows = { "#######", "#<..S.#", "#######" }, legend = { S = { terrain = "door", hidden = true } } })
    define.recipe("cell", { fixed_map = "cell" })
    patch.game("base:base", { start = "fortress" })
    patch.branch("fortress", { recipes = { "cell" }, entrance = false, boss = false })
    patch.branch("grove", { entrance = false })`;
  const game = new Game(base(mod("m", init, needs("base"))));
  expect(game.run("base:wait", 9).frame).toMatchObject({ turn: 9, log: [] });
  expect(game.run("base:search", 4).frame.log.at(-1)?.text).toContain("You find a hidden");
});

test("the panels show the player's health and belongings", () => {
  const init = `on("start", function()
    world.player.hp = 7
    world.player:give("war_axe").equipped = true
  end)`;
  const game = new Game(base(mod("m", init, needs("base"))));
  const widgets = game.frame.panels.flatMap((panel) => panel.widgets);
  expect(widgets).toContainEqual(expect.objectContaining({ type: "bar", value: 7 }));
  const worn = { items: expect.arrayContaining([expect.objectContaining({ text: "a war axe" })]) };
  expect(game.run("base:inventory").frame.screen?.panel.widgets[1]).toMatchObject({
    widgets: [{ widgets: [{ text: "Worn" }, worn] }, {}, {}],
  });
});

test("a branch's boss that no vault has drawn waits on its last level", () => {
  const init = `define.monster("king", { extends = "goblin", frequency = 0 })
    define.recipe("hall", { layoutstyle = "rogue", dungeon_depth = 2 })
    define.branch("halls", { recipes = { "hall" }, boss = "king" })`;
  const kingsAt = (depth: number) =>
    new Game(base(mod("m", init, needs("base"))), { seed: "1", at: { kind: "branch", id: "m:halls", depth } }).all(
      "m:king",
    );
  expect([kingsAt(1).length, kingsAt(2).length]).toEqual([0, 1]);
});

test("a world has only one of each unique that comes by chance", () => {
  const count = (fields: string) => {
    const init = `define.monster("king", { extends = "goblin", ${fields} })
      define.vault("court", { weight = 0, rows = { "#######", "#<.k.k#", "#######" }, legend = { k = { monster = "king" } } })
      define.recipe("court", { fixed_map = "court" })`;
    const start = { seed: "1", at: { kind: "recipe", id: "m:court", depth: 1 } } as const;
    return new Game(base(mod("m", init, needs("base"))), start).all("m:king").filter(({ y }) => y === 1).length;
  };
  expect([count("unique = true"), count("unique = true, frequency = 0")]).toEqual([1, 2]);
});
