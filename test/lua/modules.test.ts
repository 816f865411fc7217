import { expect, test } from "vitest";
import { problem, World } from "./world.ts";

function load(files: Record<string, string>) {
  const world = new World();
  world.load(
    "dep",
    { "init.lua": "print('ran') return { name = 'dep' }", "rules/combat.lua": "return { secret = secret }" },
    { secret: 1 },
  );
  world.add("stranger", "return {}");
  return { world, result: world.load("m", files, {}, ["dep", "absent"]) };
}

test("dots and slashes name one module, which runs once", () => {
  const init =
    "return require('ai.hoard') == require('ai/hoard') and require('m:ai.hoard') == require('ai.hoard') and runs";
  expect(load({ "init.lua": init, "ai/hoard.lua": "runs = (runs or 0) + 1 return {}" }).result).toBe(1);
});

test("a folder's init.lua is its module, and a module is told its name", () => {
  const files = {
    "init.lua": "return require('lib')",
    "lib/init.lua": "return require(... .. '.part')",
    "lib/part.lua": "return table.concat({ ... }, ' ')",
  };
  expect(load(files).result).toBe("lib.part lib/part.lua");
});

test("package.loaded and package.preload work as in Lua", () => {
  const init = `package.preload.made = function(name) return name .. "!" end
    package.loaded.given = "given"
    assert(require("quiet") == true and require("own") == "set" and require("string") == string)
    assert(package.loaded.count == nil and require("count") == 1 and package.loaded.count == 1)
    package.loaded.count = nil
    return require("made") .. require("given") .. require("count")`;
  const files = {
    "init.lua": init,
    "quiet.lua": "",
    "own.lua": "package.loaded[...] = 'set'",
    "count.lua": "n = (n or 0) + 1 return n",
  };
  expect(load(files).result).toBe("made!given2");
});

test("a dependency's module runs in that mod's environment, and its init.lua does not run again", () => {
  const { world, result } = load({
    "init.lua": "return require('dep:init').name .. require('dep:rules.combat').secret",
  });
  expect(result).toBe("dep1");
  expect(world.printed).toEqual(["dep/init.lua:1 ran"]);
});

test.each([
  ["stranger:init", '"stranger" is no dependency of "m". Add it to "dependencies" in mod.json.'],
  ["absent:init", 'the mod "absent" is not loaded'],
  ["dep:_G", "module '_G' not found"],
  ["dep:rules.conbat", 'Did you mean "rules.combat"?'],
  ["ai.hoard", "It has AI/Hoard.lua, and letter case matters."],
  ["../dep/init", "not found"],
])("requiring %s is refused with a reason", (name, reason) => {
  const message = problem(load({ "init.lua": `\nrequire("${name}")`, "AI/Hoard.lua": "" }).result);
  expect(message).toContain(reason);
  expect(message).toMatch(/^m\/init.lua:2: /);
});

test("a cycle is reported as its path", () => {
  const { result } = load({ "init.lua": "require('a')", "a.lua": "require('b')", "b.lua": "require('a')" });
  expect(problem(result)).toMatch(/^m\/b.lua:1: modules require each other: m\/a.lua -> m\/b.lua -> m\/a.lua/);
});

test("a module that failed can be required again", () => {
  const files = {
    "init.lua": "assert(not pcall(require, 'a')) ready = true return require('a')",
    "a.lua": "return assert(ready)",
  };
  expect(load(files).result).toBe(true);
});

test("a syntax error is placed in the file that has it", () => {
  const { result } = load({ "init.lua": "require('é')", "é.lua": "\nlocal x = = 1" });
  expect(problem(result)).toBe("m/é.lua:2: unexpected symbol near '='");
});

test("a byte order mark, a shebang and CRLF leave the line numbers true", () => {
  expect(problem(load({ "init.lua": "\uFEFF#!/usr/bin/lua\r\n\r\nerror('here')" }).result)).toBe("m/init.lua:3: here");
});

test("a missing file is a failure", () => {
  expect(problem(load({ "Init.lua": "" }).result)).toBe(
    'm/init.lua:1: there is no file "init.lua". Did you mean "Init.lua"?',
  );
});

test("sandboxes that share compiled code share nothing else, and see an edit", () => {
  const counter = (step: number) => ({ "init.lua": `n = (n or 0) + ${step} return (function() return n end)()` });
  expect([1, 1, 2].map((step) => load(counter(step)).result)).toEqual([1, 1, 2]);
});
