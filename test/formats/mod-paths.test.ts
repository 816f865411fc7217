import { expect, test } from "vitest";
import { fileRole, isJunk, pathProblem } from "../../src/formats/mod/mod-paths.ts";

test.each([
  ["mod.json", "manifest"],
  ["lib/mod.json", "other"],
  ["init.lua", "lua"],
  ["ai/tests/Hoard.LUA", "lua"],
  ["tests/deep/hoard.lua", "test"],
  ["monsters/marsh.txt", "monsters"],
  ["Monsters/old/MONSTER.DAT", "monsters"],
  ["readme.txt", "other"],
  ["levels/fen.Recipe", "recipe"],
  ["fen.recipe", "other"],
  ["vaults/small/well.vault", "vault"],
])("%s has the role %s", (path, role) => {
  expect(fileRole(path)).toBe(role);
});

test.each(["../x", "a/../b", "/x", "C:x", "a\\b", "a//b", "./a", "a/", "", "a\0b", "x".repeat(241)])(
  "no pack may hold the path %j",
  (path) => expect(pathProblem(path)).toMatch(/^the path /),
);

test.each(["a..b/c.lua", "my notes/é.txt", "x".repeat(240)])("a pack may hold the path %j", (path) => {
  expect(pathProblem(path)).toBeUndefined();
});

test("junk is what systems and tools leave behind, at any depth", () => {
  const junk = [".git", "a/.git/HEAD", "__MACOSX/a", "a\\.DS_Store", "._init.lua", "THUMBS.DB", "init.lua~", ".env"];
  expect(junk.filter((path) => !isJunk(path))).toEqual([]);
  expect(["./init.lua", "../init.lua", "git/a.lua", "a.git.lua"].filter(isJunk)).toEqual([]);
});
