import { expect, test } from "vitest";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { lines, load, mod, needs, tiny } from "../support/mods.ts";

const TYPES = `---@class lib.Nest: Cell
---@field eggs table<string, integer> By colour.
---@field others? lib.Nest[]
---@field private secret string

---@alias lib.Ground
---| "wet" # Or nearly.
---| "dry"
---@alias lib.Loop lib.Loop|lib.Loop
---@class lib.Guard: Entity`;

/** What each call from a test of "m" says, with "" for one that goes through. `rat` is an entity. */
function said(module: string, ...calls: string[]): string[] {
  const script = calls.map((call) => `print(select(2, pcall(function() ${call} end)) or "")`).join("\n");
  const files = {
    "tests/it.lua": `local lib = require("lib:ai.lib") test("it", function() local rat = scenario("@r", { r = "rat" }):get("r") ${script} end)`,
  };
  const lib = mod("lib", { "ai/lib.lua": module, "types.lua": `${TYPES}\nreturn {}` }, { modules: ["ai.lib"] });
  const { report, results } = runModTests(tiny(lib, mod("m", files, needs("lib"))), ["m"]);
  expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
  return report.console.map(({ text }) => text.replace(/^m\/tests\/it\.lua:\d+: /, ""));
}

const taking = (type: string) => `local M = {}\n---@param x ${type}\nfunction M.f(x) end\nreturn M`;
const X = 'argument "x" of lib.f';

test.each([
  ["string", ['""'], "5", `${X} must be a string, not 5.`],
  ["number", ["1", "0.5", "math.huge", "1 << 62"], '"5"', `${X} must be a number, not "5".`],
  ["integer In steps.", ["1", "2.0", "math.maxinteger"], "2.5", `${X} must be a whole number, not 2.5.`],
  ["boolean", ["true", "false"], "", `${X} is missing: it must be true or false.`],
  ["table", ["{}", "_G"], "rat", `${X} must be a table, not the Entity given.`],
  ["string?", ["", "nil", "false", '"a"'], "true", `${X} must be a string, not true.`],
  ["string | nil", ["", '"a"'], "print", `${X} must be a string, not a function.`],
  ['"hit"|"shoot"', ['"hit"'], '"shot"', `${X} must be one of "hit", "shoot", not "shot". Did you mean "shoot"?`],
  ["1|-2", ["1", "-2", "1.0"], "3", `${X} must be 1 or -2, not 3.`],
  ["Entity", ["rat"], "{ x = 2, y = 2 }", `${X} must be an Entity, not a table with the key "x".`],
  ["Level", ["rat.location"], "rat.def", `${X} must be a Level, not the Definition given.`],
  ["string|Definition", ['"rat"', "rat.def"], "rat", `${X} must be a string or a Definition, not the Entity given.`],
  [
    "Entity|Cell",
    ["rat", "{ x = 1, y = 1, z = 1 }"],
    '"here"',
    `${X} must be an Entity or a table of { x, y }, not "here".`,
  ],
  ["Entity|Cell", [], "{ x = 1 }", `"y" in ${X} is missing: it must be a whole number from -100000 to 100000.`],
  ["Harm", ["{}", "{ source = rat }"], "{ source = 1 }", `"source" in ${X} must be an Entity, not 1.`],
  ["Entity[]", ["{}", "table.pack()", "{ rat, n = 1 }"], "{ rat, 2 }", `"[2]" in ${X} must be an Entity, not 2.`],
  ["(string|integer)[][]", ['{ { 1, "a" } }'], "{ a = 1 }", `${X} must be a list, not a table with the key "a".`],
  ["table<string, integer>", ["{ a = 1 }"], '{ a = "1" }', `"a" in ${X} must be a whole number, not "1".`],
  ["{ [string]: boolean }", ["{ a = true }"], "{ a = 1 }", `"a" in ${X} must be true or false, not 1.`],
  [
    "{ a: integer, b?: string }",
    ["{ a = 1 }", "setmetatable({}, {})"],
    "{ a = 1, b = 2 }",
    `"b" in ${X} must be a string, not 2.`,
  ],
  [
    "fun(a: integer): boolean",
    ["print", "setmetatable({}, { __call = print })"],
    "{}",
    `${X} must be a function, not a list.`,
  ],
  ["function", [], "coroutine.create(print)", `${X} must be a function, not the coroutine given.`],
  ["lib.Ground", ['"wet"', '"dry"'], "1", `${X} must be one of "wet", "dry", not 1.`],
  ["lib.Ground|Entity", ['"wet"', "rat"], "1", `${X} must be one of "wet", "dry" or an Entity, not 1.`],
  ["lib.Guard", ["rat"], "1", `${X} must be an Entity, not 1.`],
  [
    "lib.Nest",
    ["{ x = 1, y = 1, eggs = {} }"],
    "{ eggs = {}, others = { { eggs = { red = 0.5 } } } }",
    `"others[1].eggs.red" in ${X} must be a whole number, not 0.5.`,
  ],
  ["lib.Nest", [], "{ eggs = {} }", `"x" in ${X} is missing: it must be a whole number from -100000 to 100000.`],
])("%s takes %j, and refuses %s", (type, good, bad, message) => {
  const calls = [...good, bad].map((argument) => `lib.f(${argument})`);
  expect(said(taking(type), ...calls)).toEqual([...good.map(() => ""), message]);
});

test.each(["any", "Entiy", "{ broken", "lib.Loop", "T\n---@generic T", "string\n---@overload fun(x: integer)"])(
  "%j takes anything",
  (type) => expect(said(taking(type), "lib.f()", "lib.f(rat)")).toEqual(["", ""]),
);

test("a table that holds itself, or a very long list, is checked only so far", () => {
  const nest = "local nest = { x = 1, y = 1, eggs = {} } nest.others = { nest, nest } lib.f(nest)";
  expect(said(taking("lib.Nest"), nest)).toEqual([""]);
  const long = "local all = {} for n = 1, 9999 do all[n] = n end for n = 1, 9999 do lib.f(all) end";
  expect(said(taking("integer[]"), long)).toEqual([""]);
});

test("arguments arrive untouched, further ones too, and a function keeps its identity", () => {
  const module = `local M = {}
    ---@param x { a?: integer }
    ---@param y integer
    ---@param ... string
    function M.f(x, y, ...) return x, math.type(y), select("#", ...) end
    function M.own() return M.f end
    return M`;
  const same = 'local t = {} local x, y, n = lib.f(t, 2.0, "a", "b") assert(x == t and y == "float" and n == 2)';
  expect(said(module, same, "assert(lib.own() == lib.f)", 'lib.f({}, 1, "a", 2)')).toEqual([
    "",
    "",
    "argument 4 of lib.f must be a string, not 2.",
  ]);
});

test.each([
  ["local M = {}\n@\nM.f = function(x) end\nreturn M", "lib.f"],
  ["@\nlocal function g(x) end\nreturn { f = g }", "lib.f"],
  ["local M = {\n@\nf = function(x) end }\nM.__index = M\nreturn setmetatable(M, {})", "lib.f"],
  ["local M = { deep = {} }\nlocal function other() end\n@\nfunction M.deep.f(x) end\nreturn M", "lib.deep.f"],
  ["@\nreturn function(x) return function() end end", "lib"],
])("a function is found in %j", (module, name) => {
  const source = module.replace("@", "---@param x string").replaceAll("\n", "\r\n");
  expect(said(source, `${name}(1)`)).toEqual([`argument "x" of ${name} must be a string, not 1.`]);
});

test("a colon for a dot is named as the mistake, and so is a dot for a colon", () => {
  const module = `local M = {}
    ---@param x Entity
    function M.f(x) end
    ---@param a table
    ---@param b table
    function M.tables(a, b) end
    function M.none() end
    ---@param n integer
    function M:method(n) end
    ---@param self table
    ---@param n integer
    function M.new(self, n) end
    return M`;
  const calls = ["lib:f(rat)", "lib:tables({}, {})", "lib.method(1)", 'lib:method("1")', 'lib:new("1")'];
  expect(said(module, ...calls, "lib:none() lib:method(1) lib:new(1) lib.tables(lib, {})")).toEqual([
    "lib.f is no method. Call it with a dot, as in lib.f(...).",
    "lib.tables is no method. Call it with a dot, as in lib.tables(...).",
    "method is a method. Call it with a colon, as in it:method(...).",
    'argument "n" of lib:method must be a whole number, not "1".',
    'argument "n" of lib.new must be a whole number, not "1".',
    "",
  ]);
});

test("every way to write a call is checked, also after many good ones", () => {
  const calls = [
    "return lib.f(1)",
    "error(select(2, pcall(lib.f, 1)), 0)",
    "error(select(2, xpcall(lib.f, tostring, 1)), 0)",
    "lib.f(table.unpack({ 1 }))",
    'for n = 1, 99 do lib.f(n < 99 and "a" or 1) end',
    'error(select(2, pcall(load("local f = ... f(1)"), lib.f)):match("argument.*"), 0)',
  ];
  expect(said(taking("string"), ...calls)).toEqual(calls.map(() => `${X} must be a string, not 1.`));
});

test("only a listed module is checked, though sandboxes share its compiled code, and never for its own mod", () => {
  const files = { "init.lua": 'require("f").f(1)', "f.lua": taking("string") };
  const problems = (modules: string[]) =>
    load(tiny(mod("lib", files, { modules }), mod("m", '\nrequire("lib:f").f(1)', needs("lib")))).problems;
  const error = 'm/init.lua:2: argument "x" of f.f must be a string, not 1.';
  expect([problems([]), problems(["f"]), problems([])]).toEqual([[], [error], []]);
});
