import { expect, test } from "vitest";
import { completionsAt } from "../../editor/code/language/completion.ts";
import { findingsIn } from "../../editor/code/language/findings.ts";
import { mod, needs } from "../support/mods.ts";
import { knowing } from "./real.ts";

const NEST = `---@class m.Nest
---@field eggs table<string, integer> By colour.
---@field guard? Entity
---@field others m.Nest[]`;
const known = knowing(mod("m", { "init.lua": "", "nests.lua": NEST }, needs("void")))("init.lua");
const offered = async (source: string) => (await completionsAt(known, source, source.length)).items;
const labels = async (source: string) => (await offered(source)).map(({ label }) => label);

test("a class in a mod's comments completes, through itself and into the API", async () => {
  const start = "---@param nest m.Nest\nlocal function visit(nest) ";
  expect(await labels(`${start}nest.others[1].`)).toEqual(["eggs", "guard", "others"]);
  expect((await offered(`${start}nest.`))[0].description?.doc).toBe("By colour.");
  expect(await labels(`${start}nest.guard:`)).toContain("distance_to");
  expect(await findingsIn(known, `${start}return nest.egg, nest:hatch() end`)).toEqual([]);
});

test("a hook's table has the class that its schema names, and so has a module's result", async () => {
  const task = 'define.task("t", { run = function(ship, order) ';
  expect(await labels(`${task}ship.point.`)).toContain("inbound");
  expect(await labels(`${task}require("void:rules.objects").empire(ship).`)).toContain("known");
});

test("a class with the name of one of the API's adds to that", async () => {
  const source = "---@param group Group\nlocal function rally(group) return group.banner, group:hoist() end";
  const own = knowing(mod("m", { "init.lua": source, "g.lua": "---@class Group\n---@field banner string" }, needs()));
  expect(await findingsIn(own("init.lua"), source)).toEqual([]);
  expect(await findingsIn(known, source)).toHaveLength(2);
});
