import { expect, test } from "vitest";
import { engineDeclarations } from "../../src/api/declarations.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { base, lines, mod, needs } from "../support/mods.ts";
import { png } from "../support/pictures.ts";

const { functions, classes, kinds } = engineDeclarations();
const SCRIPTED = /\b(?<!\.)(perform|walk_to|wait_until)\(/;
const LOADING = /^(define|patch|declare|on|register_metatable)\b/;

/** What the examples name, besides what other examples define. */
const PROPS = `
  define.monster("hero", { extends = "adventurer" })
  define.monster("storm", { name = "storm", glyph = "*" })
  for _, name in ipairs({ "mud", "reeds", "rope_up", "rope_down" }) do define.terrain(name, { extends = "floor" }) end
  define.terrain("ice_wall", { extends = "wall" })
  define.terrain("portcullis", { extends = "door" })
  define.recipe("mine", {})
  define.branch("mines", { recipes = { "mine" } })
  define.behaviour("example", { script = function() EXAMPLE() RAN = true end })
  define.dialogue("example", { script = function() EXAMPLE() RAN = true end })
  define.timer("burst", { run = function() end })
  define.action("slam", { params = { target = { type = "handle" } }, perform = function() end })`;

const STAGE = `
  local scene = scenario("k@+$..%" .. ("\\n......."):rep(6), { k = "kobold", ["$"] = "gold", ["%"] = { "corpse", was = "kobold" } })
  local level, player, self, item, corpse = scene.level, scene.player, scene:get("k"), scene:get("$"), scene:get("%")
  local enemy, other, eater, user, chest, cub, pack = player, player, player, player, item, player, self:form_group()
  local cell, exit = { x = 3, y = 1 }, { cell = { x = 3, y = 1 } }
  local event = { source = player, victim = player, amount = 11 }`;

const inScript = (example: string) => `EXAMPLE = function() ${example} end
  self.behaviours, self.faction, self.max_hp = { "example" }, 0, 50 self.hp = 10 scene:wait(12) assert(RAN)`;

const inDialogue = (example: string) => `EXAMPLE = function() ${example} end
  player:start_dialogue("example") while scene.line do scene:reply(scene.choices[1]) end assert(RAN)`;

function inPlace(example: string) {
  if (example.startsWith("scene:reply")) return `player:start_dialogue("hermit") ${example}`;
  return SCRIPTED.test(example) ? inScript(example) : /\b(say|ask)\(/.test(example) ? inDialogue(example) : example;
}

test("the examples of kinds, functions, entities, levels and scenes run", () => {
  const methods = classes.filter(({ name }) => ["Entity", "Level", "World", "Group", "Scene"].includes(name));
  const examples = [...kinds, ...functions, ...methods.flatMap((each) => each.methods)]
    .map(({ example }) => example)
    // The scenario's own game must stay the last one, and nothing is said in this scene.
    .filter((example) => !example.startsWith("define.game") && !example.includes("scene:said"));
  const played = examples.filter((example) => !LOADING.test(example) && !example.includes("register_metatable"));
  const files = {
    "tiles/sheet.png": png(16, 16),
    "init.lua": [PROPS, ...examples.filter((example) => !played.includes(example))].join("\n"),
    "tests/examples.lua": played
      .map((example) => `test([==[${example}]==], function() ${STAGE}\n${inPlace(example)}\nend)`)
      .join("\n"),
  };
  const { report, results } = runModTests(base(mod("m", files, needs("base"))), ["m"]);
  expect(lines(report.problems)).toEqual([]);
  expect(results.flatMap(({ name, problem }) => (problem ? `${name}: ${problem.message}` : []))).toEqual([]);
  expect(results).toHaveLength(played.length);
});
