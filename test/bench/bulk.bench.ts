import assert from "node:assert/strict";
import { base, Game, mod, needs } from "../support/mods.ts";
import { timed } from "./harness/row.ts";

/** One command of `base` that does a thing 5,000 times, from the command to its frame. */
function bulk(name: string, target: number, prepare: string, work: string, count: string) {
  const init = `local all = {}
    on("death", function() state.deaths = (state.deaths or 0) + 1 end)
    define.command("prepare", { label = "Prepare", run = function(player) for i = 1, 5000 do ${prepare} end end })
    define.command("work", { label = "Work", run = function(player) for i = 1, 5000 do ${work} end end })
    define.command("count", { label = "Count", run = function(player) print(${count}) end })`;
  const mods = base(mod("m", init, needs("base")));
  const prepared = () => new Game(mods).run("m:prepare");
  return timed({
    name,
    target,
    prepare() {
      let game = prepared().run("m:work").run("m:count");
      assert.deepEqual([game.printed, game.problems], [["5000"], []]);
      return { before: () => void (game = prepared()), run: () => game.run("m:work") };
    },
  });
}

export const rows = [
  bulk("one hook gives 5,000 things", 250, "", `player:give("war_axe")`, `#player:contents({ def = "war_axe" })`),
  bulk(
    "one hook kills 5,000, with all their events",
    500,
    `all[i] = world:spawn("giant_rat")`,
    "all[i]:kill()",
    "state.deaths",
  ),
];
