// Rules of base that need definitions of their own, which a mod's Lua tests cannot make.
import { expect, test } from "vitest";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { base, Game, lines, mod, needs } from "../support/mods.ts";

/** What a scenario test of a mod on base prints. */
function played(init: string, script: string): string[] {
  const files = { "init.lua": init, "tests/it.lua": `test("it", function() ${script} end)` };
  const { report, results } = runModTests(base(mod("m", files, needs("base"))), ["m"]);
  expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
  return report.console.map(({ text }) => text.replaceAll("\t", " "));
}

test("a line ends when its members call, leave and hatch into each other", () => {
  const init = `local function kin(id, ...)
      define.monster(id, { name = id, glyph = "x", frequency = 0, tags = { "line" }, behaviours = { ... } })
    end
    kin("crier", { "reinforce", calls = "husk", count = 8 }, { "remnant", becomes = "egg" })
    kin("husk", { "remnant", becomes = "crier" })
    kin("egg", { "hatch", becomes = "crier", turns = 1 })`;
  const script = `local scene, killed = scenario("@#m" .. ("."):rep(30), { m = "crier" }), 0
    for _ = 1, 100 do
      local monster = scene.level:entities({ tag = "line" })[1]
      if not monster then break end
      monster:damage(6) monster:kill({ source = scene.player }) scene:wait(3)
      killed = killed + 1
    end
    print(killed)`;
  const [killed] = played(init, script).map(Number);
  expect(killed).toBeGreaterThan(9);
  expect(killed).toBeLessThanOrEqual(21);
});

test("a line shares its count through a save", () => {
  const init = `local offspring = require("base:rules.offspring")
    define.command("brood", { label = "Brood", run = function() return act.perform("brood") end })
    define.action("brood", { perform = function(player)
      state.mother = state.mother or player.location:spawn("goblin", player, { held = true })
      state.child = state.child or offspring.spawn(state.mother, "goblin", { held = true })
      local came = 0
      for _, parent in ipairs({ state.mother, state.child }) do
        for _ = 1, 6 do
          local child = offspring.spawn(parent, "goblin")
          if child then came = came + 1 child:remove() end
        end
      end
      print(came)
    end })`;
  const mods = base(mod("m", init, needs("base")));
  const game = new Game(mods).run("m:brood");
  expect([...game.printed, ...new Game(mods, game.save).run("m:brood").printed]).toEqual(["12", "7"]);
});

test.each([
  ["{ add = 10 }", 2, "48 48 38"],
  ["{ add = 10 }", 38, "12 12 2"],
  ["{ add = -10 }", 2, "28 28 38"],
  ["{ multiply = 2 }", 4, "76 76 38"],
  ["100", 2, "98 98 38"],
])("a split under max_hp = %s, with %i wounds, shares the health that there is", (change, wounds, totals) => {
  const init = `define.status("stout", { name = "Stout", modifies = { max_hp = ${change} } })
    define.monster("ooze", { name = "Ooze", glyph = "j", frequency = 0, max_hp = 40, behaviours = { "split" } })`;
  const script = `local scene = scenario("@#j..", { j = "ooze" })
    local ooze = scene:get("j")
    ooze:add_status("stout", 3)
    ooze:damage(${wounds}, { source = scene.player })
    local before = ooze.hp
    scene:wait(1)
    local other = scene.level:entities({ def = "ooze" })[2]
    local shared = ooze.hp + other.hp
    scene:wait(5)
    print(before, shared, ooze.hp + other.hp)`;
  expect(played(init, script)).toEqual([totals]);
});

test("other mods' handlers still find the target of a blow or a spell asleep", () => {
  const init = `on("damage", function(event) print(event.target.asleep) end)`;
  const script = `for _, action in ipairs({ act.attack, function(target)
      return act.perform("invoke", { spell = "base:MAGIC_MISSILE", target = target })
    end }) do
      local scene = scenario("@k", { k = { "kobold", asleep = true, alertness = 1, max_hp = 500, held = true } })
      scene:act(action(scene:get("k")))
    end`;
  expect(played(init, script)).toEqual(["true", "true"]);
});
