import assert from "node:assert/strict";
import { Game, mod, tiny } from "../support/mods.ts";
import { timed } from "./harness/row.ts";

const SAGA = `local nodes = {}
  for n = 1, 2000 do
    nodes["n" .. n] = { text = "Line " .. n, choices = {
      { text = "On", next = "n" .. n % 2000 + 1 },
      { text = "Back", next = "n1", when = function(player) return player.hp > 0 end },
      { text = "Pay", effect = { take = "coin" } } } }
  end
  define.dialogue("saga", { start = "n1", nodes = nodes })
  on("start", function() world.player:start_dialogue("saga") end)`;

const FIELD = ["map", ...Array.from({ length: 40 }, (_, y) => (y === 0 ? "<" : ".") + ".".repeat(49))].join("\n");
const CROWD = `define.behaviour("ears", { on_noise = function(_, _, memory, event) memory.steps = event.steps end })
  patch.recipe("tiny:upper", { fixed_map = "field" })
  define.command("shout", { label = "Shout", run = function(player) player:make_noise(60) end })
  on("start", function()
    for n = 0, 999 do world.player.location:spawn("rat", { x = 12 + n % 40, y = 3 + n // 40 }, { behaviours = { "ears" } }) end
  end)`;

export const rows = [
  timed({
    name: "reply in a dialogue of 2,000 nodes",
    target: 1,
    prepare() {
      const game = new Game(tiny(SAGA));
      return () =>
        assert.equal(game.send({ type: "reply", choice: { text: "On", nth: 0 } }).dialogue?.choices.length, 2);
    },
  }),
  timed({
    name: "load of a dialogue of 2,000 nodes",
    target: 100,
    prepare() {
      const { simulation, mods } = new Game(tiny(SAGA));
      return () => assert.deepEqual(simulation.check(mods).problems, []);
    },
  }),
  timed({
    name: "noise that 1,000 monsters hear",
    target: 16,
    prepare() {
      const game = new Game(tiny(mod("m", { "init.lua": CROWD, "vaults/field.vault": FIELD })));
      return () => assert.deepEqual(game.run("m:shout").problems, []);
    },
  }),
];
