import fc from "fast-check";
import { expect, test } from "vitest";
import { readDrawing, setVaultKey } from "../../editor/views/maps/vault/drawing.ts";
import { mergeRecipes } from "../../src/formats/recipe/recipe-merge.ts";
import { checkRecipeValue, parseRecipe, setRecipeKey } from "../../src/formats/recipe/recipe.ts";
import { parseVault, writeVault } from "../../src/formats/vault/vault.ts";

const piece = fc.constantFrom("Cell", "42", " ", "\t", "#", "#a0b1c2", '"', "'", "“", "”", "=", ":", "map", "é", "$&");
const typing = fc.array(piece, { minLength: 1, maxLength: 7 });
const SEEDED = { seed: 1, numRuns: 1000 };

/** What a box passes on after each piece is typed. */
function onTheWay(pieces: string[]) {
  return pieces
    .map((_, at) =>
      pieces
        .slice(0, at + 1)
        .join("")
        .trim(),
    )
    .filter(Boolean);
}

test("a vault's name reads back as typed after every key, and nothing else changes", () => {
  const line = fc.constantFrom("", "name Den\n", "NAME = Den\n", " name:Den #1\n", "name\n", "name A\nname B\n");
  const property = fc.property(line, typing, (name, pieces) => {
    let text = `# name of the maker\n${name}weight 2\n\nk = lava\n\nmap\nk\n`;
    const { vault } = parseVault(text);
    for (const value of onTheWay(pieces)) {
      const drawing = readDrawing(text);
      if (!drawing) throw new Error(`No drawing is left in ${text}`);
      text = setVaultKey(drawing, "name", value);
      expect(parseVault(text).vault).toEqual({ ...vault, name: value });
      expect(parseVault(writeVault({ ...vault, name: value })).vault.name).toBe(value);
    }
    expect(text).toContain("# name of the maker\n");
  });
  fc.assert(property, SEEDED);
});

test("a recipe's text reads back as typed after every key, unless the form refuses it", () => {
  const key = fc.constantFrom("dungeon_name", "random_seed", "motto");
  const rest = fc.constantFrom(" old", " = old", ":old", "", "  ", " old  # a note", " # a note");
  const property = fc.property(key, rest, typing, (name, written, pieces) => {
    let text = `${name}${written}\nxsize 20\n`;
    for (const value of onTheWay(pieces)) {
      if (checkRecipeValue(name, value, { type: "string" }) !== undefined) {
        expect([name !== "dungeon_name", value]).toEqual([true, expect.stringMatching(/\s#/)]);
        continue;
      }
      text = setRecipeKey(text, name, value);
      const { values, params } = parseRecipe(text);
      expect(Object.fromEntries([...values, ...params])).toEqual({ [name]: value, xsize: 20 });
      if (name !== "dungeon_name") expect(text.includes(" # a note\n")).toBe(written.includes("note"));
    }
  });
  fc.assert(property, SEEDED);
});

test("a very small number reads back", () => {
  const text = setRecipeKey("", "difficulty_increase", 1e-7);
  expect(parseRecipe(text).values.get("difficulty_increase")).toBe(1e-7);
});

test("changes to two keys of a recipe merge to one text, whichever came first", () => {
  const base = "# Mine\nxsize 20 # wide\n\nysize 30\n";
  const keys = fc.shuffledSubarray(["xsize", "ysize", "vaults", "difficulty"], { minLength: 2, maxLength: 2 });
  const value = fc.option(fc.integer({ min: 10, max: 40 }), { nil: undefined });
  const property = fc.property(keys, value, value, ([one, other], first, second) => {
    const [mine, theirs] = [setRecipeKey(base, one, first), setRecipeKey(base, other, second)];
    const merged = mergeRecipes(base, mine, theirs);
    expect(mergeRecipes(base, theirs, mine)).toBe(merged);
    expect(merged.split("\n").toSorted()).toEqual(setRecipeKey(mine, other, second).split("\n").toSorted());
  });
  fc.assert(property, SEEDED);
});

test("of two changes to one key the later stands, and both comments stay", () => {
  expect(mergeRecipes("xsize 20\n", "# a\nxsize 30\n", "# b\nxsize 40\n")).toBe("# a\n# b\nxsize 40\n");
});
