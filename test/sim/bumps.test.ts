import { expect, test } from "vitest";
import { enact, Game, mod, tiny } from "../support/mods.ts";

const TELL = `on("bump", function(e) print(e.entity.name, e.cell.x, e.other and e.other.name, e.dx, e.dy) end)`;

test("a bump is raised at a wall, a door, an enemy and a friend, and then the step is as usual", () => {
  const script = `for _, row in ipairs({ "@#", "@+", "@r", "@f", "@." }) do
    local scene = scenario(row, { r = "rat", f = { "rat", peaceful = true } })
    print(scene:move(1, 0), scene.player.x, world.turn) end`;
  expect(enact(TELL, script)).toEqual([
    "Hero 2 nil 1 0",
    "The way is blocked. 1 0",
    "Hero 2 nil 1 0",
    "nil 1 1",
    "Hero 2 Rat 1 0",
    "nil 1 1",
    "Hero 2 Rat 1 0",
    "nil 2 1",
    "nil 2 1",
  ]);
});

test.each([
  ["e:cancel()", "nil 0 10"],
  ["e.time = 2 e:cancel()", "nil 2 10"],
  [`e.refusal = "No."`, "No. 0 10"],
  ["e.entity:move_to({ x = 3, y = 1 })", "nil 0 10"],
])("a handler that does `%s` takes the place of the attack", (handler, printed) => {
  const script = `local scene = scenario("@r.", { r = "rat" }) print(scene:move(1, 0), world.turn, scene:get("r").hp)`;
  expect(enact(`on("bump", function(e) ${handler} end)`, script)).toEqual([printed]);
});

test("a handler that clears the way lets the step through, as for a pushed boulder", () => {
  const init = `on("bump", function(e) e.other:move_to({ x = e.cell.x + e.dx, y = e.cell.y + e.dy }) end)`;
  expect(
    enact(
      init,
      `local scene = scenario("@r.", { r = "rat" }) scene:move(1, 0) print(scene.player.x, scene:get("r").x)`,
    ),
  ).toEqual(["2 3"]);
});

test("a monster whose bump is cancelled leaves the go to its next behaviour, and sets off no `on_bump`", () => {
  const init = `on("bump", function(e) if e.other == world.player then e:cancel() end end)
    define.behaviour("west", { think = function() return act.move(-1, 0) end })
    define.behaviour("sigh", { think = function(self) print("sigh", self.x) return act.wait() end })
    define.monster("host", { extends = "rat", peaceful = true, on_bump = function() print("greeted") end })`;
  const script = `scenario("@rhr", { r = { "rat", behaviours = { "west", "sigh" } }, h = "host" }):wait(1)`;
  expect(enact(init, script)).toEqual(["sigh 2", "sigh 4"]);
});

test("`on_bump` returns a refusal, nothing or an action, and the same step is then the usual one", () => {
  const init = `define.monster("host", { extends = "rat", peaceful = true, on_bump = function(self, player) return ANSWER end })
    define.terrain("gate", { extends = "door", on_bump = function(player, cell) return ANSWER end })`;
  const script = `for _, row in ipairs({ "@h", "@g" }) do for _, answer in ipairs({ "No.", false, act.move(1, 0) }) do
    local scene = scenario(row, { h = "host", g = { terrain = "gate" } })
    ANSWER = answer print(scene:move(1, 0), world.turn, scene.player.x, scene.level:terrain_at({ x = 2, y = 1 }).name) end end`;
  expect(enact(init, script)).toEqual([
    "No. 0 1 floor",
    "nil 0 1 floor",
    "nil 1 2 floor",
    "No. 0 1 door",
    "nil 0 1 door",
    "nil 1 1 open door",
  ]);
});

test("a monster that has turned hostile is attacked, whatever its `on_bump`", () => {
  const init = `define.monster("host", { extends = "rat", peaceful = true, on_bump = function() end })`;
  const script = `local scene = scenario("@h", { h = "host" }) scene:get("h"):feud(scene.player) scene:move(1, 0) print(scene:get("h").hp)`;
  expect(enact(init, script)).toEqual(["7"]);
});

test("travel stops at a door whose bump is cancelled", () => {
  const game = new Game(tiny(`on("bump", function(e) e:cancel() end)`), {
    seed: "1",
    stage: { rows: ["@+"], legend: {} },
  });
  expect(game.send({ type: "travel", x: 1, y: 0 })).toMatchObject({ travelling: false, turn: 0 });
});

test("two mods that know nothing of each other both have an NPC", () => {
  const npc = (id: string) =>
    mod(
      id,
      `define.monster("npc", { name = "${id}", glyph = "p", peaceful = true, on_bump = function(self) print(self.name) end })`,
    );
  const stage = { rows: ["a@b"], legend: { a: { id: "a:npc" }, b: { id: "b:npc" } } };
  const game = new Game(tiny(npc("a"), npc("b")), { seed: "1", stage });
  for (const dx of [-1, 1]) game.send({ type: "move", dx, dy: 0 });
  expect([game.printed, game.problems]).toEqual([["a", "b"], []]);
});
