import { expect, test } from "vitest";
import { Game, tiny } from "../support/mods.ts";

test.each([
  ["draws random numbers", "math.random() world.rng:int(1, 6) player.location:random_cell()", undefined],
  ["reads data that is not there", "local _ = player.data.luck", undefined],
  ["writes to state", "state.looks = 1", "m/init.lua:1: "],
  ["hurts the player", "player:damage(1)", "which must change nothing"],
  ["sets a field", "player.speed = 1", "which must change nothing"],
])("a panel or a prompt that %s changes nothing", (_, body, problem) => {
  const mods = tiny(`local function look(player) ${body} return { { text = "yes", value = 1 } } end
    define.panel("p", { draw = function(player) look(player) end })
    define.command("ask", { label = "Ask", prompts = { { type = "choice", text = "?", options = look } }, run = function() end })`);
  const game = new Game(mods).wait();
  for (let look = 0; look < 5; look++) game.run("m:ask").simulation.view({ reveal: true });
  expect(game.hash).toBe(new Game(mods).wait().hash);
  expect(game.problems.slice(0, 1)).toEqual(problem ? [expect.stringContaining(problem)] : []);
});

test("a panel's searches are billed to the panel, and not to the turn", () => {
  const game = new Game(
    tiny(`define.layout("field", { xsize = 80, ysize = 80, generate = function(grid) grid:fill("floor") end })
      define.recipe("field", { layoutstyle = "field", monsterstyle = "none" })
      patch.branch("pit", { recipes = { "field" } })
      on("start", function()
        for _, cell in ipairs(world.player.location:cells_near({ x = 40, y = 40 }, 1)) do world.player.location:set_terrain(cell, "wall") end
      end)
      define.panel("p", { draw = function(player) for _ = 1, 1000 do player:path_to({ x = 40, y = 40 }) end end })`),
  );
  expect(game.problems).toEqual([expect.stringMatching(/^m\/init.lua:7: ran too long/)]);
});

test("a prompt that is dropped changes nothing, even on the first turn", () => {
  const game = new Game(
    tiny(`on("start", function() world.player.location:spawn("coin", world.player) end)
      define.command("aim", { label = "Aim", prompts = { { type = "cell", text = "Where?" } }, run = function() end })`),
  );
  const { hash } = game;
  expect(game.run("m:aim").frame.prompt).toMatchObject({ type: "cell", text: "Where?" });
  expect(game.hash).toBe(hash);
});

test("a command gets its answers as Lua sees them", () => {
  const game = new Game(
    tiny(`define.command("throw", { label = "Throw",
      prompts = {
        { type = "choice", text = "What?", options = function() return { { text = "a", value = "ant" }, { text = "b", value = "bee" } } end },
        { type = "cell", text = "Where?" },
      },
      run = function(_, what, where) print(what, where.x, where.y) end })`),
  );
  const answers = [
    { type: "choice", index: 1 },
    { type: "cell", x: 0, y: 2 },
  ] as const;
  expect(game.send({ type: "run", id: "m:throw", answers: answers.slice(0, 1) }).prompt?.text).toBe("Where?");
  game.send({ type: "run", id: "m:throw", answers });
  expect(game.printed).toEqual(["bee 1 3"]);
});
