import assert from "node:assert/strict";
import { Game, mod, tiny } from "../support/mods.ts";
import { race } from "./harness/race.ts";
import { type Row, timed } from "./harness/row.ts";

const FIELD = ["map", ...Array.from({ length: 100 }, (_, y) => (y === 0 ? "<" : ".") + ".".repeat(199))].join("\n");

/** A thousand monsters with one behaviour, in a game with no rules, so that little else is timed. */
function crowd(behaviour: string): Game {
  const init = `define.behaviour("it", { ${behaviour} })
    patch.recipe("tiny:upper", { fixed_map = "field" })
    on("start", function()
      for n = 0, 999 do
        world.player.location:spawn("rat", { x = 20 + n % 20 * 8, y = 1 + n // 20 * 2 }, { behaviours = { "it" } })
      end
    end)`;
  const game = new Game(tiny(mod("m", { "init.lua": init, "vaults/field.vault": FIELD }))).wait(3);
  assert.deepEqual([game.problems, game.all("tiny:rat").length], [[], 1000]);
  return game;
}

function beside(name: string, think: string, script: string): Row {
  const side = (behaviour: string) => {
    const game = crowd(behaviour);
    const places = game.all("tiny:rat").map(({ x }) => x);
    return () => ({ problems: game.simulation.command({ type: "run", id: "tiny:wait" }).problems, places });
  };
  return race({
    name: `turn of 1,000 monsters on scripts beside think: ${name}`,
    target: 1.5,
    atMost: true,
    peer: "script",
    prepare: () => ({
      think: side(`think = function(self, _, memory) ${think} end`),
      script: side(`script = function(self) ${script} end`),
    }),
    check: (theirs, ours) => assert.deepEqual(theirs, { problems: [], places: ours.places }),
  });
}

const PATROL =
  "local home = { x = self.x, y = self.y } while true do walk_to({ x = home.x + 4, y = home.y }) walk_to(home) end";

export const rows = [
  beside("waiting", "return act.wait()", "while true do perform(act.wait()) end"),
  beside(
    "a ritual that starts again every fourth go",
    "memory.candle = (memory.candle or 0) % 4 + 1 if memory.candle < 4 then return act.wait() end",
    "for candle = 1, 3 do perform(act.wait()) end",
  ),
  beside(
    "a patrol",
    `memory.ends = memory.ends or { { x = self.x + 4, y = self.y }, { x = self.x, y = self.y } }
     if self:distance_to(memory.ends[1]) == 0 then memory.ends[1], memory.ends[2] = memory.ends[2], memory.ends[1] end
     return act.move_towards(memory.ends[1])`,
    PATROL,
  ),
  timed({
    name: "snapshot of 1,000 waiting scripts",
    target: 50,
    prepare() {
      const game = crowd(`script = function(self) ${PATROL} end`);
      return () => game.save;
    },
  }),
  timed({
    name: "load of 1,000 waiting scripts",
    target: 100,
    prepare() {
      const { simulation, mods, save } = crowd(`script = function(self) ${PATROL} end`);
      return () => assert.ok(simulation.restore(mods, save).frame);
    },
  }),
  timed({
    name: "snapshot of one change among 100,000 loaded tables",
    target: 1,
    prepare() {
      const init = `local all = {} for i = 1, 100000 do all[i] = { n = i } end on("turn", function() all[7].n = 0 end)`;
      const game = new Game(tiny(init)).wait();
      return () => game.save;
    },
  }),
];
