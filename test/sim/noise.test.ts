import { expect, test } from "vitest";
import { enact } from "../support/mods.ts";

const EARS = `define.behaviour("ears", { on_noise = function(self, _, _, e) print(self.x, self.y, e.steps, e.cell.x, e.label, e.source == world.player) end })
  define.monster("cat", { extends = "rat", behaviours = { "ears" } })`;

test("a noise goes round corners and through doors, as far as its radius and not through walls, to the nearest first", () => {
  const script = `local scene = scenario("c+@#c\\n##.#.\\n#c..c", { c = "cat" }) scene.player:make_noise(3, { label = "cough" })`;
  expect(enact(EARS, script).toSorted()).toEqual(["1 1 2 3 cough true", "2 3 2 3 cough true", "5 3 3 3 cough true"]);
  expect(enact(EARS, script).at(-1)).toBe("5 3 3 3 cough true");
});

test("one on a cell needs no source, is heard on that cell and by a sleeper, and spreads from a wall", () => {
  const script = `local scene = scenario("c#c.@", { c = { "cat", asleep = true } })
    scene.level:make_noise({ x = 1, y = 1 }, 0) scene.level:make_noise({ x = 2, y = 1 }, 1)`;
  expect(enact(EARS, script).toSorted()).toEqual(["1 1 0 1 nil false", "1 1 1 2 nil false", "3 1 1 2 nil false"]);
});

test("it is heard once the action is done: not by its maker or by the dead, and by handlers before behaviours", () => {
  const init = `${EARS} on("hear", function(e) print("hear", e.entity.name) end)
    define.action("slay", { perform = function(self)
      local victim = self:nearest({ kind = "monster" })
      victim:make_noise(5) self:make_noise(1) victim:kill() print("done") end })`;
  const script = `scenario("@c.c", { c = "cat" }):act(act.perform("slay"))`;
  expect(enact(init, script)).toEqual(["done", "hear Hero", "hear Rat", "4 1 2 2 nil false"]);
});

test("a noise outside the level is an error", () => {
  expect(() => enact("", `scenario("@").level:make_noise({ x = 5, y = 1 }, 1)`)).toThrow(
    "cell 5, 1 is outside the level",
  );
});
