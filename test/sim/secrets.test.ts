import { expect, test } from "vitest";
import { enact, Game, mod, tiny } from "../support/mods.ts";
import { playWithReloads } from "../support/reloading.ts";

const TRAP = `define.terrain("pit", { name = "pit", glyph = "^", on_enter = function(entity) entity:damage(5) end })`;
const AT = `local function at(x) local cell = { x = x, y = 1 } local secret = level:secret_at(cell)
  print(level:terrain_at(cell).name, secret and secret.name, level:lock_at(cell)) end`;
const scene = (rows: string) =>
  `local scene = scenario("${rows}", { ["^"] = { terrain = "pit" }, r = "rat" }) local level = scene.level ${AT}`;

test("a trap is laid under the floor, or one that is there is covered, and a step finds it", () => {
  const script = `${scene("@.^.")} level:hide({ x = 2, y = 1 }, "pit") level:hide({ x = 3, y = 1 }) at(2) at(3)
    scene:move(1, 0) at(2) print(scene.player.hp)`;
  expect(enact(TRAP, script)).toEqual(["floor pit nil", "floor pit nil", "pit nil nil", "95"]);
});

test("a door becomes the wall beside it and keeps its lock; an open one closes, unless something is in it", () => {
  const script = `${scene("@+#+#")} local a, b = { x = 2, y = 1 }, { x = 4, y = 1 }
    level:set_lock(a, "k") level:hide(a) at(2) level:reveal(a) at(2)
    level:set_terrain(b, "open_door") local rat = level:spawn("rat", b) print(level:hide(b)) rat:remove() print(level:hide(b)) at(4)`;
  expect(enact(TRAP, script)).toEqual(["wall door k", "door nil k", "false", "true", "wall door nil"]);
});

test("with no wall near, a door stays as it is, unless it is given a disguise", () => {
  const script = `${scene("@+.")} local cell = { x = 2, y = 1 } print(level:hide(cell)) at(2) level:hide(cell, nil, "wall") at(2)`;
  expect(enact(TRAP, script)).toEqual(["false", "door nil nil", "wall door nil"]);
});

test("a level's data is each mod's own, and is saved", () => {
  const counting = (by: number) =>
    `on("turn", function() local data = world.player.location.data data.n = (data.n or 0) + ${by} print(data.n) end)`;
  expect(playWithReloads(tiny(counting(1), mod("n", counting(10))), 2).printed).toEqual(["1", "10", "2", "20"]);
});

test("it outlasts a redraw of the level, and a new id of its mod", () => {
  const init = `on("turn", function() local data = world.player.location.data data.n = (data.n or 0) + 1 print(data.n) end)`;
  const game = new Game(tiny(init)).wait();
  const redrawn = `${init} patch.floor_style("plain", { choices = { "open_door" } })`;
  game.reload(tiny(redrawn), { redraw: true }).wait();
  game.reload(tiny(mod("n", redrawn, { formerly: ["m"] }))).wait();
  expect(game.printed).toEqual(["1", "2", "3"]);
});

test("a wind-up's `on_turn` counts through saves, keeps its marks until it lands, and can interrupt it", () => {
  const init = (last: string) => `define.mark("x", { name = "x", colour = "#ff0000" })
    define.action("fuse", { wind_up = 3,
      on_turn = function(self, _, turn) print(turn) self.location:mark({ x = turn, y = 1 }, "x", { turns = 1 }) ${last} end,
      on_interrupt = function() print("out") end,
      perform = function(self) print("bang", #self.location:marked("x")) self:remove() end })
    define.behaviour("lit", { think = function(_, _, memory) if not memory.lit then memory.lit = true return act.perform("fuse") end end })
    on("start", function() world.player.location:spawn("rat", world.player, { behaviours = { "lit" } }) end)`;
  expect(playWithReloads(tiny(init("")), 6).printed).toEqual(["1", "2", "3", "bang 3"]);
  expect(playWithReloads(tiny(init("if turn == 2 then self:interrupt() end")), 6).printed).toEqual(["1", "2", "out"]);
});

test("an exit cannot be hidden", () => {
  expect(enact(TRAP, `${scene("@>.")} print(level:hide({ x = 2, y = 1 }, "pit")) at(2)`)).toEqual([
    "false",
    "stairs down nil nil",
  ]);
});
