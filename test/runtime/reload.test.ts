import { expect, test } from "vitest";
import { base, Game, lines, mod, needs, tiny } from "../support/mods.ts";

const imp = (action: string, health = 10) =>
  tiny(`define.behaviour("mind", { think = function() return act.${action}(world.player) end })
    define.monster("imp", { extends = "rat", max_hp = ${health}, behaviours = { "mind" } })
    on("start", function() world.player.location:spawn("imp", { x = 6, y = 2 }, { hp = 7 }) end)`);

test("an edit reaches the same monster, with the same wounds", () => {
  const game = new Game(imp("move_towards")).wait(2);
  expect(game.all("m:imp")).toMatchObject([{ id: 2, x: 3, health: { hp: 7, max: 10 } }]);
  game.reload(imp("move_away", 20)).wait(2);
  expect(game.all("m:imp")).toMatchObject([{ id: 2, x: 5, health: { hp: 17, max: 20 } }]);
});

test("a reload with no edit changes nothing", () => {
  const game = new Game(imp("move_towards")).wait(2);
  const { hash } = game;
  expect(game.reload(imp("move_towards"), { redraw: true }).hash).toBe(hash);
});

test.each(["define.monster(", `error("oops")`, `patch.monster("rat", { sped = 1 })`])(
  "a reload that fails leaves the game running as it was: %s",
  (init) => {
    const game = new Game(imp("move_towards")).wait();
    const { report, frame } = game.simulation.reload(tiny(init));
    expect([frame, lines(report.problems)]).toEqual([undefined, [expect.stringMatching(/^m\/init.lua:1: /)]]);
    expect(game.wait().hash).toBe(new Game(imp("move_towards")).wait(2).hash);
  },
);

test("a half-typed record does not turn its living monsters into placeholders", () => {
  const newt = (colour: string) =>
    base(mod("m", { "monsters/a.txt": `N: 1 : Newt : Newts\nG: n : ${colour}` }, needs("base")));
  const game = new Game(newt("#00ff00"), "1", true);
  game.send({ type: "summon", monster: "m:newt" });
  expect(game.simulation.reload(newt("#00ff0")).frame).toBeUndefined();
  expect(game.all("m:newt")[0]).toMatchObject({ kind: "monster" });
});

const hall = (width: number) =>
  tiny(`define.layout("hall", { xsize = ${width}, ysize = 10, generate = function(grid) grid:fill("floor") end })
    define.recipe("hall", { layoutstyle = "hall", monsterstyle = "none" })
    patch.branch("pit", { recipes = { "hall" } })
    on("start", function()
      state.home = world.player.location
      state.home:spawn("rat", { x = 19, y = 5 }, { hp = 4 })
    end)
    on("turn", function() print(state.home == world.player.location, state.home.width) end)`);

test("an edited layout redraws the level round those who are on it, but only when asked", () => {
  const game = new Game(hall(20));
  expect(game.reload(hall(12)).frame.map?.width).toBe(20);
  expect(game.reload(hall(12), { redraw: true }).frame.map?.width).toBe(12);
  expect(game.all("tiny:rat")).toMatchObject([{ x: 10, health: { hp: 4 } }]);
});

test("a level that a mod has kept is still that level after a redraw", () => {
  expect(new Game(hall(20)).reload(hall(12), { redraw: true }).wait().printed).toEqual(["true 12"]);
});

const den = (monsters: string) =>
  base(
    mod(
      "m",
      `define.recipe("den", { layoutstyle = "cave", xsize = 40, ysize = 20, monsterstyle = "${monsters}" })
       patch.game("base:base", { start = "fortress" })
       patch.branch("fortress", { recipes = { "den" }, entrance = false, boss = false })
       patch.branch("grove", { entrance = false })`,
      needs("base"),
    ),
  );

test("an edited recipe refurnishes the level as a new game would have it", () => {
  const cast = ({ simulation }: Game) =>
    simulation.view({ reveal: true }).map?.entities.map(({ definition, x, y }) => `${definition} ${x} ${y}`) ?? [];
  const game = new Game(den("none")).reload(den("animal"), { redraw: true });
  expect(cast(game)).toContainEqual(expect.stringContaining("base:giant_rat"));
  expect(cast(game).sort()).toEqual(cast(new Game(den("animal"))).sort());
});

test("summoning clears away what a rename left", () => {
  const named = (id: string) => tiny(`define.monster("${id}", { extends = "rat" })`);
  const game = new Game(named("newt"), "1", true);
  game.send({ type: "summon", monster: "m:newt" });
  game.reload(named("eft")).send({ type: "summon", monster: "m:eft" });
  expect([game.all("m:newt").length, game.all("m:eft").length]).toEqual([0, 1]);
});
