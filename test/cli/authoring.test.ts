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
