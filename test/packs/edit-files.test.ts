import { expect, test } from "vitest";
import { base, load, mod, needs, tiny } from "../support/mods.ts";

const withFile = (lines: string[], init = "") =>
  load(base(mod("m", { "monsters/a.txt": lines.join("\n"), "init.lua": init }, needs("base"))));

test("base's edit lines fill a monster's fields", () => {
  const { problems, fields } = withFile([
    "N: 9 : Mire Newt : Mire Newts",
    "L: 3 : Rare : No",
    "E: Wilderness : Animal : Yes",
    "G: n : $0080FF",
    "I: 1.5 : 10 : 12 : 14",
    "V: 50",
    "B: HIT : BITE : 1d4",
    "B: SHOOT : FIRE : 2d3",
    "F: evil | Resist Fire",
    "F: DOOR_OPEN",
    "M: HEAL",
    'D: "Damp."',
    'D: "Sullen."',
    "X: sight = 3",
  ]);
  expect(problems).toEqual([]);
  expect(fields("monster", "m:mire_newt")).toMatchObject({
    name: "Mire Newt",
    plural: "Mire Newts",
    level: 3,
    frequency: 0.4,
    ecology: "base:wilderlands",
    type: "animal",
    picks_up: true,
    glyph: "n",
    colour: "#ff8000",
    max_hp: 15,
    armour: 10,
    evasion: 12,
    speed: 14,
    starts_asleep: true,
    blows: [
      { method: "hit", effect: "base:BITE", dice: "1d4" },
      { method: "shoot", effect: "base:FIRE", dice: "2d3" },
    ],
    flags: ["base:ALIGNMENT_EVIL", "base:RESIST_FIRE", "base:DOOR_OPEN"],
    spells: ["base:HEAL"],
    description: "Damp. Sullen.",
    sight: 3,
  });
});

test("health is rounded to a whole number after it is multiplied", () => {
  const { problems, fields } = withFile(["N: 1 : Newt : Newts", "G: n : #fff", "I: 1.25 : 0 : 8 : 10"]);
  expect(problems).toEqual([]);
  expect(fields("monster", "m:newt")).toMatchObject({ max_hp: 13 });
});

test("a bad record costs only itself, and an unknown flag only a warning", () => {
  const { loaded, problems, fields } = withFile([
    "N: 1 : Newt : Newts",
    "G: n : puce",
    "N: 2 : Toad : Toads",
    "G: t : #fff",
    "F: POISONOS",
  ]);
  expect(loaded).toContain("m");
  expect([fields("monster", "m:newt"), fields("monster", "m:toad")?.["glyph"]]).toEqual([undefined, "t"]);
  expect(problems).toEqual([
    expect.stringMatching(/^m\/monsters\/a.txt:2: "colour" in monster "newt" must be a colour/),
    'm/monsters/a.txt:5: unknown flag "POISONOS" is ignored. Did you mean "POISONOUS"?',
  ]);
});

test("a mod can add a line of its own", () => {
  const { fields } = withFile(
    ["N: 1 : Newt : Newts", "G: n : #fff", "Q: 4"],
    `define.edit_line("Q", { columns = { "sight" } })`,
  );
  expect(fields("monster", "m:newt")).toMatchObject({ sight: 4 });
});

test("an edit file in a game with no edit lines says what to add", () => {
  const { problems } = load(tiny(mod("m", { "monsters/a.txt": "N: 1 : Newt : Newts" })));
  expect(problems).toEqual([expect.stringContaining("no mod says what the lines of an edit file mean")]);
});
