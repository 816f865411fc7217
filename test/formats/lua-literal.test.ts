import { expect, test } from "vitest";
import { parseLuaLiteral } from "../../src/formats/lua/lua-literal.ts";

test.each<[string, unknown]>([
  ["true", true],
  ["- 2.5e1", -25],
  ["0xFF", 255],
  [".5 -- half", 0.5],
  ["'it\\'s -- text'", "it's -- text"],
  ['"a\\tb\\65\\x42\\u{20AC}\\xC3\\xA9\\z   c"', "a\tbAB€éc"],
  ["“curled”", "curled"],
  ['"he said “no”"', "he said “no”"],
  ["[==[a ]] b]==]", "a ]] b"],
  ["{}", []],
  ['{ "a"; --[[ gap ]] "b", }', ["a", "b"]],
  ["{ [[a]] }", ["a"]],
  ['{ range = 6, ["two words"] = { 1 } }', { range: 6, "two words": [1] }],
  ['{ { "hoard", range = 6 }, "melee" }', [{ 1: "hoard", range: 6 }, "melee"]],
])("%s is read as Lua reads it", (text, value) => {
  expect(parseLuaLiteral(text)).toEqual({ value });
});

test.each([
  ["", "found nothing"],
  ["rat", 'write "rat"'],
  ["nil", "Leave it out"],
  ["function() end", "init.lua"],
  ["1 + 2", "one plain value"],
  ["1d6", "expected a value"],
  ["1e999", "too large"],
  ['"open', "never closed"],
  ["{ 1, 2", "never closed"],
  ["{ 1 2 }", 'expected "," or "}"'],
  ["{ a = 1, a = 2 }", "given twice"],
  ['"C:\\mods"', "backslash"],
  ['"\\300"', "backslash"],
  ["{".repeat(100_000), "nested more than"],
  ["{[".repeat(100_000), "nested more than"],
])("a bad literal says what is wrong (%#)", (text, error) => {
  expect(parseLuaLiteral(text)).toEqual({ error: expect.stringContaining(error) });
});

test("__proto__ is a key like any other", () => {
  expect(JSON.stringify(parseLuaLiteral("{ __proto__ = { a = 1 } }"))).toBe('{"value":{"__proto__":{"a":1}}}');
});
