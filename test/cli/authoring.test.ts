import { unzipSync } from "fflate";
import { existsSync, readdirSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { modFiles, workspace } from "../support/command.ts";

test("a new mod passes its own tests, and packs without its editor's files", () => {
  const { json, read } = workspace();
  expect(json("new", "Ash & Ember")).toMatchObject({ status: 0, id: "ash_ember", problems: [] });
  expect(json("test", "Ash & Ember")).toMatchObject({ status: 0, passed: 2, failed: 0 });
  expect(read("Ash & Ember/.tallow/types/tallow.lua").toString()).toContain("function define.monster(");
  expect(json("pack", "Ash & Ember").file).toBe("ash_ember-1.0.0.zip");
  expect(Object.keys(unzipSync(read("ash_ember-1.0.0.zip")))).toEqual(["init.lua", "mod.json", "tests/sentry.lua"]);
});

test("new writes nothing at all when one of its files is there", () => {
  const { json, path, read } = workspace({ "ember/init.lua": "-- mine" });
  expect(json("new", "ember").status).toBe(1);
  expect(readdirSync(path("ember"))).toEqual(["init.lua"]);
  expect(read("ember/init.lua").toString()).toBe("-- mine");
});

test("new will not shadow a bundled mod", () => {
  expect(workspace().json("new", "base").status).toBe(2);
});

test("packing again gives the same bytes, even with the last zip inside the mod", () => {
  const { json, path, read } = workspace(modFiles("ember", ""));
  json("pack", "ember", "--out", "ember/out/ember.zip");
  const first = read("ember/out/ember.zip");
  utimesSync(path("ember/init.lua"), 1e9, 1e9);
  json("pack", "ember", "--out", "ember/out/ember.zip");
  expect(read("ember/out/ember.zip")).toEqual(first);
  expect(JSON.parse(Buffer.from(unzipSync(first)["mod.json"] ?? []).toString()).api).toBe(1);
});

test("a mod with an error is not packed", () => {
  const { json, path } = workspace(modFiles("ember", "end"));
  expect(json("pack", "ember", "--out", "ember.zip").status).toBe(1);
  expect(existsSync(path("ember.zip"))).toBe(false);
});

test("stubs cover a dependency's modules even while the mod is broken, and keep the author's settings", () => {
  const { json, read } = workspace({
    ...modFiles("ember", "end", { dependencies: { fire: "*" } }),
    ...modFiles("fire", ""),
    "fire/rules/burn.lua": 'return require("rules/fuel")',
    "ember/.luarc.json": "{}",
  });
  expect(json("stubs", "ember", "--mod", "fire").status).toBe(1);
  expect(read("ember/.tallow/types/mods/fire/rules/burn.lua").toString()).toBe(
    '---@meta fire.rules.burn\n---@diagnostic disable\nreturn require("fire.rules.fuel")',
  );
  expect(read("ember/.luarc.json").toString()).toBe("{}");
});

test("a new game needs no base, passes its tests, and is the game that --mod plays", () => {
  const { json, read } = workspace();
  expect(json("new", "--game", "my crypt")).toMatchObject({ status: 0, id: "my_crypt", problems: [] });
  expect(Object.keys(JSON.parse(read("my crypt/mod.json").toString()).dependencies)).toEqual(["layouts"]);
  expect(json("test", "my crypt")).toMatchObject({ status: 0, passed: 4, failed: 0 });
  const run = ["run", "--mod", "my crypt", "--seed", "2", "--turns", "1000"];
  expect(json(...run)).toMatchObject({ outcome: "won", hash: json(...run, "--game", "my_crypt").hash });
});

test("new starts from a named template, and lists them in its help", () => {
  const { json, read, tallow } = workspace();
  expect(json("new", "bows", "--template", "archer")).toMatchObject({ status: 0, problems: [] });
  expect(read("bows/init.lua").toString()).toBe('require("monsters.archer")\n');
  expect(tallow("new", "--help").stdout).toMatch(/^ {2}summoner +Calls minions/m);
});

test.each([
  [["--template", "archre"], 'Did you mean "archer"?'],
  [["--template", "../x"], "There are monster, "],
  [["--template", "boss", "--game"], "Give one of them."],
])("new writes nothing for %j", (options, advice) => {
  const { tallow, path } = workspace();
  expect(tallow("new", "bows", ...options)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
  expect(existsSync(path("bows"))).toBe(false);
});
