import { expect, test } from "vitest";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { base, Game, lines, load, mod, needs, tiny } from "../support/mods.ts";

/** What a mod had to build for itself before the engine had these names. */
const OWN = `
  for _, kind in ipairs({ "quest", "dialogue", "sound", "sheet" }) do
    declare.kind(kind, { fields = { reward = { type = "integer" }, after = { type = "id", kind = kind, optional = true } } })
    define[kind]("first", { reward = 1 })
    define[kind]("second", { reward = 2, after = "first" })
    patch[kind]("first", { reward = 5 })
    patch.each(kind, function(def) def.reward = def.reward * 2 end)
  end
  declare.field("monster", "dialogue", { type = "list", of = { type = "string" } })
  declare.field("monster", "on_bump", { type = "string" })
  declare.field("monster", "anchor", { type = "boolean" })
  declare.field("behaviour", "script", { type = "string" })
  define.behaviour("own", { script = "text", think = function() return act.wait() end })
  define.monster("hermit", { name = "Hermit", glyph = "h", peaceful = true, dialogue = { "Go away." }, on_bump = "x", behaviours = { "own" } })
  define.event("bump", { fields = { force = { type = "integer" } } })
  on("bump", function(event) state.force = event.force end)
  quests, say = { "mine" }, function() return "mine" end`;

const TESTS = `test("it", function()
  local scene = scenario("l@h", { h = { "hermit", anchor = true }, l = "base:lamplighter" })
  assert(#defs.all("quest") == 2 and defs.get("quest", "first").reward == 10 and defs.get("sound", "second").after == "old:first")
  assert(defs.find("dialogue", "old:first").kind == "dialogue" and quests[1] == say())
  assert(scene:get("h").dialogue[1] == "Go away." and scene:get("h").anchor and not scene:get("l").dialogue)
  scene:move(-1, 0)
  assert(scene.line:find("lamps") and state.force == nil)
  scene:reply()
  scene:reply("What is putting")
  assert(scene.journal:find("The Last Light"))
  scene:move(1, 0)
  assert(scene.player.x == 3)
  emit("bump", { force = 4 })
  assert(state.force == 4)
end)`;

test("a mod keeps the names that it declared before the engine had them, beside a game that uses the engine's", () => {
  const mods = base(mod("old", { "init.lua": OWN, "tests/it.lua": TESTS }, needs("base")));
  const { report, results } = runModTests(mods, ["old"]);
  expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
  expect(results).toHaveLength(1);

  const game = new Game(mods).run("base:wait", 3);
  const loaded = new Game(mods, game.save);
  expect([loaded.problems, loaded.hash]).toEqual([[], game.hash]);
  expect(JSON.stringify(loaded.send({ type: "run", id: "journal" }).screen)).toContain("The Last Light");
});

test("only one mod can take such a name, and none a name that the API has always had", () => {
  const kind = (id: string, name: string) => mod(id, `declare.kind("${name}", {})`);
  expect(load(tiny(kind("a", "quest"), kind("b", "quest"))).failed).toEqual(["b"]);
  expect(load(tiny(kind("a", "status"))).failed).toEqual(["a"]);
});

test("the engine's own fields take only the engine's kind, so a mod's namesake there is an error at load", () => {
  const init = `declare.kind("quest", {}) define.quest("q", {}) define.dialogue("d", { nodes = { start = { effect = { quest = "q" } } } })`;
  expect(load(tiny(init)).problems).toEqual([expect.stringContaining('unknown engine_quest "q"')]);
});

test("beside a mod with a `dialogue` field of its own, another reads, assigns and spawns with the engine's", () => {
  const init = `for _, id in ipairs({ "d", "e" }) do define.dialogue(id, { nodes = { start = { text = id } } }) end
    define.monster("sage", { extends = "rat", peaceful = true, dialogue = "d" })`;
  const script = `test("it", function()
    local scene = scenario("r@s", { s = "sage", r = { "rat", peaceful = true, dialogue = "d" } })
    local sage = scene:get("s")
    assert(sage.dialogue == "m:d" and sage.def.dialogue == "m:d")
    sage.dialogue = "e" scene:move(1, 0) assert(scene.line == "e")
    scene:move(-1, 0) assert(scene.line == "d") end)`;
  const other = mod("old", `declare.field("monster", "dialogue", { type = "integer", default = 7 })`);
  const { report, results } = runModTests(tiny(other, mod("m", { "init.lua": init, "tests/it.lua": script })), ["m"]);
  expect([lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])]), results.length]).toEqual([
    [],
    1,
  ]);
});
