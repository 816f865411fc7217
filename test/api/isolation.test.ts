import { expect, test } from "vitest";
import { Game, mod, needs, tiny } from "../support/mods.ts";

const OWNER = mod("a", {
  "init.lua": `
    state.gold = 1
    declare.field("monster", "notes", { type = "table" })
    define.monster("cat", { extends = "wolf", tags = { "soft" }, notes = { purrs = 1 } })
    patch.each("monster", function(def) if def.id == "tiny:rat" then def.notes = { purrs = 1 } end end)
    on("start", function() world.player.data.mark = 1 end)
    on("turn", function()
      local cat, rat = defs.get("monster", "cat"), defs.get("monster", "rat")
      print(state.gold, world.player.data.mark, require("lib").answer, cat.speed, cat.tags[1], cat.notes.purrs, rat.notes.purrs, type(act.wait))
    end)`,
  "lib.lua": `return { answer = 1, state = state, data_of = function(entity) return entity.data end }`,
});

test.each([
  [`state.gold = 2 world.player.data.mark = 2 act = nil`, undefined],
  [`require("a:lib").answer = 2`, "read-only"],
  [`require("a:lib").state.gold = 2`, "read-only|belongs to"],
  [`rawset(require("a:lib").data_of(world.player), "mark", 2)`, "read-only|belongs to"],
  [`defs.get("monster", "cat").speed = 2`, "read-only"],
  [`defs.get("monster", "cat").tags[1] = "hard"`, "read-only"],
  [`defs.get("monster", "cat").notes.purrs = 2`, "read-only"],
  [`defs.get("monster", "rat").notes.purrs = 2`, "read-only"],
  [`table.remove(defs.all("monster"))`, "read-only"],
  [`act.wait = nil`, "read-only"],
  [`patch.monster("cat", { speed = 2 })`, "only be used while mods load"],
])("another mod sees no change after %s", (line, error) => {
  const game = new Game(tiny(OWNER, mod("b", `on("start", function() ${line} end)`, needs("a")))).wait();
  expect(game.printed).toEqual(["1 1 1 10 soft 1 1 function"]);
  expect(game.problems).toEqual(error ? [expect.stringMatching(new RegExp(`^b/init.lua:1: .*(${error})`))] : []);
});

test("what one mod draws or seeds moves no other stream, and no wall", () => {
  const roller = mod("a", `on("turn", function() print(math.random(1000000)) end)`);
  const noisy = mod("b", `math.random() on("turn", function() math.randomseed(4) math.random() end, { priority = 1 })`);
  const [alone, together] = [tiny(roller), tiny(roller, noisy)].map((mods) => {
    const game = new Game(mods);
    for (let turn = 0; turn < 5; turn++) game.send({ type: "bot" });
    return [game.printed, game.frame.map];
  });
  expect(together).toEqual(alone);
  expect(new Game(tiny(roller), "another seed").wait(5).printed).not.toEqual(alone?.[0]);
});
