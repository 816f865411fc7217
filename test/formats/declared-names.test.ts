import { expect, test } from "vitest";
import { declaredNames } from "../../src/formats/lua/declared-names.ts";

test("finds names however the call is laid out, and none in comments or strings", () => {
  const source = `
    define.monster("rat", {})
    local crypt = define.recipe( -- the first
      'crypt', {})
    define . branch [[deep]]
    declare.kind("spell", {})
    declare.field("monster", "mana", t.integer())
    declare.defaults("monster", {})
    define.item(prefix .. "_ring", {})
    define.terrain("open_" .. id, {})
    -- define.monster("old", {})
    --[[
    define.recipe("older", {})
    ]]
    print('define.monster("quoted")')
    define.layout("half`;
  expect(declaredNames(source)).toEqual([
    { callee: "define.monster", name: "rat" },
    { callee: "define.recipe", name: "crypt" },
    { callee: "define.branch", name: "deep" },
    { callee: "declare.kind", name: "spell" },
    { callee: "declare.field", name: "mana" },
    { callee: "define.layout", name: "half" },
  ]);
});
