import { Game } from "../support/mods.ts";
import { voidWith } from "../support/void.ts";
import { type Row, timed } from "./harness/row.ts";

const OBJECTS = 1000;

/**
 * Every world is settled, with converters, a laboratory and a yard at work. The rest of the objects are ships, in the
 * mix of a long game: most lie in orbit, and the others haul goods, defend or travel.
 */
const CROWD = `
  local empires, holds = require("void:rules.empires"), require("void:rules.holds")
  local objects, space = require("void:rules.objects"), require("void:rules.space")
  local function order(object, task, fields)
    fields.task = defs.get("task", task)
    objects.set_order(object, fields)
  end
  local function make(class, home) return objects.make(defs.get("object_class", class), home, home.owner) end
  on("start", function()
    local worlds = {}
    for _, body in ipairs({ table.unpack(space.all()) }) do
      if body.class.role == "world" then
        worlds[#worlds + 1] = body
        if not body.owner then
          objects.hand_to(body, body.point.id % #world.players + 1)
          for _, class in ipairs({ "shipyard", "refinery", "academy", "laboratory" }) do objects.commission(make(class, body)) end
        end
        for resource, amount in pairs({ unskilled = 200, pilot = 10, ore = 50000 }) do holds.add(body, "void:" .. resource, amount) end
      end
    end
    for index = 0, ${OBJECTS} - #space.all() - 1 do
      local home, sort = worlds[index % #worlds + 1], index // #worlds % 10
      if sort == 0 then
        local rock = objects.make(defs.get("object_class", "asteroid"), home.parent)
        holds.add(rock, "void:ore", 50000)
        home.lode = rock
      elseif sort == 1 then
        order(make("miner", home), "mine", { target = home.lode, destination = home })
      elseif sort == 2 then
        order(make("frigate", home), "defend", { target = home })
      elseif sort == 3 then
        local scout = make("scout", home)
        order(scout, "explore", {})
      else
        make("frigate", home)
      end
    end
  end, { priority = -1 })
  define.panel("count", { draw = function() return { tostring(#space.all()) } end })`;

/** From ending the turn to the next frame, panels included. */
function turn(name: string, target: number, init: string): Row {
  return timed({
    name,
    target,
    prepare() {
      const mods = voidWith(init);
      const start = () => new Game(mods, { seed: "bench", choices: { victory: "none" } });
      let game = start();
      return {
        // A game is kept short, so that its objects neither dwindle nor run out of work.
        before() {
          if (game.frame.turn >= 60) game = start();
          while (game.frame.turn < 10) game.send({ type: "end_turn" });
          const [count] = game.frame.panels.find(({ id }) => id === "m:count")?.widgets ?? [];
          if (count?.type !== "text" || Number(count.text) < OBJECTS * 0.95 || game.problems.length > 0)
            throw new Error(JSON.stringify([count, game.problems]));
        },
        run: () => game.send({ type: "end_turn" }),
      };
    },
  });
}

export const rows = [
  turn("tick of void, 1,000 objects", 10, `${CROWD} patch.monster("void:empire", { behaviours = {} })`),
  turn(
    "tick of void, 1,000 objects and three computer empires",
    50,
    `${CROWD} patch.each("temperament", function(def) def.wave = 1000 end)`,
  ),
];
