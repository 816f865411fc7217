import { expect, test } from "vitest";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { base, enact, Game, lines, mod, needs, tiny } from "../support/mods.ts";

const FLAGGED = `define.corpse("ash", { name = "ash" })
  define.flag("BODY", { modifies = { corpse = "corpse", opens_doors = true, light = { add = 2 }, speed = 5 } })
  define.flag("NO_BODY", { modifies = { corpse = false } })
  define.status("solid", { name = "Solid", modifies = { flags = { add = { "BODY" } } } })
  define.status("faded", { name = "Faded", modifies = { corpse = false } })
  define.monster("imp", { name = "Imp", glyph = "i", flags = { "BODY" } })`;

/** The `corpse` of the monster `it`, after `script`. */
function corpseOf(init: string, script = "", entry = '"it"'): string | undefined {
  const run = `local scene = scenario("@e.", { e = ${entry} }) local e = scene:get("e") ${script} print(e.corpse)`;
  return enact(`${FLAGGED} ${init}`, run).at(-1);
}

const child = (fields = ""): string => `define.monster("it", { extends = "imp", ${fields} })`;
const ADD_BODY = 'flags = { add = { "BODY" } }';
const CLEARED = 'define.monster("it", { extends = "rat", corpse = false })';

test.each([
  ["with the flag", 'define.monster("it", { name = "It", glyph = "i", corpse = false, flags = { "BODY" } })'],
  ["in a child", child("corpse = false")],
  ["in a parent", `${child()} patch.monster("imp", { corpse = false })`],
  ["in a patch", `${child()} patch.monster("it", { corpse = { set = false } })`],
  ["in patch.each", `${child()} patch.each("monster", function(def) def.corpse = nil end)`],
  [
    "before its flags are rewritten",
    `${child("corpse = false")} patch.each("monster", function(def) def.flags = def.flags end)`,
  ],
  ["by another flag", child('flags = { "NO_BODY", "BODY" }')],
  ["by a flag, against its own value", child('corpse = "ash", flags = { "NO_BODY" }')],
  ["before a default", `${CLEARED} patch.each("monster", function(def) def:set_default("corpse", "ash") end)`],
])("a field that is cleared %s stays cleared", (_, init) => {
  expect(corpseOf(init)).toBe("nil");
});

test.each([
  "e.corpse = false",
  "e.corpse = false e.corpse = e.corpse",
  "e:change({ corpse = false })",
  'e:change({ corpse = false, flags = { "BODY" } })',
  'e:add_status("faded")',
  'e:add_status("faded") e.corpse = false e:remove_status("faded")',
  'e.corpse = false e:set_default("corpse", "ash")',
  "e = scene.level:spawn(e.def, e, { corpse = false })",
])("%s clears it, whether a flag or the definition gave it", (script) => {
  expect(corpseOf(child(), script)).toBe("nil");
  expect(corpseOf('define.monster("it", { extends = "rat" })', script)).toBe("nil");
});

test("a scenario's legend and a vault's clear it", () => {
  expect(corpseOf(child(), "", '{ "it", corpse = false }')).toBe("nil");
  const files = {
    "init.lua": `${FLAGGED} patch.recipe("upper", { fixed_map = "den" })
      on("spawn", function(event) if event.entity:is("imp") then print(event.entity.corpse) end end)`,
    "vaults/den.vault": "i = monster imp, corpse no\nmap\n#####\n#<i>#\n#####",
  };
  expect(new Game(tiny(mod("m", files))).printed).toEqual(["nil"]);
});

test("a flag that comes later applies, and so does one that a status lends", () => {
  expect(corpseOf(`${CLEARED} patch.monster("it", { ${ADD_BODY} })`)).toBe("tiny:corpse");
  expect(corpseOf(CLEARED, `e:change({ ${ADD_BODY} })`)).toBe("tiny:corpse");
  expect(corpseOf(child("flags = {}"), `e.corpse = false e.flags = { "BODY" }`)).toBe("tiny:corpse");
  expect(corpseOf(child("corpse = false"), 'e:add_status("solid")')).toBe("tiny:corpse");
});

test("nil only undoes an assignment, however often", () => {
  const init = 'define.monster("it", { extends = "rat" })';
  expect(corpseOf(init, 'e.corpse = "corpse" e.corpse = nil e.corpse = nil')).toBe("tiny:corpse");
});

test("a patch.each that writes back what it read overrules no flag", () => {
  const each = 'patch.each("monster", function(def) def.corpse = def.corpse end)';
  expect(corpseOf(`${child()} ${each}`)).toBe("tiny:corpse");
  const doors = `define.flag("HANDY", { modifies = { opens_doors = true } })
    patch.monster("rat", { flags = { "HANDY" } })
    patch.each("monster", function(def) def.opens_doors = def.opens_doors or def.name == "Hero" end)`;
  expect(enact(doors, 'print(scenario("@r", { r = "rat" }):get("r").opens_doors)')).toEqual(["true"]);
});

test("a value that a mod chose beats a flag, and a default does not", () => {
  expect(corpseOf(child('corpse = "ash"'))).toBe("m:ash");
  expect(corpseOf(child(), 'e.corpse = "ash"')).toBe("m:ash");
  expect(corpseOf(child(), 'e.corpse = "ash" e.corpse = nil')).toBe("tiny:corpse");
  const fill = 'patch.each("monster", function(def) def:set_default("corpse", "ash") end)';
  expect(corpseOf(`${child()} ${fill}`)).toBe("tiny:corpse");
  expect(corpseOf(`${child("flags = {}")} ${fill}`)).toBe("m:ash");
});

test("booleans, optional numbers and lists are cleared too, while a flag still sets a speed", () => {
  const script = `local e = scenario("@e", { e = "it" }):get("e")
    e.tags = false print(e.opens_doors, e.light, e.speed, #e.tags)`;
  const init = `${FLAGGED} ${child('opens_doors = false, light = false, speed = 12, tags = { "a" }')}`;
  expect(enact(init, script)).toEqual(["false nil 5 0"]);
});

test("it stays cleared through a save and a reload", () => {
  const mods = tiny(`${FLAGGED}
    on("start", function()
      local level = world.player.location
      state.a, state.b = level:spawn("imp", world.player), level:spawn("rat", world.player, { corpse = false })
      state.a.corpse, state.a.opens_doors = false, false
    end)
    on("turn", function() print(state.a.corpse, state.a.opens_doors, state.b.corpse) end)`);
  const game = new Game(mods);
  const restored = new Game(mods, game.save);
  expect(restored.hash).toBe(game.hash);
  expect([...restored.wait().printed, ...game.reload(mods).wait().printed]).toEqual(["nil false nil", "nil false nil"]);
});

test("base puts back nothing that a mod has cleared", () => {
  const files = {
    "init.lua": `for _, id in ipairs({ "goblin", "ghoul", "shade", "warlord" }) do
        patch.monster(id, { corpse = false, icon = false, starts_asleep = false, underline = false })
      end
      patch.item("key", { icon = false })
      patch.terrain("stairs_up", { icon = false })
      for _, priority in ipairs({ 100, -100 }) do
        on("death", function(event)
          if event.victim:has_tag("at " .. priority) then event.corpse = nil end
        end, { priority = priority })
      end`,
    "tests/it.lua": `test("it", function()
      local scene = scenario("@#.")
      for _, id in ipairs({ "goblin", "ghoul", "shade", "warlord" }) do
        local monster = scene.level:spawn(id, { x = 3, y = 1 })
        print(monster.icon, monster.asleep, monster.underline)
        monster:kill()
      end
      for _, tag in ipairs({ "at 100", "at -100" }) do
        scene.level:spawn("kobold", { x = 3, y = 1 }, { tags = { tag }, bodiless = true }):kill()
      end
      print(#world:entities({ kind = "corpse" }), defs.get("item", "key").icon, defs.get("terrain", "stairs_up").icon)
    end)`,
  };
  const { report, results } = runModTests(base(mod("m", files, needs("base"))), ["m"]);
  expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
  expect(report.console.map(({ text }) => text)).toEqual([...Array(4).fill("nil\tfalse\tnil"), "0\tnil\tnil"]);
});
