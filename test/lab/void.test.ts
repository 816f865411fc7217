import fc from "fast-check";
import { expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { soak } from "../../src/lab/soak.ts";
import { apply } from "../../src/runtime/apply.ts";
import { openPart } from "../../src/runtime/open.ts";
import { bundled, Game, lines, load } from "../support/mods.ts";
import { voidWith } from "../support/void.ts";

/** The bot plays for the person too. */
const TWO = ["person", "computer"] as const;

/** The problems of one Lua test, in a mod that adds to Void. */
function problemsOf(init: string, script: string): string[] {
  const body = `local support = require("void:tests.support")\ntest("it", function() ${script} end)`;
  const { report, results } = runModTests(voidWith({ "init.lua": init, "tests/it.lua": body }), ["m"]);
  expect(results).toHaveLength(1);
  return lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])]);
}

test("computer empires play to a winner, with the add-on loaded", { timeout: 120_000 }, () => {
  const game = soak({ mods: bundled("void", "void_ideas") }, { seed: "1", seats: TWO }, { turns: 700, patience: 700 });
  expect(game.faults).toEqual([]);
  expect(game.lastMessages.join(" ")).toContain("has won");
});

test("a game is the same when it is reloaded on every turn", { timeout: 60_000 }, () => {
  const { problems, end } = runBot(voidWith(), { start: { seed: "1", seats: TWO } }, { turns: 15, verify: true });
  expect([problems, end?.turn]).toEqual([[], 15]);
});

test("a mod adds a resource, a technology, a class, a task, a galaxy and a mind, and they work together", () => {
  const init = `
    local holds, orders = require("void:rules.holds"), require("void:tasks.orders")
    define.resource("spore", { name = "Spores", growth_rate = 0.5 })
    define.technology("sowing", { name = "Sowing", vague_name = "Dust", known_at_start = true })
    define.galaxy("line", { name = "Line", place = function(index) return { x = 12 * index, y = 0 } end })
    define.object_class("pod", {
      extends = "void:scout", name = "Pod", role = "pod", technology = "sowing", birth_control = false,
      capacity = { ["m:spore"] = 12, ["void:unskilled"] = 9 }, subsystems = { sower = 1 },
    })
    define.task("sow", { name = "Sow", subsystem = "sower", run = function(pod) return holds.add(pod, "m:spore", 10) > 0 end })
    orders.offer("sow")
    define.behaviour("sow", { think = function(self, _, memory)
      for pod in require("void:minds.planning").idle(self, memory, "pod") do
        if holds.amount(pod, "m:spore") == 0 then return act.order("m:sow", { pod.id }) end
      end
    end })
    patch.object_class("void:world", { homestead = { add = { "pod" } } })
    patch.monster("void:empire", { behaviours = { add = { "sow" } } })`;
  const script = `
    local scene = new_game({ choices = { galaxy = "m:line" }, seats = { "person", "computer" } })
    local empires = require("void:rules.empires")
    local pod = empires.having(empires.of(world.players[2]), "pod")[1]
    scene:wait(3)
    support.same(pod.point.y, 0)
    support.same(support.amount(pod, "m:spore"), 10 * 1.5 * 1.5)
    support.same(pod.health, 40 - 0.5 * (15 - 12))`;
  expect(problemsOf(init, script)).toEqual([]);
});

test("a misspelt resource in a class is an error at its line", () => {
  const { problems } = load(voidWith(`\ndefine.object_class("hulk", { name = "Hulk", minimum = { metl = 5 } })`));
  expect(problems).toEqual([expect.stringMatching(/^m\/init\.lua:2: .*metl.*metal/)]);
});

test("offering a task that was never defined is an error", () => {
  const init = `define.task("sow", { name = "Sow", run = function() end }) require("void:tasks.orders").offer("sew")`;
  expect(load(voidWith(init)).problems).toEqual([expect.stringMatching(/^m\/init\.lua:1: .*sew.*sow/)]);
});

test("an edit to a class reaches the objects of a running game", () => {
  const game = new Game(voidWith(""), { seed: "1", seats: ["person", "computer"] });
  for (let turns = 0; turns < 3; turns++) game.send({ type: "end_turn" });
  game.reload(voidWith(`patch.object_class("void:scout", { minimum = { ["void:pilot"] = 2, ["void:metal"] = 40 } })`));
  game.send({ type: "end_turn" });
  expect(JSON.stringify(game.frame.panels)).toContain("It needs 2 Pilots.");
});

test("play changes no local, so a save holds no figures of old definitions", () => {
  const from = { start: { seed: "1", seats: TWO } };
  const run = openPart({ mods: { mods: bundled("void", "void_ideas") }, from }, false).run!;
  for (let turns = 0; turns < 5; turns++) apply(run, { type: "bot_turn" });
  expect([run.world.turn, run.session.sandbox.keptVariables().map(({ key }) => key)]).toEqual([5, []]);
});

test("a game goes on without the add-on whose objects it holds", () => {
  const init = `
    local empires = require("void:rules.empires")
    define.resource("dust", { name = "Dust" })
    define.object_class("hulk", { extends = "void:frigate", name = "Hulk", starting = { ["m:dust"] = 1 }, hold = 5 })
    patch.object_class("void:world", { homestead = { add = { "hulk" } } })
    on("start", function()
      for _, player in ipairs(world.players) do
        require("void:rules.holds").add(empires.having(empires.of(player), "world")[1], "m:dust", 5)
      end
    end, { priority = -1 })`;
  const game = new Game(voidWith(init), { seed: "1" });
  for (let turns = 0; turns < 3; turns++) game.send({ type: "bot" });
  game.reload(voidWith());
  for (let turns = 0; turns < 12; turns++) game.send({ type: "bot" });
  for (const screen of ["research", "fleets", "alliances", "empire"]) game.run(`void:show_${screen}`);
  expect(game.problems.filter((problem) => problem.startsWith("void/"))).toEqual([]);
  expect(game.frame.turn).toBe(15);
});

/** Plays steps on a few objects, and after each checks the tree and the totals. `STEPS` is a list of lists of numbers. */
const SHUFFLE = `
  local holds, objects, space = require("void:rules.holds"), require("void:rules.objects"), require("void:rules.space")
  local star, scene = support.begin()
  local far, void = support.star(1009, 1000), space.add_point("Void", 1000, 1009)
  local home = support.make("world", star, 1, { ore = 4000, pilot = 100, metal = 2000 })
  local all = { home, support.make("world", far, 1, { ore = 3000 }), support.make("shipyard", home, 1), support.make("scout", void, 1) }
  for _, class in ipairs({ "tug", "tug", "miner", "skimmer", "frigate", "colony_ship" }) do all[#all + 1] = support.make(class, home, 1) end
  -- Two that outweigh what orbits them only while they are laden.
  for laden, load in pairs({ [7] = 9, [8] = 10 }) do
    support.fill(all[laden], { ore = 4500 })
    space.attach(all[load], all[laden])
  end
  support.teach(1, "heavy_hulls")
  local GOODS, TASKS = { "ore", "metal", "pilot" }, { "move", "carry", "take", "dump", "upgrade", "repair", "settle" }
  local function totals()
    local sums = {}
    for _, name in ipairs(GOODS) do
      for _, object in ipairs(space.all()) do sums[name] = (sums[name] or 0) + holds.total(object, "void:" .. name) end
    end
    return sums
  end
  local before = totals()
  local function check()
    for _, object in ipairs(space.all()) do
      local parent = object.parent
      if parent then
        assert(object.mass <= parent.mass, object.name .. " is heavier than " .. parent.name)
        assert(object.point == parent.point and not object.trip)
      else
        assert(object.trip and not object.point or object.point.root == object, object.name .. " is nowhere")
      end
      for _, child in ipairs(object.children) do assert(child.parent == object) end
    end
    for name, total in pairs(totals()) do support.same(total, before[name]) end
  end
  for _, step in ipairs(STEPS) do
    local sort, a, b, amount = step[1], all[step[2] % #all + 1], all[step[3] % #all + 1], step[4]
    local resource = defs.get("resource", "void:" .. GOODS[amount % #GOODS + 1])
    if sort <= #TASKS then support.try(1, TASKS[sort], a, b)
    elseif sort == 8 then support.try(1, "transfer", a, b, resource, amount % 2 == 0 and "all" or "fit")
    elseif sort == 9 then support.try(1, "voyage", a, ({ star.point, far.point, void })[amount % 3 + 1])
    elseif sort == 10 then support.try(1, "drop", a)
    elseif sort == 11 then support.try(1, "mine_orbit", all[8], a, b)
    elseif sort == 12 then support.try(1, "build", all[3], defs.get("object_class", "void:scout"))
    elseif not (a.gone or b.gone) then holds.move(a, b, resource.id, amount * 40, 1) end
    check()
    scene:wait(1)
    check()
  end`;

test(
  "whatever is ordered, lower objects are lighter, and no transfer makes or loses anything",
  { timeout: 60_000 },
  () => {
    // Nothing breeds, dies or falls apart, so only transfers are left to change the totals.
    const stillness = `
    patch.each("resource", function(def) def.breeding_rate, def.growth_rate, def.death_rate = 0, 0, 0 end)
    patch.each("object_class", function(def) def.decay_rate = 0 end)`;
    const step = fc.tuple(fc.integer({ min: 1, max: 15 }), fc.nat(9), fc.nat(9), fc.nat(99));
    const runs = fc.sample(fc.array(step, { minLength: 40, maxLength: 40 }), { seed: 8, numRuns: 20 });
    const tests = runs.map((steps, index) => {
      const list = steps.map((each) => `{ ${each.join(", ")} }`).join(", ");
      return `test("run ${index}", function() shuffle({ ${list} }) end)`;
    });
    const script = `local support = require("void:tests.support")\nlocal function shuffle(STEPS) ${SHUFFLE} end\n${tests.join("\n")}`;
    const { report, results } = runModTests(voidWith({ "init.lua": stillness, "tests/shuffle.lua": script }), ["m"]);
    expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
    expect(results).toHaveLength(runs.length);
  },
);
