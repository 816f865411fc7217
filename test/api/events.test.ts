import { expect, test } from "vitest";
import { enact, Game, mod, needs, tiny } from "../support/mods.ts";

test("handlers run by priority, then in load order", () => {
  const says = (word: string, priority: number) =>
    `on("start", function() print("${word}") end, { priority = ${priority} })`;
  const mods = tiny(mod("b", says("b", 0) + says("first", 5)), mod("a", says("last", -1) + says("a", 0)));
  expect(new Game(mods).printed).toEqual(["first", "a", "b", "last"]);
});

test("a handler changes an event for those after it, and cancelling stops both them and the deed", () => {
  const init = `
    on("damage", function(event) if event.element then event:cancel() else event.amount = event.amount / 2 end end)
    on("damage", function(event) print("later", event.amount) end)`;
  const script = `local hero = scenario("@").player
    print(hero:damage(8), hero:damage(8, { element = "fire" }), hero.hp)`;
  expect(enact(init, script)).toEqual(["later 4", "4 0 96"]);
});

test("what has happened cannot be cancelled", () => {
  expect(() => enact(`on("start", function(event) event:cancel() end)`, `scenario("@")`)).toThrow(
    "cannot be cancelled",
  );
});

test("a mod's own event is checked, reaches other mods, and is asked at once if it is cancellable", () => {
  const sender = mod(
    "a",
    `define.event("toll", { fields = { price = { type = "integer", default = 1 } } })
     define.event("ask", { cancellable = true, fields = { price = { type = "integer" } } })
     on("start", function()
       emit("toll")
       print("asked", emit("ask", { price = 2 }).price, emit("ask", { price = 99 }))
       emit("toll", { prize = 1 })
     end)`,
  );
  const listener = `on("a:toll", function(event) print("toll", event.price) end)
    on("ask", function(event) if event.price > 9 then event:cancel() end event.price = 3 end)`;
  const game = new Game(tiny(sender, mod("b", listener, needs("a"))));
  expect(game.printed).toEqual(["asked 3 nil", "toll 1"]);
  expect(game.problems).toEqual([expect.stringMatching(/^a\/init.lua:6: unknown field "prize".*Did you mean "price"/)]);
});

test("an event stops when a handler has removed the entity that it is about", () => {
  const init = `
    on("spawn", function(event) if event.entity:is("coin") then event.entity:remove() end end)
    on("spawn", function(event) print(event.entity.name) end)`;
  expect(enact(init, `scenario("@$r", { ["$"] = "coin", r = "rat" })`)).toEqual(["Hero", "Rat"]);
});

test("a handler that causes its own event is stopped", () => {
  const init = `on("damage", function(event) event.target:damage(1) end)`;
  expect(() => enact(init, `scenario("@").player:damage(1)`)).toThrow("a handler causes its own event");
});

test("a message is worded for its reader, who hears only of what they see", () => {
  const script = `local scene = scenario("r@#r", { r = "rat" })
    local seen, hidden = scene:get("r"), scene:get("r", 2)
    for _, who in ipairs({ seen, scene.player, hidden }) do who:narrate("{The} {sniffs|sniff}.") end
    hidden:narrate("{The} {bites|bite} {other}.", { other = scene.player })
    print(table.concat(scene.log, " "))`;
  expect(enact("", script)).toEqual(["The Rat sniffs. You sniff. Something bites you."]);
});
