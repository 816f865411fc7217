import { describe, expect, test } from "vitest";
import { outlineOfEditFile } from "../../../editor/code/language/data/edit-file.ts";
import { encodeText } from "../../../src/formats/text/text.ts";
import { knowing } from "../real.ts";
import { asking } from "./asking.ts";

const { offers, labels, accept, hover } = asking("monsters/marsh.txt");

describe("completion", () => {
  test("a line starts with one of the game's letters, or X", async () => {
    expect((await labels("N: Rat\n¦")).toSorted().join("")).toBe("ABCDEFGILMNSVX");
    expect(await accept("N: Rat\nf¦", "F")).toBe("N: Rat\nF: ");
    expect(await accept("¦F: EVIL", "M")).toBe("M: EVIL");
  });

  test.each([
    ["L: 2 : ¦", ["common", "standard", "rare"]],
    ["l:2:Rare:¦", ["yes", "no"]],
    ["B: ¦ : HURT : 1d4", ["hit", "shoot"]],
    ["X: unique = ¦", ["true", "false"]],
    ["X: rarity = ¦", ['"common"', '"standard"', '"rare"']],
  ])("%s offers just what its cell takes", async (marked, wanted) => {
    expect(await labels(marked)).toEqual(wanted);
  });

  test.each([
    ["B: HIT : ¦", "HURT"],
    ["E: ¦", "fortress"],
    ["E: Fortress : ¦", "goblinoid"],
    ["F: DOOR_OPEN | ¦", "BEHAVE_COWARDLY"],
    ["C: ¦", "Archer"],
    ["G: : : ¦", "#b8783c"],
    ["G: # : #b¦", "#b8783c"],
    ["X: ¦", "corpse_effects"],
    ["X: ¦", "id"],
    ['X: corpse_effects = { "¦" }', "base:plague"],
    ["X: behaviours = { ¦ }", '"base:tunnel"'],
    ['X: behaviours = { { "tunnel", ¦ } }', "range"],
  ])("%s offers %s", async (marked, wanted) => {
    expect(await labels(marked)).toContain(wanted);
  });

  test.each([
    "# F: ¦",
    "F: EVIL # ¦",
    'D: "It is ¦"',
    "N: 1 : ¦",
    "I: ¦",
    "Q: ¦",
    "L: 1 : Rare : No : ¦",
    "X: a = 1 -- ¦",
    'X: rarity = "rare"¦',
  ])("%s offers nothing", async (marked) => expect(await labels(marked)).toEqual([]));

  test("an X line is offered no function, since it is never run", async () => {
    expect((await labels("X: ¦")).filter((label) => label.startsWith("on_"))).toEqual([]);
    expect(await labels("X: level = ¦")).toEqual([]);
  });

  test("a flag shows its meaning, and replaces only its own cell", async () => {
    expect((await offers("F: ¦")).find(({ label }) => label === "ALIGNMENT_EVIL")?.detail).toMatch(/^Holy weapons/);
    expect(await accept("F: EVIL | DO¦O | CORPSES", "DOOR_OPEN")).toBe("F: EVIL | DOOR_OPEN | CORPSES");
    expect(await accept('X: corpse_effects = { "pl¦" }', "base:plague")).toBe('X: corpse_effects = { "base:plague" }');
  });

  test("another game's letters and names are offered in place of base's", async () => {
    const files = {
      "mod.json": '{ "id": "sea", "version": "1.0.0" }',
      "init.lua": `declare.kind("rig", { doc = "Sails.", example = "", fields = {} })
        declare.field("monster", "rig", { type = "id", kind = "rig", optional = true, doc = "Its sails." })
        define.rig("ketch", {})
        define.edit_line("R", { columns = { "speed", "rig" } })`,
    };
    const sea = { name: "sea", files: new Map(Object.entries(files).map(([path, text]) => [path, encodeText(text)])) };
    const ships = asking("monsters/ships.txt", knowing(sea));
    expect(await ships.labels("¦")).toEqual(["R", "X"]);
    expect(await ships.labels("R: 10 : ¦")).toEqual(["ketch"]);
  });
});

test.each([
  ["¦I: 2 : 10", "I: max_hp : armour : evasion : speed"],
  ["I: ¦2 : 10", "multiplied by 10"],
  ["I: 2 : 1¦0", "The percent of damage that it absorbs. At least 0. At most 100."],
  ["F: DOOR_OPEN | ev¦il", "Holy weapons hurt it more"],
  ["B: HIT : HURT : 1d¦4", "dice: dice Its damage."],
  ["X: mis¦sile = 'dart'", "The name of what it shoots"],
  ['X: corpse_effects = { "pla¦gue" }', 'corpse_effect "base:plague"'],
])("hover explains %s", async (marked, wanted) => {
  expect(await hover(marked)).toContain(wanted);
});

test("the outline has each record, a broken one too", () => {
  const source = '# N: Not\nN: 7 : Bog Lurcher : Lurchers\nD: "open\n\nn: Rat\nV: 1';
  const found = outlineOfEditFile(source).map(({ name, detail, start, end }) => [
    name,
    detail,
    source.slice(start, end),
  ]);
  expect(found).toEqual([
    ["Bog Lurcher", "7", 'N: 7 : Bog Lurcher : Lurchers\nD: "open\n'],
    ["Rat", "", "n: Rat\nV: 1"],
  ]);
});
