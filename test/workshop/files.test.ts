import { describe, expect, test } from "vitest";
import { changesFor, changesProblem, freePath, movesFor } from "../../editor/project/drafts/paths.ts";
import { placeAmong, placeFor, whyUnread } from "../../editor/views/workshop/files/placing.ts";
import { treeRows } from "../../editor/views/workshop/files/tree-rows.ts";
import { encodeText } from "../../src/formats/text/text.ts";

const MONSTERS = "N: 1 : Newt : Newts\r\nG: n : $00FF00\r\n";
const RECIPE = "LayoutStyle = maze\nxsize 20\n";
const filesAt = (...paths: string[]) => new Map(paths.map((path) => [path, encodeText(path)]));

describe("a dropped file", () => {
  test.each([
    ["coin.wav", ["sfx/Coin.wav"], "sfx/Coin.wav"],
    ["coin.wav", ["sfx/coin.ogg"], "sounds/coin.wav"],
    ["coin.wav", ["a/coin.wav", "b/coin.wav"], "sounds/coin.wav"],
    ["wolf.png", ["tiles/wolf.png"], "tiles/wolf.png"],
    ["wolf.png", [], "wolf.png"],
  ])("%s, in a draft with %j, is %s", (name, present, path) => {
    expect(placeAmong(name, new Uint8Array(4), filesAt(...present))).toBe(path);
  });

  test.each([
    ["wolf.JPG", "It is only kept. To use it as a picture, save it as a PNG."],
    ["coin.m4a", "It is only kept. To use it as a sound, save it as WAV, OGG, MP3 or FLAC."],
    ["notes.doc", "It is no Lua, monster file, recipe or vault, so it is only kept."],
  ])("%s is told why it is not read", (name, reason) => {
    expect(whyUnread(name)).toBe(reason);
  });

  test.each([
    ["beasts.dat", MONSTERS, "monsters/beasts.dat"],
    ["BEASTS.TXT", MONSTERS, "monsters/BEASTS.TXT"],
    ["beasts", MONSTERS, "monsters/beasts.txt"],
    ["maze.recipe", "", "levels/maze.recipe"],
    ["maze.recipe.txt", RECIPE, "levels/maze.recipe"],
    ["maze.txt", RECIPE, "levels/maze.recipe"],
    ["cell.vault", "map\n#", "vaults/cell.vault"],
    ["ai/hoard.lua", "", "ai/hoard.lua"],
    ["downloads/maze.recipe", RECIPE, "levels/maze.recipe"],
    ["levels/deep/maze.recipe", RECIPE, "levels/deep/maze.recipe"],
    ["README.md", MONSTERS, "README.md"],
    ["notes.txt", "Buy candles.", "notes.txt"],
  ])("%s goes where the loader looks for its kind", (name, text, place) => {
    expect(placeFor(name, encodeText(text))).toBe(place);
  });

  test("is known by what it holds in UTF-16 too", () => {
    expect(placeFor("beasts.txt", Buffer.from(`\ufeff${MONSTERS}`, "utf16le"))).toBe("monsters/beasts.txt");
  });
});

test("a free name differs from every other by more than case, and keeps its extension", () => {
  expect(freePath(["a/Rats.txt", "a/rats_2.txt"], "a/rats.txt")).toBe("a/rats_3.txt");
  expect(freePath(["v1.0/notes"], "v1.0/notes")).toBe("v1.0/notes_2");
});

test("renaming a folder moves what is in it, and not what merely starts alike", () => {
  const files = filesAt("ai/a.lua", "ai/deep/b.lua", "aid.lua");
  expect([...movesFor(files, "ai", "mind").values()]).toEqual(["mind/a.lua", "mind/deep/b.lua"]);
});

test("a file may be renamed to another case of its own name", () => {
  const files = filesAt("Init.lua");
  expect(changesProblem(files, changesFor(files, movesFor(files, "Init.lua", "init.lua")))).toBeUndefined();
});

test.each([
  ["../out.lua", /outside the mod/],
  ["INIT.lua", /differ only by case/],
  ["init.lua/inner.lua", /both a file and a folder/],
  [".secret", /left out of a pack/],
])("a path that a pack could not hold is refused: %s", (path, reason) => {
  expect(changesProblem(filesAt("init.lua"), filesAt(path))).toMatch(reason);
});

test("the tree lists folders before files, counts naturally, and hides what is folded", () => {
  const files = ["z.lua", "levels/10.recipe", "levels/9.recipe", "ai/deep/x.lua", "a.lua"];
  const rows = treeRows("draft", files, ["empty"], ({ path }) => path !== "ai/deep");
  expect(rows.map(({ depth, name }) => "  ".repeat(depth) + name)).toEqual([
    "ai",
    "  deep",
    "empty",
    "levels",
    "  9.recipe",
    "  10.recipe",
    "a.lua",
    "z.lua",
  ]);
});
