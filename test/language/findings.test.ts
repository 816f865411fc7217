import { expect, test } from "vitest";
import { completionsAt } from "../../editor/code/language/completion.ts";
import { findingsIn } from "../../editor/code/language/findings.ts";
import { definitionAt, hoverAt } from "../../editor/code/language/hover.ts";
import { outlineOf } from "../../editor/code/language/outline.ts";
import { snippetsFor } from "../../editor/code/language/snippets.ts";
import { parseLua } from "../../src/formats/lua/lua-parser.ts";
import { STANDARD_LIBRARY } from "../../editor/code/language/standard-library.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { formatOrigin } from "../../src/protocol/problem.ts";
import { load, mod, needs } from "../support/mods.ts";
import { at } from "./declarations.ts";
import { BUNDLED, knowing } from "./real.ts";

const TOOLS = `local tools = { REACH = 3 }
--- Those who stand near.
---@param centre Entity
---@return Entity[]
function tools.crowd(centre) return centre:around({}) end
SHARED = 1
math.clamp, math.lag = print, print
return tools`;
const known = knowing(mod("m", { "init.lua": `require("ai.tools")`, "ai/tools.lua": TOOLS }, needs("base")))(
  "init.lua",
);
const think = (body: string) => `define.behaviour("b", { think = function(self) ${body} end })`;
const script = (body: string) => think(body).replace("think", "script");

test.each(BUNDLED.map((each) => [each.name, each] as const))("no Lua of %s gets a marker", async (_, bundle) => {
  const knowledgeOf = knowing(bundle);
  const marked = [];
  for (const [file, bytes] of [...bundle.files].filter(([path]) => path.endsWith(".lua"))) {
    const source = decodeText(bytes);
    // Also as it is read beside a draft that does not use it.
    for (const knowledge of [knowledgeOf(file), { ...known, loaded: [], edited: knowledgeOf(file).edited }]) {
      for (const { start, message } of await findingsIn(knowledge, source)) {
        marked.push(`${file}:${source.slice(0, start).split("\n").length} ${message}`);
      }
    }
  }
  expect(marked).toEqual([]);
});

test.each([
  ["if x then", "n", undefined],
  ["local count = 1 print(cuont)", "cuont", "count"],
  ["mesage('a')", "mesage", "message"],
  [think("return act.move_toward(self)"), "move_toward", "move_towards"],
  [think("local it = self:nearest({}) return it.helth"), "helth", "held"],
  [think("for _, it in ipairs(self:around({})) do it:damge(1) end"), "damge", "damage"],
  [think("return self:hp()"), "hp", undefined],
  [think("self:nearest({ enemey = true })"), "enemey", "enemy"],
  [think("self:add_status('poisond', 1)"), "poisond", "poisoned"],
  [think("self.location:spawn('base:kobolt', self)"), "base:kobolt", "base:kobold"],
  ['define.monster("x", { color = "#fff" })', "color", "colour"],
  ['define.monster("x", { flags = { add = { "REGENRATE" } } })', "REGENRATE", "REGENERATE"],
  ['define.monstr("x", {})', "monstr", "monster"],
  ['on("deth", print)', "deth", "death"],
  ['on("death", function(event) print(event.victem) end)', "victem", "victim"],
  ["print(math.flor(1))", "flor", "floor"],
  ['require("base:combat").strik()', "strik", "strike"],
  ['require("ai.tool")', "ai.tool", "ai.tools"],
  [think("if self.hp > 1 then act.wait() --[[ rest ]] ; else return end"), "act.wait", "return act.wait"],
  [think("act.move(0, 1) print(1)"), "act.move", undefined],
  [script("act.move(0, 1) print(1)"), "act.move(0, 1)", "perform(act.move(0, 1))"],
  [script("walk_too(self)"), "walk_too", "walk_to"],
  [script("wait_until(function(me) return me.helth end)"), "helth", "held"],
  [script("walk_to(self, { withn = 1 })"), "withn", "within"],
  [think("local it = self print(it.helth) it = {}"), "helth", "held"],
  ["local M = {} function M.step() end M.stop()", "stop", "step"],
])("%s is marked, with a fix for a near miss", async (source, marked, fix) => {
  const findings = await findingsIn(known, source);
  expect(findings.map(({ start, end, fix: offered }) => [source.slice(start, end), offered])).toEqual([[marked, fix]]);
});

test.each([
  "print(SHARED) counter = 1 print(counter)",
  "repeat local done = true until done",
  think("local it = self it = { own = 1 } return it.own"),
  think("local a, b = self, 1 a, b = self.location, 2 return a.width"),
  think("local it = self:nearest({}) or { x = 1, y = 1, guessed = true } return it.guessed"),
  'on("death", function(it) it = it.victim print(it.hp) end)',
  "local M = {} function M.step() return M.stop() end function M.stop() end",
  "function table.contains() end table.contains({}, 1)",
  "print(math.clamp(1, 2, 3), math.lag(1))",
  '_G["A"] = 1 rawset(_G, "B", 2) print(A, B)',
  think(
    "local it = self.location if it.depth then local it = self elseif it.width then local it = self else return it.width end",
  ),
  "---@type Entity\nstate.boss = nil\nlocal options = { own = 1 } print(options.own)",
  "---@type Entity\nstate.boss = nil\n-- Mine.\nlocal options = { own = 1 } print(options.own)",
  "local boss = state.boss ---@type Entity\nlocal options = { own = 1 } print(options.own)",
  "local function within(_ENV) return anything end",
  "local cache = {} cache.seen = true print(cache.other)",
  "local cache = cache() cache.seen = true print(cache.other)",
  "after(3, function(data) print(data.anything) end)",
  script("give_up_when(function() return self.asleep end, function(me) walk_to(me) perform(act.wait()) end)"),
  "local act = { wait = print } act.wait()",
  'define.behaviour("fresh", {}) define.monster("x", { behaviours = { "fresh" }, abstract = true })',
  'declare.field("monster", "bounty", {}) patch.monster("kobold", { bounty = 1, speed = { multiply = 2 } })',
  'if mods.has("far") then patch.monster("far:wyrm", {}) end',
  think("self:add_status('resist_' .. 'fire', 1) return self.data.anything"),
])("what is sound is not marked: %s", async (source) => expect(await findingsIn(known, source)).toEqual([]));

test.each([
  ["math.¦", "floor"],
  ['("a"):¦', "upper"],
  [think("self.name:¦"), "lower"],
  ['require("¦")', "base:combat"],
  ['require("¦")', "ai.tools"],
  ['local combat = require("base:combat") combat.¦', "strike"],
  ['for _, it in ipairs(require("ai.tools").crowd(x)) do it:¦', "distance_to"],
  ["---@type Entity\nlocal it = anything\nit:¦", "heal"],
  [think("self.location:spawn('¦')"), "base:kobold"],
  ["defs.get('status', '¦')", "base:poisoned"],
  ["¦", "new behaviour"],
  ["repeat local done = true until ¦", "done"],
])("%s offers %s", async (marked, label) => {
  expect((await completionsAt(known, ...at(marked))).items.map((item) => item.label)).toContain(label);
});

test("a module's function is described by its comments", async () => {
  expect((await hoverAt(known, ...at('require("ai.tools").cro¦wd')))?.description).toMatchObject({
    heading: "tools.crowd(centre: Entity): list of Entity",
    doc: "Those who stand near.",
  });
});

test.each([
  ["local a\nlocal function f(b)\n  local a = 1\n  return ¦a end", /^m\/init.lua:3$/],
  ['require("ai.tools").cro¦wd()', /^m\/ai\/tools.lua:5$/],
  ['require("base:com¦bat")', /^base\/combat.lua:1$/],
  ['require("base:combat").str¦ike()', /^base\/combat.lua:[1-9]\d+$/],
  ['patch.monster("kob¦old", {})', /^base\/monsters\/.*:\d+$/],
  ['on("bl¦ow", print)', /^base\/.*\.lua:\d+$/],
])("%s leads to its definition", async (marked, place) => {
  expect(formatOrigin((await definitionAt(known, ...at(marked)))!)).toMatch(place);
});

test("the outline lists definitions, handlers and named functions", () => {
  const source = `-- define.item("no")\nfunction M.go(a) end\n${think("")}\non("death", function() x.on("no") end)`;
  expect(outlineOf(source).map(({ detail, name }) => `${detail} ${name}`)).toEqual([
    "function M.go",
    "define.behaviour b",
    "on death",
  ]);
});

test("every snippet is Lua once its blanks are filled", () => {
  const filled = snippetsFor(known.api).map(({ snippet }) =>
    snippet
      .replace(/\$\{\d+:(.*?)\}/g, "$1")
      .replace(/= \$\d+/g, "= 1")
      .replace(/\$\d+/g, ""),
  );
  expect(filled.filter((lua) => parseLua(lua).error)).toEqual([]);
  expect(filled).toContain('define.behaviour("name", {\n\tthink = function(self, params, memory)\n\t\t\n\tend,\n})');
});

test("the standard library that the editor knows is the sandbox's", () => {
  const { printed, simulation } = load({
    mods: [
      mod(
        "m",
        `for name, it in pairs(_G) do print(name) if type(it) == "table" and package.loaded[name] and it ~= _G then for key in pairs(it) do print(name .. "." .. key) end end end`,
        needs(),
      ),
    ],
  });
  const api = simulation.declarations();
  const namesOf = ({ functions, values, namespaces }: typeof STANDARD_LIBRARY | typeof api) =>
    [...functions, ...values, ...namespaces].map(({ name }) => name);
  expect(namesOf(STANDARD_LIBRARY).toSorted()).toEqual(
    printed.filter((name) => !namesOf(api).includes(name)).toSorted(),
  );
});

test("nothing is offered straight after a declared name, though it is on the next line", async () => {
  const count = async (source: string) => (await completionsAt(known, source, source.length)).items.length;
  expect([await count("local x "), await count("for _, x i")]).toEqual([0, 0]);
  expect(await count("local x\n")).toBeGreaterThan(0);
});

test("a function's parameters are known below an unclosed call", async () => {
  const source = "print(1,\nfunction tools.near(centre)\n  return ";
  expect((await completionsAt(known, source, source.length)).items.map(({ label }) => label)).toContain("centre");
});

test.each(["perform", "walk_to", "wait_until", "give_up_when", "cache"])(
  "%s is offered and explained",
  async (name) => {
    const { items } = await completionsAt(known, ...at(script("¦")));
    expect(items.map(({ label }) => label)).toContain(name);
    const hover = await hoverAt(known, ...at(script(`¦${name}()`)));
    expect(hover?.description.heading).toContain(`${name}(`);
  },
);
