import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { base, lines, mod, needs } from "../support/mods.ts";

// Mods of the sorts that the API must make easy. None of them knows of another.
const IDS = ["boss", "wolves", "miasma", "mine", "grave", "town", "ember"];
const source = (name: string) => readFileSync(`test/lab/sample-mods/${name}.lua`, "utf8");
const together = (files: Parameters<typeof mod>[1]) =>
  base(...IDS.map((id) => mod(id, source(id), needs("base"))), mod("together", files, needs(...IDS)));

test("the sample mods load together without a problem, and each does what it is for", () => {
  const isles = `define.recipe("isles", { layoutstyle = "islands", xsize = 30, ysize = 20 })
    define.branch("isles", { recipes = { "isles" } })`;
  const { report, results } = runModTests(together({ "init.lua": isles, "tests/all.lua": source("together") }), [
    "together",
  ]);
  expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
  expect(results).toHaveLength(11);
});

test("a brawl among them all is the same when it is reloaded every turn", () => {
  const brawl = `on("start", function()
    local hero = world.player
    hero.max_hp = 900
    for _, id in ipairs({ "wolf", "wolf", "necromancer", "ash_kobold" }) do hero.location:spawn(id, hero, { asleep = false }) end
    hero.location:spawn("tyrant", hero):damage(70)
    hero.location:spawn("ghoul", hero):kill()
    hero.location:add_to_layer(hero, "gas", 9)
  end)`;
  const start = { seed: "1", at: { kind: "branch", id: "town" } } as const;
  expect(runBot(together(brawl), { start }, { turns: 8, verify: true })).toMatchObject({
    problems: [],
    end: { turn: 8 },
  });
});
