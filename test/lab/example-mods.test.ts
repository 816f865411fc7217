import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { base, bundled, Game, lines, mod, needs } from "../support/mods.ts";

// None of these knows of another.
const EXAMPLES = ["tyrant", "wolves", "miasma", "mine", "grim", "riverton", "belfry"];
const EMBER = mod("ember", readFileSync("test/lab/ember.lua", "utf8"), needs("base"));
const together = (files: Parameters<typeof mod>[1]) =>
  base(...bundled(...EXAMPLES), EMBER, mod("together", files, needs("ember", ...EXAMPLES)));
const failures = ({ report, results }: ReturnType<typeof runModTests>) =>
  lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])]);

test("each example passes its own tests with all the others loaded", () => {
  const run = runModTests(together(""), EXAMPLES);
  expect(failures(run)).toEqual([]);
  expect(new Set(run.results.map((result) => result.mod))).toEqual(new Set(EXAMPLES));
});

test("a mod with a mind, a corpse effect, a patch and a layout does all four", () => {
  const isles = `define.recipe("isles", { layoutstyle = "islands", xsize = 30, ysize = 20 })
    define.branch("isles", { recipes = { "isles" } })`;
  const script = `test("ember", function()
    local scene = scenario("k.r#@", { k = "ash_kobold", r = "giant_rat" })
    scene:get("r"):kill()
    scene:wait(3)
    assert(#scene:get("k"):contents({ kind = "corpse" }) == 1)
    scene:get("k"):kill()
    scene:act(act.eat(scene.player:give(world:entities({ kind = "corpse" })[2])))
    assert(scene.player:has_status("resist_fire") and defs.get("monster", "goblin").speed == 15)
    scene.player:send_to("isles")
    assert(scene.level.branch == "together:isles")
  end)`;
  const run = runModTests(together({ "init.lua": isles, "tests/ember.lua": script }), ["together"]);
  expect([failures(run), run.results.length]).toEqual([[], 1]);
});

test("a brawl among them all is the same when it is reloaded every turn", () => {
  const brawl = `on("start", function()
    local hero = world.player
    hero.max_hp = 900
    for _, id in ipairs({ "wolf", "wolf", "bone_caller", "ash_kobold" }) do hero.location:spawn(id, hero, { asleep = false }) end
    hero.location:spawn("tyrant", hero):damage(70)
    hero.location:spawn("ghoul", hero):kill()
    hero.location:add_to_layer(hero, "gas", 9)
  end)`;
  const start = { seed: "1", at: { kind: "branch", id: "riverton" } } as const;
  expect(runBot(together(brawl), { start }, { turns: 8, verify: true })).toMatchObject({
    problems: [],
    end: { turn: 8 },
  });
});

describe("a tyrant in his second phase", () => {
  const [current] = bundled("tyrant");
  const source = readFileSync("mods/tyrant/init.lua", "utf8");
  const arena = mod(
    "arena",
    `on("start", function()
      world.player.max_hp = 9000
      state.boss = world.player.location:spawn("tyrant", world.player, { asleep = false })
      state.boss:damage(35)
    end)
    on("spawn", function(event) if event.entity.def.id == "base:goblin" then print("guard", world.turn) end end)
    on("turn", function(event)
      if event.turn == 20 then state.boss:damage(state.boss.hp - 10) end
      if event.turn == 26 then print("speed", state.boss.speed) end
    end)`,
    needs("base", "tyrant"),
  );
  const withTyrant = (init: string) => base(mod("tyrant", init, needs("base")), arena);

  test.each([
    ["saved under the mod of 0.1.0", readFileSync("test/lab/tyrant-0.1.0.lua", "utf8")],
    ["whose script is edited", source.replace("bellows", "shouts")],
  ])("%s calls no more guards and no fewer, and goes on to his third", (_, before) => {
    const unmoved = new Game(withTyrant(before)).run("base:wait", 4);
    const moved = new Game(base(current, arena), unmoved.save).run("base:wait", 24);
    const printed = unmoved.run("base:wait", 24).printed.slice(1);
    expect(printed.filter((line) => line.startsWith("guard"))).toHaveLength(3);
    expect(printed).toContain("speed 20");
    expect(moved.printed).toEqual(printed);
    expect(moved.problems.filter((problem) => !problem.includes("has been edited"))).toEqual([]);
  });
});

test("with the setting on, those beside the player follow on stairs, if their kind can", () => {
  const script = `test("follow", function()
    local legend = { g = { "goblin", speed = 1 }, w = { "purple_worm", speed = 1 }, f = { "goblin", speed = 1 }, ["@"] = { max_hp = 900 } }
    local scene = scenario("f.@>g\\n###w#", legend)
    scene:move(1, 0)
    scene:command("take_exit")
    assert(scene:get("g").location == scene.level and scene:said("The Goblin follows you."))
    assert(scene:get("w").location ~= scene.level and scene:get("f").location ~= scene.level)
  end)
  test("a boss stays", function()
    local scene = scenario("@", { ["@"] = { max_hp = 900 } })
    scene.player:send_to("fortress", 2)
    local boss = scene.level:spawn("warlord", scene.player, { asleep = false })
    scene:command("take_exit")
    assert(scene.level.depth == 1 and boss.location.depth == 2)
  end)`;
  const mods = {
    ...base(mod("m", { "tests/follow.lua": script }, needs("base"))),
    settings: { "base:stairs_follow": true },
  };
  const run = runModTests(mods, ["m"]);
  expect([failures(run), run.results.length]).toEqual([[], 2]);
});
