import { expect, test } from "vitest";
import { encodeTexts, newModFiles } from "../../editor/project/drafts/bare-mod.ts";
import { firstFree } from "../../editor/ui/first-free.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { runBot } from "../../src/lab/bot-run.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import type { ModSet, ModSource } from "../../src/protocol/mods.ts";
import { MOD_TEMPLATES, MONSTER_TEMPLATES } from "../../src/templates/list.ts";
import { dependencyOf, modTexts } from "../../src/templates/new-mod.ts";
import { isMonsterIdTaken, monsterTexts } from "../../src/templates/new-monster.ts";
import { checked } from "../check/checking.ts";
import { bundled, lines, load, mod, needs } from "../support/mods.ts";

const AWKWARD = `Bob "$&" \\ {The} 🐉`;

function fresh(template: string, title = "Fresh"): ModSource {
  return {
    name: "fresh",
    files: newModFiles("fresh", title, modTexts(template, "fresh", title), dependencyOf(template)),
  };
}

function loaded(own: ModSource, game = "layouts"): ModSet {
  return { mods: [...bundled(...new Set(["layouts", game])), own] };
}

/** As New monster does it. */
function withMonster(own: ModSource, template: string, wanted: string, name = wanted): ModSource {
  const id = firstFree(wanted, (each) => isMonsterIdTaken(each, own.files, []));
  const init = own.files.get("init.lua");
  const texts = monsterTexts({ template, id, name }, init && decodeText(init));
  return { ...own, files: new Map([...own.files, ...encodeTexts(texts)]) };
}

function expectSound(mods: ModSet) {
  expect(checked(mods, "fresh")).toEqual([]);
  const { report, results } = runModTests(mods, ["fresh"]);
  expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
  expect(results.length).toBeGreaterThan(0);
  const { problems, end } = runBot(mods, { start: { seed: "1" } }, { turns: 60, verify: false });
  expect(lines(problems)).toEqual([]);
  expect(end?.turn).toBeGreaterThan(0);
}

test.each(MOD_TEMPLATES)("the $label template has no warning, passes its tests and plays", ({ name }) => {
  expectSound(loaded(fresh(name), dependencyOf(name)));
});

test("the game's bot always finishes, and wins most games but not all", () => {
  const mods = loaded(fresh("game"));
  const runs = Array.from({ length: 12 }, (_, seed) =>
    runBot(mods, { start: { seed: String(seed + 1) } }, { turns: 1000, verify: seed === 0 }),
  );
  expect(lines(runs.flatMap(({ problems }) => problems))).toEqual([]);
  const outcomes = runs.map(({ end }) => end?.outcome);
  expect(new Set(outcomes)).toEqual(new Set(["won", "lost"]));
  expect(outcomes.filter((outcome) => outcome === "won").length).toBeGreaterThan(6);
});

test("every monster fits the game template, also all at once and twice over", () => {
  const all = [...MONSTER_TEMPLATES, ...MONSTER_TEMPLATES];
  const mods = loaded(all.reduce((own, { name }) => withMonster(own, name, "rat", "Rat"), fresh("game")));
  expectSound(mods);
  expect(load(mods).fields("monster", `fresh:rat_${all.length + 1}`)?.name).toBe("Rat");
});

test.each(MONSTER_TEMPLATES)("a $label fights in base without a problem", ({ name }) => {
  const fight = `test("fight", function()
    scenario("m.....\\n.....@\\n......", { m = "fresh:foe", ["@"] = { max_hp = 500 } }):bot(60)
  end)`;
  const own = withMonster(mod("fresh", { "tests/fight.lua": fight }, needs("base")), name, "foe");
  const { results } = runModTests(loaded(own, "base"), ["fresh"]);
  expect(lines(results.flatMap(({ problem }) => problem ?? []))).toEqual([]);
});

test("a name with quotes, a dollar and an emoji stays as it was typed", () => {
  const { problems, fields, games } = load(loaded(withMonster(fresh("game", AWKWARD), "boss", "bob", AWKWARD)));
  expect(problems).toEqual([]);
  expect(fields("monster", "fresh:bob")).toMatchObject({ name: AWKWARD, glyph: "B" });
  expect(games[0].title).toBe(AWKWARD);
});

test.each([
  ["a name that the mod uses for another mod's monster", "kobold", { "init.lua": "patch.monster('kobold', {})" }],
  ["the id of its behaviour", "imp", { "ai.lua": 'define.behaviour("imp_chase", {})' }],
  ["a record of an edit file", "cellar_toad", { "monsters/a.txt": "N: 1 : Cellar Toad" }],
  ["a file in another case", "imp", { "tests/Imp.lua": "" }],
  ["a name that Windows forbids", "con", {}],
])("an id is taken by %s", (_, id, files) => {
  const own = mod("m", files).files;
  expect([isMonsterIdTaken(id, own, []), isMonsterIdTaken(`${id}_2`, own, [])]).toEqual([true, false]);
});

test.each([
  ["", 'require("monsters.imp")\n'],
  ["-- Mine.\n\nreturn {}", '-- Mine.\n\nrequire("monsters.imp")\n\nreturn {}'],
  ["--[[ Mine\n\n]]", 'require("monsters.imp")\n\n--[[ Mine\n\n]]'],
  ["-- Of x.\r\nx = 1", 'require("monsters.imp")\r\n\r\n-- Of x.\r\nx = 1'],
])("the require goes where it runs, in %j", (before, after) => {
  expect(monsterTexts({ template: "chaser", id: "imp", name: "Imp" }, before).get("init.lua")).toBe(after);
});
