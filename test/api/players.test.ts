import { expect, test } from "vitest";
import { enact } from "../support/mods.ts";

test("a handler for players only is not run for a monster's event", () => {
  const init = `on("move", function(event) print("player", event.entity.name) end, { only_players = true })
    on("move", function(event) print("any", event.entity.name) end)`;
  const script = `scenario("@....w", { w = "wolf" }):move(1, 0)`;
  expect(enact(init, script)).toEqual(["player Hero", "any Hero", "any Wolf"]);
});

test("a change builds on the entity's own fields, not on what its equipment adds", () => {
  const init = `define.item("belt", { name = "belt", glyph = "-", modifies = { max_hp = { add = 50 } } })`;
  const script = `local hero = scenario("@").player
    local belt = hero:give("belt")
    belt.equipped = true
    hero:change({ max_hp = { multiply = 2 } })
    hero:change(belt.modifies)
    print(hero.max_hp)
    belt.equipped = false
    print(hero.max_hp)`;
  expect(enact(init, script)).toEqual(["300", "250"]);
  expect(() => enact("", `scenario("@").player:change({ sped = 2 })`)).toThrow('Did you mean "speed"');
});
