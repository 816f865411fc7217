import { expect, test } from "vitest";
import { base, mod, needs } from "../support/mods.ts";
import { checked, found } from "./checking.ts";

const RECORD = "# Marsh\nN: 1 : Bog Lurcher\nG: l : #406020\n";
const RECIPE = "xsize 20\nysize 20\n";
const VAULT = "weight 2\nmap\n###\n#.D\n###\n";
const TEST = 'test("rat", function() end)';

test.each([
  ["init.lua.txt", "", "init.lua"],
  ["init.lua.lua", "return 1", "init.lua"],
  ["Init.lua", "return 1", "init.lua"],
  ["init.txt", "", "init.lua"],
  ["src/init.lua", 'define.monster("a", {})\nreturn 1', "init.lua"],
  ["ai/hunt.lua.txt", "", "ai/hunt.lua"],
  ["tests/rat.lua.txt", TEST, "tests/rat.lua"],
  ["test/rat.lua", TEST, "tests/rat.lua"],
  ["rat_test.lua", TEST, "tests/rat_test.lua"],
  ["marsh.txt", RECORD, "monsters/marsh.txt"],
  ["monster/marsh.txt", RECORD, "monsters/marsh.txt"],
  ["data/monsters/marsh.dat", RECORD, "monsters/marsh.txt"],
  ["monsters/marsh", RECORD, "monsters/marsh.txt"],
  ["levels/a.recipe.txt", RECIPE, "levels/a.recipe"],
  ["levels/a.txt", RECIPE, "levels/a.recipe"],
  ["recipes/a.recipe", "", "levels/a.recipe"],
  ["a.recipe.txt", "", "levels/a.recipe"],
  ["vaults/a.vault.txt", VAULT, "vaults/a.vault"],
  ["vaults/a.txt", VAULT, "vaults/a.vault"],
  ["levels/a.vault", VAULT, "vaults/a.vault"],
  ["tiles/rat.png.png", "", "tiles/rat.png"],
  ["stage/duel.json", "", "stages/duel.json"],
])("%s is pointed out", (file, text, meant) => {
  expect(found({ [file]: text })).toEqual([expect.stringMatching(`^m/${file}:1: .* it to "${meant}".$`)]);
});

test("a second manifest is pointed out, and a nested mod only once", () => {
  expect(found({ "mod.json.txt": "{}", "m/mod.json": "{}", "m/monsters/a.txt": RECORD })).toEqual([
    expect.stringMatching(/^m\/m\/mod.json:1: "m\/" is a mod inside this one/),
    expect.stringMatching(/^m\/mod.json.txt:1: .*There is a "mod.json" already/),
  ]);
});

test("notes, backups and what is required are no mistakes", () => {
  const files = {
    "init.lua": 'require("lib")',
    "lib/init.lua": "local function test() end\ntest('a')",
    "README.txt": RECORD,
    "notes.txt": `Ideas\n${RECORD}`,
    "todo.txt": "difficulty is too high\nmore rats\nmap",
    "levels/notes.txt": "Too dark.",
    "docs/example.recipe": RECIPE,
    "monsters/marsh.txt.bak": RECORD,
    "init.lua.bak": "",
    "conflicts/init.lua": TEST,
    "package.json": "{}",
  };
  expect(found(files)).toEqual([]);
});

test("a file that mod.json keeps out is no mistake", () => {
  const own = mod("m", { "marsh.txt": RECORD }, { ...needs(), files: ["!marsh.txt"] });
  expect(checked({ mods: [own] }, "m")).toEqual([]);
});

test.each([
  ["monsters/a.txt", `${RECORD}g: m : #406020`, '4: this record also has "G:" on line 3'],
  ["levels/a.recipe", `${RECIPE}XSIZE 30`, '3: "xsize" is also set on line 1'],
  ["vaults/a.vault", `depth 2-5\ndepth 7-\n${VAULT}`, '2: "depth" is also set on line 1'],
  ["vaults/a.vault", `depth 2\ndepth 3\n${VAULT}`, '2: "depth" is also set on line 1'],
  ["vaults/a.vault", `k = floor\nk = wall\n${VAULT}`, '2: "k" is also set on line 1'],
  ["vaults/a.vault", `k = monster kobold, monster kobold\n${VAULT}`, '1: "k" in the legend has "monster" twice'],
])("a repeated line in %s is a warning, each time: %s", (file, text, problem) => {
  const mods = base(mod("m", { [file]: text }, needs("base")));
  for (const said of [checked(mods, "m"), checked(mods, "m")]) expect(said).toEqual([expect.stringContaining(problem)]);
});

test("lines that repeat by design do not warn, nor does the next record", () => {
  const twice = "B: HIT : HURT : 1d4\nF: EVIL\nD: Wet.\nA: 9 : hums\n".repeat(2);
  const text = `${RECORD}${twice}N: 2 : Eel\nG: e : #406020`;
  expect(checked(base(mod("m", { "monsters/a.txt": text }, needs("base"))), "m")).toEqual([]);
});

test("a list of keys and a note of one line are no data files", () => {
  expect(found({ "controls.txt": "N: next level\nG: get item\nI: inventory", "todo.txt": "difficulty 3" })).toEqual([]);
});
