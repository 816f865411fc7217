import { expect, test } from "vitest";
import { STANDARD_GLOBALS } from "../../src/lua/environment.ts";
import { load, tiny } from "../support/mods.ts";
import { found } from "./checking.ts";

const later = (body: string) => `local function later(...) ${body} end`;

test.each([
  ["local ringing\nif ringnig then end", '2: "ringnig" is not defined. Did you mean "ringing"?'],
  [later("mesage('a')"), 'Did you mean "message"?'],
  [later("return QUUX or 1"), "Nothing in the mod sets it"],
  [
    "local function first() second() end\nlocal function second() end",
    '1: "second" is not defined. This file has a local',
  ],
  ["do local inner = 1 end\nprint(inner)", "not in scope here"],
  [later("loadstring('')"), "The sandbox does not have it"],
  ["local function own(_ENV) return anything end\nprint(missing)", '2: "missing"'],
  ["for k, v in pairs({}) do _G[k] = v end local ringing print(ringnig)", 'Did you mean "ringing"?'],
  ["local t = {\nhp = 1,\n['hp'] = 2 }", '3: "hp" is also set on line 2'],
  ["local t = { [1] = 1, [1.0] = 2 }", "[1] is also set"],
])("%s is a warning", (init, problem) => expect(found(init)).toEqual([expect.stringContaining(problem)]));

test.each([
  "local setfenv = setfenv or function() end",
  "if jit then print(jit.version) end",
  'if _VERSION == "Lua 5.1" then setfenv(1, {}) end',
  "local loadstring, getfenv = loadstring, getfenv",
  'local band = type(bit32) == "table" and bit32.band',
  "Registry = Registry or {}",
  '_G.a = 1 _G["b"] = 2 rawset(_G, "c", 3) _ENV.d = 4 print(a, b, c, d)',
  "local G = _G or _ENV G.exported = 1 print(exported)",
  "for k, v in pairs(math) do _G[k] = v end print(floor, max)",
  "setmetatable(_G, { __index = math }) print(sqrt)",
  'load("made = 1")() print(made)',
  "local _ENV = { print = print } print(anything)",
  "print(state, settings, world, unpack, test)",
  "local t = { a = 1, b = { a = 2 }, [1] = 1, ['1'] = 2 }",
])("%s is none", (init) => expect(found(init)).toEqual([]));

test("a global may be set in any file, and files that have not run are read too", () => {
  const files = {
    "init.lua": 'require("setter") print(SHARED)',
    "setter.lua": "SHARED = 1",
    "late.lua": "return function()\n  return SHRED\nend",
    "tests/a.lua": 'test("a", function() asert(SHARED) end)',
    "tests/b.lua": "\nif then",
  };
  expect(found(files)).toEqual([
    'm/late.lua:2: "SHRED" is not defined. Did you mean "SHARED"?',
    'm/tests/a.lua:1: "asert" is not defined. Did you mean "assert"?',
    expect.stringMatching(/^m\/tests\/b.lua:2: .*near 'then'/),
  ]);
});

test("a file with a syntax error is reported once, and may set any name in it", () => {
  expect(found({ "init.lua": "SHARED = = 1", "late.lua": "return SHARED" })).toHaveLength(1);
});

test("the standard globals are the sandbox's", () => {
  const { printed, simulation } = load(tiny("for name in pairs(_G) do print(name) end"));
  const { functions, values, namespaces } = simulation.declarations();
  const api = [...functions, ...values, ...namespaces].map(({ name }) => name);
  expect(printed.filter((name) => !api.includes(name)).sort()).toEqual(STANDARD_GLOBALS.toSorted());
});

test.each([
  ["féerie", "féerie"],
  ["fe\u0301erie", "féerie"],
  ["ai.怪物", "ai/怪物"],
  ["my rules", "my rules"],
])("requiring %s runs that file, with no warning", (name, file) => {
  expect(found({ "init.lua": `require("${name}") assert(RAN)`, [`${file}.lua`]: "RAN = true" })).toEqual([]);
});

test("a global that only a test sets, or that is only added to, is not defined", () => {
  const files = {
    "init.lua": 'on("death", function() kills = kills + 1 total = (total or 0) + bonus end)',
    "tests/a.lua": 'bonus = 1 test("a", function() print(bonus) end)',
  };
  expect(found(files).map((line) => line.split(" is ")[0])).toEqual(['m/init.lua:1: "kills"', 'm/init.lua:1: "bonus"']);
});
