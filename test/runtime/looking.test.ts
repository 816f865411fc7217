import { expect, test } from "vitest";
import type { Option } from "../../src/protocol/panel.ts";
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
    { type: "value", value: "bee" },
    { type: "cell", x: 0, y: 2 },
  ] as const;
  expect(game.send({ type: "run", id: "m:throw", answers: answers.slice(0, 1) }).prompt?.text).toBe("Where?");
  game.send({ type: "run", id: "m:throw", answers });
  expect(game.printed).toEqual(["bee 1 3"]);
});

const wishing = (options: string) =>
  new Game(
    tiny(`define.command("wish", { label = "Wish",
      prompts = { { type = "choice", text = "For what?", options = function() ${options} end } },
      run = function(_, wish) print(type(wish) == "table" and wish.name or wish) return act.wait() end })`),
  );

function offered(game: Game) {
  const { prompt } = game.run("m:wish").frame;
  return prompt?.type === "choice" ? prompt.options : [];
}

function pick(game: Game, { answer }: Option) {
  const { refusal } = game.send({ type: "run", id: "m:wish", answers: [JSON.parse(JSON.stringify(answer))] });
  return refusal ?? game.printed.at(-1);
}

test.each([
  ["text", "wish"],
  ["a number", "tonumber(wish)"],
  ["a table", "{ name = wish }"],
])("a random option that holds %s is the same however often it is shown, and when it is picked", (_, value) => {
  const game = wishing(`local wish = tostring(math.random(1000000)) return { { text = wish, value = ${value} } }`);
  const [first] = offered(game);
  expect(offered(game)).toEqual([first]);
  expect(offered(new Game(game.mods, game.save))).toEqual([first]);
  expect(pick(game, first)).toBe(first.text);
  expect(offered(game)[0].text).not.toBe(first.text);
});

test.each([
  ["name", '"ant"', '"bee"'],
  ["table", '{ name = "ant" }', '{ name = "bee" }'],
])("an option with a %s is picked though the list has moved, and refused once it has gone", (_, ant, bee) => {
  const game = wishing(`local ant, bee = { text = "Ant", value = ${ant} }, { text = "Bee", value = ${bee} }
    return ({ { ant, bee }, { bee, ant }, { bee } })[world.turn + 1]`);
  const [shown] = offered(game);
  expect(pick(game.wait(), shown)).toBe("ant");
  expect(pick(game, shown)).toBe("That cannot be chosen.");
});

test("options that share a text or a value are told apart", () => {
  const game =
    wishing(`return { { text = "Box", value = { name = "first" } }, { text = "Box", value = { name = "second" } },
    { text = "Dear", value = "ant", disabled = "Too dear." }, { text = "Cheap", value = "ant" }, { text = "All", value = math.huge } }`);
  const [, second, , cheap, all] = offered(game);
  expect([second, cheap, all].map((option) => pick(game, option))).toEqual(["second", "ant", "inf"]);
});

test("a prompt that has failed, however often it was asked, works once the world suits it", () => {
  const game = wishing(`assert(world.turn > 0) return { { text = "Ant", value = "ant" } }`);
  for (let count = 0; count < 5; count++) expect(offered(game)).toEqual([]);
  expect(pick(game, offered(game.wait())[0])).toBe("ant");
});

test("every view of one world gives the same frame, and none takes what a command did", () => {
  const game = new Game(
    tiny(`define.panel("dice", { draw = function() print("drawn") return { tostring(math.random(1000000)) } end })
      define.panel("late", { draw = function() assert(world.turn > 0) return { "On time" } end })
      on("turn", function() print("turn") end)`),
  );
  const views = Array.from({ length: 5 }, () => game.simulation.view());
  for (const view of views) expect(view).toEqual(views[0]);
  expect(views[0].problems).toMatchObject([{ line: 2 }]);
  const { panels, console } = game.wait().frame;
  expect(panels.map(({ id }) => id)).toContain("m:late");
  expect(console.map(({ text }) => text)).toEqual(["turn", "drawn"]);
  expect(game.simulation.view().console.map(({ text }) => text)).toEqual(["drawn"]);
});
