import { expect, test } from "vitest";
import { engineDeclarations } from "../../src/api/declarations.ts";
import { withCredit } from "../../src/api/reference/credit.ts";
import { markdownReference } from "../../src/api/reference/markdown.ts";
import { luaStubs } from "../../src/api/reference/stubs.ts";
import { bundledMods } from "../../src/cli/mods/lookup.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";

function load(init: string) {
  const files = new Map([
    ["mod.json", encodeText('{ "id": "ember", "version": "1.0.0" }')],
    ["init.lua", encodeText(init)],
  ]);
  const simulation = createSimulation();
  const { problems } = simulation.check({ mods: [{ name: "ember", files }] });
  return { problems, api: simulation.declarations() };
}

const syntaxErrors = (code: string) => load(`local function unused(...)\n${code}\nend`).problems;

const EMBER = String.raw`
  declare.field("monster", "heat", { type = "integer", default = 3, min = 0, doc = "How hot.\nerror('out') | <b>" })
  declare.kind("fire_god", { doc = "A god.", fields = { mood = { type = "choice", choices = { "calm", "wild" } } } })
  define.event("flare", { fields = { source = { type = "handle", class = "Entity" } } })`;

test("every declared example compiles", () => {
  const simulation = createSimulation();
  simulation.check({ mods: bundledMods() });
  const { functions, classes, kinds } = simulation.declarations();
  const declared = [...functions, ...classes.flatMap(({ methods }) => methods), ...kinds];
  const broken = declared.filter(({ example }) => example === "" || syntaxErrors(example).length > 0);
  expect(declared.length).toBeGreaterThan(100);
  expect(broken.map(({ name }) => name)).toEqual([]);
  expect(syntaxErrors("act.move(")).not.toEqual([]);
});

test("the stubs have what a mod declared, and its docs stay inside comments", () => {
  const { problems, api } = load(EMBER);
  const stubs = luaStubs(api);
  expect(problems).toEqual([]);
  expect(stubs).toContain("---@field heat? integer|NumberChange|false # How hot. error('out')");
  expect(stubs).toMatch(/---@class Entity\n(---@field .*\n)*---@field heat integer #/);
  expect(stubs).toContain("---@param spec FireGodSpec\n---@return string id\nfunction define.fire_god(name, spec) end");
  expect(stubs).toContain('---@field mood? "calm"|"wild"|Change # Required.');
  expect(stubs).toContain('"ember:flare", handler: (fun(event: EmberFlareEvent)');
  expect(syntaxErrors(stubs)).toEqual([]);
});

test("the reference credits what a mod declared, and its docs stay inside their cell", () => {
  const page = markdownReference(withCredit(load(EMBER).api, engineDeclarations(), "ember"));
  expect(page).toContain("| `heat?` | `integer` | How hot. error('out') \\| &lt;b> Declared by `ember`. At least 0.");
  expect(page).toContain("### fire_god\n\nA god. Declared by `ember`.");
});

test("one name never stands for two classes in the stubs", () => {
  const names = [...luaStubs(engineDeclarations()).matchAll(/^---@class (\w+)/gm)].map(([, name]) => name);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test("the stubs offer only the types that a mod may declare", () => {
  const [, offered = ""] = /---@class Schema\n---@field type (\S+)/.exec(luaStubs(engineDeclarations())) ?? [];
  const [refusal] = load('declare.field("monster", "heat", { type = "warm" })').problems;
  expect(refusal?.message).toContain(`must be one of ${offered.replaceAll("|", ", ")}, not`);
});
