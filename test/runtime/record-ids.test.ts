import { expect, test } from "vitest";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { Game, lines, mod, tiny } from "../support/mods.ts";

/** A mod with these records. A new game has one monster, `id`, and each turn prints what has become of it. */
function zoo(records: readonly string[], id = "monster_2", more = "") {
  const init = `${more}
    define.edit_line("N", { columns = { "number", "name", "plural" } })
    declare.field("monster", "number", { type = "integer" })
    on("start", function() state.pet = world:spawn("${id}") state.kind = state.pet.def end)
    on("turn", function()
      local pet = state.pet
      if pet.kind == "placeholder" then print("placeholder") else print(pet.name, pet.max_hp, pet.def == state.kind) end
    end)`;
  return tiny(mod("m", { "init.lua": init, "monsters/zoo.txt": records.join("\n") }));
}

const record = (number: number, name: string, hp: number, more = "") =>
  `N: ${number} : ${name}\nX: glyph = "z"\nX: max_hp = ${hp}\n${more}`;
const wolf = (number: number, hp = 10, more = "") => record(number, "Волк", hp, more);
const dragon = (number: number) => record(number, "Дракон", 99);
const goblin = (number: number, hp: number, more = "") => record(number, "Goblin", hp, more);
const [SLOW, FAST] = ["X: speed = 5", "X: speed = 20"];

test.each([
  ["a record is put above it", [wolf(2)], "monster_2", [dragon(2), wolf(3)], "Волк 10"],
  ["it is renumbered and edited", [wolf(2)], "monster_2", [dragon(2), wolf(3, 11)], "Волк 11"],
  ["two swap their numbers", [wolf(2), dragon(3)], "monster_2", [dragon(2), wolf(3)], "Волк 10"],
  ["it gains an id of its own", [wolf(2)], "monster_2", [dragon(2), wolf(3, 10, 'X: id = "wolf"')], "Волк 10"],
  ["only its name changes", [wolf(2)], "monster_2", [record(2, "Волчок", 10)], "Волчок 10"],
  [
    "its id is the digit of its name",
    [record(1, "Волк 2", 10)],
    "2",
    [record(5, "Лис 2", 4), record(1, "Волк 2", 10)],
    "Волк 2 10",
  ],
  ["a namesake is put above it", [goblin(1, 5)], "goblin", [goblin(1, 50), goblin(2, 5)], "Goblin 5"],
  ["its earlier namesake goes", [goblin(1, 5), goblin(2, 6)], "goblin_2", [goblin(2, 6)], "Goblin 6"],
  [
    "namesakes are swapped and edited",
    [goblin(1, 5, SLOW), goblin(2, 6, FAST)],
    "goblin",
    [goblin(1, 60, FAST), goblin(2, 50, SLOW)],
    "Goblin 50",
  ],
])("a saved monster stays with its record when %s", (_, before, id, after, expected) => {
  const game = new Game(zoo(after), new Game(zoo(before, id)).save);
  expect(new Game(game.mods, game.save).hash).toBe(game.hash);
  expect(game.wait().printed).toEqual([`${expected} true`]);
  expect(new Game(zoo(before, id), "1", true).reload(zoo(after)).wait().printed).toEqual([`${expected} true`]);
});

test("a shift is reported on the record's line", () => {
  expect(new Game(zoo([wolf(2)])).reload(zoo([dragon(2), wolf(3)])).problems).toEqual([
    expect.stringContaining('m/monsters/zoo.txt:5: ids of records have changed: "Волк" from monster_2 to monster_3.'),
  ]);
});

function refusal(save: Uint8Array, after: readonly string[]) {
  const { report, frame } = createSimulation().restore(zoo(after), save);
  expect(frame).toBeUndefined();
  return lines(report.problems.filter(({ severity }) => severity === "error"));
}

test("the move stops when another record has its id, or its namesakes cannot be told apart", () => {
  expect(refusal(new Game(zoo([wolf(2)])).save, [dragon(2)])).toEqual([
    expect.stringMatching(/^m\/monsters\/zoo.txt:1: .*"Волк".* now belongs to "Дракон".*X: id = "monster_2"/),
  ]);
  expect(refusal(new Game(zoo([goblin(1, 5)], "goblin")).save, [goblin(1, 6), goblin(2, 7)])).toEqual([
    expect.stringContaining("nothing tells which record of that name"),
  ]);
});

test("a record that is left out for an error has not become a copy of itself", () => {
  expect(refusal(new Game(zoo([wolf(2)])).save, [record(2, "Дракон", 10), wolf(2)])).toContainEqual(
    expect.stringContaining('now belongs to "Дракон"'),
  );
});

test("a record that the save has no monster of may be replaced freely", () => {
  const game = new Game(zoo([wolf(2), dragon(3)])).reload(zoo([wolf(2), record(3, "Лис", 4)]));
  expect([game.wait().printed, game.problems]).toEqual([["Волк 10 true"], []]);
});

test("the author's word settles it, on an X line or in a migration", () => {
  const { save } = new Game(zoo([wolf(2)]));
  const printed = (after: string[], more = "") => new Game(zoo(after, "", more), save).wait().printed;
  const rename = (to: string) => `define.migration("a", { renames = { monster = { monster_2 = "${to}" } } })`;
  expect(printed([`${dragon(7)}X: id = "monster_2"`])).toEqual(["Дракон 99 true"]);
  expect(printed([dragon(2)], rename("monster_2"))).toEqual(["Дракон 99 true"]);
  expect(printed([dragon(2), wolf(3)], rename("monster_3"))).toEqual(["Волк 10 true"]);
});

test("a monster whose record went in an earlier move becomes no other, and waits for its own", () => {
  const gone = new Game(zoo([dragon(9)]), new Game(zoo([wolf(2)])).save).wait();
  expect([gone.printed, new Game(gone.mods, gone.save).hash]).toEqual([["placeholder"], gone.hash]);
  expect(refusal(gone.save, [dragon(2)])).toEqual([expect.stringContaining('now belongs to "Дракон"')]);
  expect(new Game(zoo([dragon(2), wolf(3)]), gone.save).wait().printed).toEqual(["Волк 10 true"]);
});

test("it does not become a namesake that was there all along", () => {
  const chief = goblin(2, 50, 'X: id = "chief"');
  const game = new Game(zoo([chief]), new Game(zoo([goblin(1, 5), chief], "goblin")).save);
  expect(game.wait().printed).toEqual(["placeholder"]);
});

test("it follows its record when its mod leaves, and comes back renumbered", () => {
  const without = new Game(tiny(), new Game(zoo([wolf(2)])).save);
  expect(new Game(zoo([dragon(2), wolf(3)]), without.save).wait().printed).toEqual(["Волк 10 true"]);
});
