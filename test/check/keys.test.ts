import { expect, test } from "vitest";
import { Bindings } from "../../src/controls/bindings.ts";
import { base, bundled, Game, mod, needs, tiny } from "../support/mods.ts";
import { checked, found } from "./checking.ts";

const command = (id: string, ...keys: string[]) =>
  `define.command("${id}", { label = "${id}", keys = { ${keys.map((key) => JSON.stringify(key)).join()} }, run = print })\n`;
const builtIn = (id: string, key: string) =>
  `define.command("my_${id}", { label = "Mine", built_in = "${id}", keys = { "${key}" } })\n`;
const inBase = (init: string) => checked(base(mod("m", init, needs("base"))), "m");

test("of two commands on one key, the one that is said to win does", () => {
  const mods = tiny(mod("a", command("one", "W")), mod("b", `\n${command("two", "W")}`));
  expect(checked(mods, "a", "b")).toEqual([
    'b/init.lua:2: the key "W" is given to both "b:two" and "a:one" (a/init.lua:1), and "b:two" wins. Give one of them another key.',
  ]);
  expect(new Bindings(new Game(mods).frame.commands).inPlay("W")?.id).toBe("b:two");
});

test.each([
  [command("one", "W") + command("two", "V", "W"), /init.lua:2: .*"m:two" wins/],
  [command("grab", "g"), /^m.*"base:\w+" \(base\/.*"m:grab" wins/],
  ['patch.command("inventory", { keys = { "s" } })', /^m.*"base:inventory"/],
  [command("hide", "h"), /built-in "Move west", and "m:hide" wins.*built_in = "west"/],
  [command("sing", "S"), /built-in "Save and quit"/],
  [builtIn("look", "l"), /"Move east", and "m:my_look" wins/],
  [builtIn("look", "g"), /^m.*"m:my_look".*and "base:\w+" wins/],
  [builtIn("cancel", "Space"), /"Next target", and "m:my_cancel" wins/],
  [command("go", "return"), /no key is named "return".*"Enter", which "base:\w+" wants too/],
  [command("go", "Shift+g"), /written "G", which "base:\w+" wants too/],
  [command("go", "Up"), /written "ArrowUp", which the built-in "Move north" wants too/],
  [command("a", " ") + command("b", "Space"), /named " ".*"Space", which "m:b" wants too/],
  [command("go", "Ctrl+q"), /no key is named "Ctrl\+q"/],
])("%s is reported", (init, problem) => expect(inBase(init)).toEqual([expect.stringMatching(problem)]));

test.each([
  command("small", "w") + command("large", "W"),
  command("twice", "W", "W"),
  command("jump", "Space"),
  command("accent", "é", "Delete"),
  builtIn("cancel", "c"),
  builtIn("look", "x"),
  builtIn("look", "L") + command("cross", "x"),
  `patch.command("inventory", { keys = { "I" } }) ${command("invoke", "i")}`,
])("%s is no clash", (init) => expect(inBase(init)).toEqual([]));

test("a game without a map has no use for the direction keys", () => {
  const mods = [...bundled("layouts", "void"), mod("m", command("hail", "h"), needs("void"))];
  expect(checked({ mods }, "m")).toEqual([]);
  expect(found(command("hail", "h"))).toHaveLength(1);
});

test("add-ons of different games may share a key", () => {
  const mods = [
    ...base(mod("a", command("one", "W"), needs("base"))).mods,
    ...tiny(mod("b", command("two", "W"))).mods,
  ];
  expect(checked({ mods }, "a", "b")).toEqual([]);
});

test("two commands that move one built-in function are reported", () => {
  const init = `define.command("a", { label = "A", keys = { "L" }, built_in = "look" })
    define.command("b", { label = "B", keys = { "K" }, built_in = "look" })`;
  expect(found(init)).toEqual([expect.stringMatching(/^m\/init.lua:1: "m:a" and "m:b" both have built_in = "look"/)]);
});
