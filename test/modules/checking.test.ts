import { expect, test } from "vitest";
import { checked } from "../check/checking.ts";
import { load, mod, needs, tiny } from "../support/mods.ts";

const offering = (source: string) => mod("lib", { "nests.lua": source }, { modules: ["nests"] });

test("an entry of modules that names no module is a warning on its line, and the mod loads", () => {
  const manifest = '{ "id": "lib", "version": "1.0.0", "modules": [\n"ai/nests",\n"ai.nest",\n5,\n"lib:elsewhere"] }';
  const { problems, loaded } = load(tiny(mod("lib", { "mod.json": manifest, "ai/nests.lua": "return {}" })));
  expect(loaded).toContain("lib");
  expect(problems).toEqual([
    'lib/mod.json:4: "modules" must be a list of names in double quotes, such as ["combat", "ai.hoard"].',
    'lib/mod.json:3: "ai.nest" in "modules" is no module of this mod. Did you mean "ai.nests"?',
    'lib/mod.json:5: "lib:elsewhere" in "modules" is no module of this mod. Name it as require does, such as "ai.hoard" for ai/hoard.lua.',
  ]);
});

const STALE = `---@class lib.Nest: Cel
---@field eggs integr
---@alias lib.Ground "wet"|
local nests = {}
---@param guard Entiy
---@param nets lib.Nest
---@param size { w: integer
---@param depth
---@param rows ${"(".repeat(99)}
---@return Xyzzy
function nests.build(guard, nest, size, depth, rows) end
---@param own Whatever
local function private(own) end
return nests`;

test("each annotation of a public module that cannot be understood is a problem on its line", () => {
  expect(checked(tiny(offering(STALE)), "lib")).toEqual([
    'lib/nests.lua:1: @class lib.Nest: unknown type "Cel". Did you mean "Cell"?',
    'lib/nests.lua:2: @field of lib.Nest: unknown type "integr". Did you mean "integer"?',
    "lib/nests.lua:3: @alias lib.Ground: expected a type, such as string or Entity, but found nothing.",
    'lib/nests.lua:5: @param of nests.build: unknown type "Entiy". Did you mean "Entity"?',
    'lib/nests.lua:6: @param of nests.build: there is no parameter "nets". Did you mean "nest"?',
    'lib/nests.lua:7: @param of nests.build: expected "," or "}", but found nothing.',
    "lib/nests.lua:8: @param of nests.build: expected a type, such as string or Entity, but found nothing.",
    "lib/nests.lua:9: @param of nests.build: this type is nested more than 16 deep.",
    'lib/nests.lua:10: @return of nests.build: unknown type "Xyzzy". Describe it with ---@class or ---@alias.',
  ]);
  expect(checked(tiny(mod("lib", { "nests.lua": STALE })), "lib")).toEqual([]);
});

test("a misspelt member of a public module gets a suggestion, in code that has not run", () => {
  const lib = offering("local nests = { SIZES = {} }\nfunction nests.build() end\nreturn nests");
  const found = (code: string) =>
    checked(tiny(lib, mod("m", `local nests = require("lib:nests")\nfunction f() ${code} end`, needs("lib"))), "m");
  expect(found('nests.biuld() return require("lib:nests").SIZE')).toEqual([
    'm/init.lua:2: lib:nests has no "biuld". Did you mean "build"?',
    'm/init.lua:2: lib:nests has no "SIZE". Did you mean "SIZES"?',
  ]);
  expect(found("nests.build(nests.SIZES, nests.of_a_later_version)")).toEqual([]);
  expect(found("for _, nests in ipairs({}) do nests.built() end")).toEqual([]);
});
