import { strToU8, zipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { modFiles, workspace } from "../support/command.ts";

const ids = (mods: { id: string }[]) => mods.map(({ id }) => id);

test("bundled dependencies load by themselves, ahead of the mod", () => {
  const result = workspace(modFiles("ember", "", { dependencies: { base: "*" } })).json("check", "ember");
  expect(result).toMatchObject({ status: 0, problems: [] });
  expect(ids(result.mods)).toEqual(["layouts", "base", "ember"]);
  expect(result.mods[2]).toEqual({ id: "ember", version: "1.0.0" });
});

test("a path wins over a bundled mod of the same name", () => {
  expect(workspace(modFiles("base", "", { version: "7.0.0" })).json("check", "base").mods).toEqual([
    { id: "base", version: "7.0.0" },
  ]);
});

test("a problem names its mod in JSON, and its path on disk in text", () => {
  const { tallow, json } = workspace({
    "work/v2/mod.json": '{ "id": "ember", "version": "1.0.0" }',
    "work/v2/init.lua": '\nerror("too hot")',
  });
  expect(tallow("check", "work")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^work\/v2\/init\.lua:2: .*too hot/),
  });
  expect(json("check", "work")).toMatchObject({
    status: 1,
    mods: [],
    problems: [{ severity: "error", mod: "ember", file: "init.lua", line: 2 }],
  });
});

test("a warning is marked as one, and is no failure", () => {
  expect(workspace(modFiles("ember", "", { titel: "Ember" })).tallow("check", "ember")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^ember\/mod\.json:1: warning: .*"title"/),
  });
});

test("a zip loads like a folder, and a cut one fails alone", () => {
  const zip = zipSync({ "ember-main/mod.json": strToU8('{ "id": "ember", "version": "1.0.0" }') });
  const result = workspace({ "good.zip": zip, "cut.zip": zip.slice(0, 40) }).json("check", "good.zip", "cut.zip");
  expect(result).toMatchObject({ status: 1, mods: [{ id: "ember" }], problems: [{ file: "cut.zip" }] });
});

test("a link is followed within the mod, and never out of it or in a circle", () => {
  const { path, tallow } = workspace({
    ...modFiles("ember", 'print(require("alias")) print((pcall(require, "outside")))'),
    "ember/real.lua": 'return "linked"',
    "private.lua": "return 1",
  });
  symlinkSync("real.lua", path("ember/alias.lua"));
  symlinkSync("../private.lua", path("ember/outside.lua"));
  symlinkSync(".", path("ember/circle"));
  symlinkSync("ember", path("shortcut"));
  const { status, stderr } = tallow("check", "shortcut");
  expect(status).toBe(0);
  expect(stderr).toMatch(/\] linked\n.*\] false\n/);
  expect(stderr).toContain('"outside.lua" is a link');
  expect(stderr).toContain('"circle" is a link');
});

test("junk, pipes and a huge picture that nothing names are passed over, and a huge file is refused", () => {
  const { path, write, json } = workspace({ ...modFiles("ember", ""), "ember/.git/pack": "" });
  truncateSync(path("ember/.git/pack"), 3e9);
  expect(spawnSync("mkfifo", [path("ember/pipe.lua")]).status).toBe(0);
  expect(json("check", "ember")).toMatchObject({ status: 0, problems: [] });
  write("ember/poster.png", "");
  truncateSync(path("ember/poster.png"), 3e9);
  expect(json("check", "ember")).toMatchObject({ status: 0, problems: [] });
  write("ember/poster.lua", "");
  truncateSync(path("ember/poster.lua"), 3e9);
  expect(json("check", "ember")).toMatchObject({
    status: 1,
    problems: [{ message: expect.stringContaining('"poster.lua" is too large') }],
  });
});

test("list gives the resolved fields of base, or of the mods given", () => {
  const init = 'define.monster("ash", { extends = "base:kobold", name = "Ash Kobold" })';
  const { json } = workspace(modFiles("ember", init, { dependencies: { base: "*" } }));
  const plain = json("list", "monster").definitions;
  const withMod = json("list", "monster", "--mod", "ember").definitions;
  expect(ids(withMod).sort()).toEqual([...ids(plain), "ember:ash"].sort());
  expect(withMod).toContainEqual(expect.objectContaining({ id: "ember:ash", name: "Ash Kobold", glyph: "k" }));
});

test("test runs only the tests of the mods given, and a failure has its line", () => {
  const { json } = workspace({
    ...modFiles("ember", "", { dependencies: { base: "*" } }),
    "ember/tests/heat.lua": 'test("holds", function() assert(true) end)\ntest("breaks", function() assert(false) end)',
  });
  expect(json("test", "ember")).toMatchObject({
    status: 1,
    passed: 1,
    failed: 1,
    problems: [{ mod: "ember", file: "tests/heat.lua", line: 2 }],
  });
});

test("testing a mod that does not load is a failure", () => {
  expect(workspace(modFiles("ember", "end")).json("test", "ember")).toMatchObject({ status: 1, passed: 0 });
});

test("misplaced files are found in a folder and in a zip, though neither carries them", () => {
  const files = {
    "ember/mod.json": '{ "id": "ember", "version": "1.0.0" }',
    "ember/init.lua.txt": "",
    "ember/marsh.txt": "N: 1 : Bog Lurcher\nG: l : #406020",
    "ember/notes.txt": "More rats.",
    "ember/test/a.lua": 'test("a", function() end)',
    "ash/mod.json.txt": "{}",
  };
  const entries = Object.entries(files);
  const { json } = workspace({
    ...Object.fromEntries(entries.map(([path, text]) => [`work/${path}`, text])),
    "work.zip": zipSync(Object.fromEntries(entries.map(([path, text]) => [path, strToU8(text)]))),
  });
  for (const [command, name] of [
    ["check", "work"],
    ["check", "work.zip"],
    ["test", "work"],
  ]) {
    expect(json(command, name)).toMatchObject({
      status: 0,
      problems: [
        { file: name, message: expect.stringContaining('"ash/mod.json.txt" makes no mod') },
        ...["init.lua.txt", "marsh.txt", "test/a.lua"].map((file) => ({ severity: "warning", mod: "ember", file })),
      ],
    });
  }
});

test("a game that cannot start fails the check", () => {
  const init = 'on("start", function() error("cold") end)';
  expect(workspace(modFiles("ember", init, { dependencies: { base: "*" } })).json("check", "ember")).toMatchObject({
    status: 1,
    problems: [{ severity: "error", mod: "ember", message: "cold" }],
  });
});
