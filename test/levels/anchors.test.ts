import { expect, test } from "vitest";
import { readLegendEntry, writeLegendEntry } from "../../src/formats/vault/vault-legend.ts";
import { anchorsNamed, roundFrom } from "../../src/sim/space/anchors.ts";
import { Game, mod as tinyMod, tiny } from "../support/mods.ts";
import { mod, seeds, world } from "./world.ts";

test.each([
  ["anchor patrol", { anchor: "patrol" }],
  ["anchor patrol 2", { anchor: "patrol", order: 2 }],
  ['wall, anchor "north gate 1" 3', { terrain: "wall", anchor: "north gate 1", order: 3 }],
  ['anchor "7"', { anchor: "7" }],
])("a legend reads and writes %s", (text, entry) => {
  expect(readLegendEntry(text)).toMatchObject({ entry });
  expect(writeLegendEntry(entry)).toBe(text);
});

test.each([
  ["hidden dart_trap", { terrain: "dart_trap", hidden: true }],
  ["hidden Door", { terrain: "door", hidden: true }],
  ["door, hidden no", { terrain: "door", hidden: false }],
])("a legend reads %s", (text, entry) => expect(readLegendEntry(text)).toMatchObject({ entry }));

test("anchors turn with their vault, stay clear, and a round keeps to one vault and goes round its corners", () => {
  const vault =
    "weight 1000000\np = anchor patrol\n/ = wall, anchor lever\nmap\n###/###\n#p...p#\n#.....#\n#p...p#\n###.###";
  const { level } = world(mod("m", { "vaults/yard.vault": vault }));
  let most = 0;
  for (const seed of seeds(6)) {
    const { plan, floorplan } = level("layoutstyle cave; xsize 70; ysize 50; vaults 3", seed);
    const all = anchorsNamed(plan.anchors ?? [], "patrol");
    const count = floorplan.vaults.filter((id) => id === "m:yard").length;
    expect([all.length, anchorsNamed(plan.anchors ?? [], "lever").length]).toEqual([4 * count, count]);
    expect(plan.things.filter((thing) => all.some(({ x, y }) => x === thing.x && y === thing.y))).toEqual([]);
    for (const from of all) {
      const round = roundFrom(all, from);
      const isStraight = round.map((one, at) => one.x === round.at(at - 1)?.x || one.y === round.at(at - 1)?.y);
      expect([round[0], isStraight]).toEqual([from, [true, true, true, true]]);
    }
    most = Math.max(most, count);
  }
  expect(most).toBeGreaterThan(0);
});

test("a layout's anchors keep their numbers, also in a save, and one that is walled over is gone", () => {
  const init = `define.layout("it", { symmetry = 1, generate = function(grid)
      grid:fill("floor", grid.interior) grid:set_entry(2, 2)
      for order, x in ipairs({ 8, 3, 6, 4 }) do grid:place(x, 3, { anchor = "a", order = order }) end
      grid:set(4, 3, "wall") end })
    on("turn", function() local level = world.player.location
      for _, cells in ipairs({ level:anchors("a"), level:anchors("a", world.player), level:anchors("b", world.player) }) do
        local xs = {} for at, cell in ipairs(cells) do xs[at] = cell.x end print(table.concat(xs, ",")) end end)`;
  const recipe = "layoutstyle it\nxsize 12\nysize 10\nmonsterstyle none\ntreasurestyle none\ndecorstyle none";
  const mods = tiny(tinyMod("m", { "init.lua": init, "levels/it.recipe": recipe }));
  const game = new Game(mods, { seed: "1", at: { kind: "recipe", id: "m:it" } });
  expect(new Game(mods, game.save).wait().printed).toEqual(["8,3,6", "3,6,8", ""]);
});
