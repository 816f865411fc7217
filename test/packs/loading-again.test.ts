import { expect, test } from "vitest";
import { Game, load, mod, tiny } from "../support/mods.ts";

const RECORD = `N: 1 : Imp\nG: i : 2\nF: QUICK\nX: behaviours = { "hop" }\n`;
const LUA = `
  declare.field("monster", "number", { type = "integer" })
  declare.field("monster", "spite", { type = "integer", max = 50 })
  define.edit_line("N", { columns = { "number", "name" } })
  define.edit_line("G", { columns = { "glyph", { field = "spite", multiply = 10 } } })
  define.edit_line("F", { field = "flags" })
  define.flag("SWIFT", { aliases = { "QUICK" } })
  define.behaviour("hop", { params = { far = { type = "integer", default = 1 } } })`;

function imp(lua: string, record = RECORD) {
  const { fields, problems } = load(tiny(mod("m", { "init.lua": lua, "monsters/imp.txt": record })));
  return { ...fields("monster", "m:imp"), problems: problems.join("\n") };
}

test.each([
  ["a line's meaning", "multiply = 10", "multiply = 3", { spite: 6 }],
  ["a field's limit", "max = 50", "max = 5", { problems: expect.stringContaining("imp.txt:2") }],
  ["a name", '"SWIFT"', '"FLEET"', { flags: ["m:FLEET"] }],
  ["an alias", '"QUICK"', '"RAPID"', { flags: [], problems: expect.stringContaining('unknown flag "QUICK"') }],
  ["a param's default", "default = 1", "default = 4", { behaviours: [{ id: "m:hop", params: { far: 4 } }] }],
  ["a behaviour's id", '"hop"', '"skip"', { problems: expect.stringContaining('unknown behaviour "hop"') }],
])("an unchanged data file follows a change to %s, on every load", (_, old, edited, expected) => {
  expect(imp(LUA)).toMatchObject({ spite: 20, flags: ["m:SWIFT"], problems: "" });
  expect(imp(LUA.replace(old, edited))).toMatchObject(expected);
  expect(imp(LUA.replace(old, edited))).toMatchObject(expected);
});

test("a data file that changes is read again, even if its length is the same", () => {
  expect(imp(LUA)).toMatchObject({ spite: 20 });
  expect(imp(LUA, RECORD.replace("i : 2", "i : 3"))).toMatchObject({ spite: 30 });
});

test("a function that a record takes by default is that of the latest load", () => {
  const withDefault = (text: string) => `${LUA}
    patch.behaviour("hop", { params = { say = { type = "function", default = function() print("${text}") end } } })
    on("start", function() defs.get("monster", "imp").behaviours[1].params.say() end)`;
  for (const text of ["one", "two"]) {
    const mods = tiny(mod("m", { "init.lua": withDefault(text), "monsters/imp.txt": RECORD }));
    expect(new Game(mods).printed).toEqual([text]);
  }
});
