import { expect, test } from "vitest";
import { engineDeclarations } from "../../src/api/declarations.ts";
import { PublicModules } from "../../src/api/modules/public-modules.ts";
import { markdownReference } from "../../src/api/reference/markdown.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { orderMods } from "../../src/packs/load-order.ts";
import { base, lines, load, mod, needs } from "../support/mods.ts";

const { mods } = orderMods(base().mods, new Set());
const offered = new PublicModules(
  mods.find(({ manifest }) => manifest.id === "base")!,
  mods,
);
const modules = offered.all();

test("base's list of modules and their annotations have no problem", () => {
  expect(lines([...offered.missingModules(), ...offered.annotationProblems()])).toEqual([]);
  expect(modules.map(({ name }) => name)).toContain("base:combat");
});

test.each(modules)("every function that $name gives has a description and a checked signature", (module) => {
  const list = `for key, value in pairs(require("${module.name}")) do if type(value) == "function" then print(key) end end`;
  const given = load(base(mod("m", list, needs("base")))).printed.map((key) => `${module.local}.${key}`);
  expect([...module.signatures.values()].map(({ name }) => name).sort()).toEqual(given.sort());
  expect(module.doc).not.toBe("");
  for (const { name, doc, params } of module.functions) {
    expect(doc, name).not.toBe("");
    for (const [param, { type }] of Object.entries(params)) expect(type, `${param} of ${name}`).not.toBe("any");
  }
});

test("the reference has each module, with its functions' parameters, their fields and their results", () => {
  const page = markdownReference(engineDeclarations(), modules);
  expect(page).toContain("[base:combat](#basecombat)");
  expect(page).toContain('local offspring = require("base:rules.offspring")');
  const strike = page.split("#### ").find((part) => part.startsWith("`combat.strike(attacker, target, blow)`"));
  expect(strike).toContain("| `attacker` | `Entity` | The monster that strikes. |");
  expect(strike).toContain("| `blow.dice` | `string\\|integer` |");
  expect(strike).toContain("Returns `boolean`. False for a miss.");
});

/** The problem of a test of an add-on, whose code is on line 2. */
function problemOf(code: string): string | undefined {
  const locals = modules.map(({ local, name }) => `local ${local} = require("${name}")`).join(" ");
  const scene = `local scene = scenario("@..g.k..", { g = { "goblin", max_hp = 900 }, k = { "kobold", max_hp = 900 } })
    local g, k = scene:get("g"), scene:get("k")`.replace("\n", "");
  const files = { "tests/it.lua": `${locals} test("it", function() ${scene}\n${code} end)` };
  const [{ problem }] = runModTests(base(mod("m", files, needs("base"))), ["m"]).results;
  return problem && lines([problem])[0].replace("m/tests/it.lua:", "");
}

test.each([
  ['noise.make("here", 5)', /^2: argument "source" of noise\.make must be an Entity.*, not "here"\.$/],
  ["return combat.strike(g)", /^2: argument "target" of combat\.strike is missing: it must be an Entity\.$/],
  ["combat.strike(g, k, { dise = 3 })", /^2: "dice" in argument "blow" of combat\.strike is missing/],
  ["combat:hurt(g, 1)", /^2: combat\.hurt is no method\. Call it with a dot/],
  ['return offspring.spawn(g, "giant_ratt")', /^2: base\/rules\/offspring\.lua:\d+: .*"giant_ratt".*Did you mean/],
  ['combat.strike(g:give("gold"), k, { dice = 1 })', /^2: base\/[\w/]+\.lua:\d+: .* has no "/],
])("%s is an error on the caller's line", (code, message) => expect(problemOf(code)).toMatch(message));

test("base's signatures take all that its functions can work with", () => {
  const calls = `combat.strike(g, k, g.blows[1]) combat.strike(g, k, { dice = 2.0, method = "bite", verb = "bites" })
    assert(combat.blow(g.def, "hit")) combat.afflict(g, "base:afraid") combat.afflict(g, "base:held")
    combat.hurt(g, "1d2", { source = k, element = "fire" }) combat.has_clear_shot(g, { x = 1, y = 1 })
    combat.shoot(g, { x = 1, y = 1 }, { dice = 1 }) combat.disturb(g, k)
    trail.set(g, k) trail.set(k, trail.of(g)) hate.add(g, k, 0.5)
    offspring.spawn(g, g.def, nil, false) offspring.spawn(g, "kobold", { asleep = true }, { x = 2, y = 1 })
    treasure.price(treasure.item(1, 2.5)) treasure.price(treasure.give(g, 2, 1.5)) treasure.give_gold(g, 1.3)
    cooldown.target(g, {}, 1.5) cooldown.target(g, {}) cooldown.start({ every = 2, other = 1 }, {})
    offspring.become(k, "base:goblin")`;
  expect(problemOf(calls)).toBeUndefined();
});
