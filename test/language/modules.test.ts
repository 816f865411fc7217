import { expect, test } from "vitest";
import { completionsAt } from "../../editor/code/language/completion.ts";
import { findingsIn } from "../../editor/code/language/findings.ts";
import { hoverAt } from "../../editor/code/language/hover.ts";
import { signatureAt } from "../../editor/code/language/signature.ts";
import { mod, needs } from "../support/mods.ts";
import { knowing } from "./real.ts";

const known = knowing(mod("m", "", needs("base")))("init.lua");
const START = 'local combat, a = require("base:combat"), nil\nlocal offspring = require("base:rules.offspring")\n';
const offered = async (code: string) => (await completionsAt(known, START + code, (START + code).length)).items;
const labels = async (code: string) => (await offered(code)).map(({ label }) => label);
const found = async (code: string) => (await findingsIn(known, START + code)).map(({ message }) => message);

test("require prefers a dependency's public modules", async () => {
  const items = await offered('require("base:');
  const preferred = items.filter(({ isPreferred }) => isPreferred).map(({ label }) => label);
  expect(preferred).toEqual(expect.arrayContaining(["base:combat", "base:rules.hate"]));
  expect(items.find(({ label }) => label === "base:rules.colours")).toEqual({
    label: "base:rules.colours",
    kind: "namespace",
  });
});

test("a module's functions complete, with signature help and hover from their annotations", async () => {
  expect(await labels("combat.")).toEqual(expect.arrayContaining(["strike", "hurt"]));
  const source = `${START}combat.hurt(a, `;
  const help = signatureAt(known, source, source.length);
  expect(help?.label).toBe("combat.hurt(target: Entity, dice: string | integer, harm?: Harm): integer");
  expect(help?.params[help.active].doc).toBe('How much, such as "2d6+1".');
  expect((await hoverAt(known, source, source.indexOf("hurt")))?.description.doc).toMatch(/^Deals damage/);
});

test("an argument completes by its annotation", async () => {
  expect(await labels('combat.blow(a, "')).toEqual(["hit", "shoot"]);
  expect(await labels("combat.hurt(a, 1, { ")).toEqual(expect.arrayContaining(["source", "element", "cause"]));
  expect(await labels("combat.strike(a, a, { ")).toEqual(expect.arrayContaining(["dice", "method", "effect", "verb"]));
  expect(await labels('offspring.spawn(a, "')).toContain("base:goblin");
});

test("a misspelt member or literal is marked, and what an annotation leaves open is not", async () => {
  expect(await found('combat.strkie() combat.blow(a, "shot")')).toEqual([
    'This table has no "strkie". Did you mean "strike"?',
    'Unknown name "shot". Did you mean "shoot"?',
  ]);
  const own = '---@param status string|Definition\nlocal function give(status) end\ngive("afraid")';
  expect(await found(`combat.strike(a, a, { dice = 1, mine = true })\n${own}`)).toEqual([]);
});

test("a function that a module gives in a constructor has its signature too", () => {
  const files = {
    "init.lua": "",
    "nests.lua": "---@param eggs integer\nlocal function lay(eggs) end\nreturn { lay = lay }",
  };
  const source = 'require("nests").lay(';
  const own = knowing(mod("m", files, needs()))("init.lua");
  expect(signatureAt(own, source, source.length)?.label).toBe("lay(eggs: integer)");
});
