import { expect, test } from "vitest";
import { sectionsOf } from "../../editor/views/workshop/bestiary/sections.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { bundled, load, tiny } from "../support/mods.ts";

/** The names of a kind's fields under each heading that has any. */
function formOf(mods: ModSet, kind: string): Record<string, string> {
  const { kinds } = load(mods).simulation.declarations();
  const sections = sectionsOf(kinds.find(({ name }) => name === kind)!.fields, kinds);
  const filled = sections.filter(({ fields }) => fields.length > 0);
  return Object.fromEntries(filled.map(({ title, fields }) => [title, fields.map(({ name }) => name).join(" ")]));
}

test("base puts its main fields among the engine's", () => {
  const form = formOf({ mods: bundled("layouts", "base") }, "monster");
  expect(form["Looks"]).toBe("name plural glyph colour description icon tile");
  expect(form["Figures"]).toMatch(/^level max_hp speed armour evasion frequency /);
  expect(form["Lists"]).toMatch(/^flags blows behaviours corpse_effects tags /);
});

test("a field goes where it says, or where a field of its name goes, or else by its type", () => {
  const runes = tiny(`
    declare.kind("rune", { fields = {
      cast = { type = "function" },
      weight = { type = "integer" },
      depth = { type = "integer", order = 1 },
      cost = { type = "integer", section = "Magic" },
      school = { type = "string", section = "Magic", order = 1 },
      glyph = { type = "glyph" },
      name = { type = "string" },
      colour = { type = "colour", section = "Magic" },
    } })`);
  expect(Object.entries(formOf(runes, "rune"))).toEqual([
    ["Looks", "name glyph"],
    ["Figures", "depth weight"],
    ["Magic", "school colour cost"],
    ["Code", "cast"],
  ]);
});
