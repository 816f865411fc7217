import { expect, test } from "vitest";
import { dialectOf } from "../../src/formats/angband/dialects.ts";
import { decodeAs } from "../../src/formats/text/text.ts";
import { DIALECT_SAMPLES, dialectSample } from "../support/dialects.ts";
import { importedMonsters } from "../support/importing.ts";

function sampleOf(name: string, edit = (text: string) => text) {
  const { main, files, encoding } = dialectSample(name);
  const texts = Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, decodeAs(bytes, encoding)]));
  return importedMonsters(edit(texts[main]!), texts);
}

const SMALL = { glyph: "j", colour: "#008040", level: 1, max_hp: 10, speed: 10, evasion: 7, armour: 2, alertness: 30 };
const CLERK = { glyph: "p", colour: "#c08040", level: 2, max_hp: 40, speed: 20, evasion: 8, armour: 3, alertness: 10 };
const tagged = (...tags: string[]) => ({ tags: expect.arrayContaining(tags) });
const PUDDLER = ["gutter_puddler", { name: "Gutter puddler", ...tagged("xp=5") }] as const;
const LEECH = ["gutter_leech", { plural: "Gutter leeches", type: "animal", ...tagged("xp=5") }] as const;
const SOLO = [
  "solo_the_toll_clerk",
  { name: "Solo, the Toll Clerk", description: "He has a price for every stair." },
] as const;
const ESCORTED = { escorts: ["x:gutter_leech"], spell_frequency: 6 };
const SAMPLES = [
  ["angband-3.3", "angband-3.3", PUDDLER, ["toll_clerk", { glyph: "q", spell_frequency: 6 }]],
  ["angband-3.5", "angband-3.5", LEECH, ["borin_the_toll_clerk", { name: "Bórin the Toll Clerk", ...ESCORTED }]],
  ["angband-4.0", "angband-4.0", LEECH, ["toll_clerk", ESCORTED]],
  ["faangband-1", "faangband-1", PUDDLER, ["toll_clerk", { spell_frequency: 6 }]],
  ["eyangband", "eyangband", ["gutter_puddler", tagged("xp=5")], ["toll_clerk", tagged("xp=60")]],
  ["hellband", "hellband", PUDDLER, ["toll_clerk", tagged("blows_per_turn=2", "hp=8d10")]],
  ["hengband-euc-jp", "hengband", PUDDLER, SOLO],
  ["hengband-shift-jis", "hengband", PUDDLER, SOLO],
  [
    "narsil",
    "narsil",
    ["gutter_leech", { level: 2, speed: 5, evasion: 12, armour: 0, alertness: 10, blows: [{ dice: "1d6" }] }],
    ["toll_clerk", { level: 8, max_hp: 20, speed: 10, evasion: 16, armour: 5, alertness: 5, spell_frequency: 4 }],
  ],
  [
    "poschengband-7",
    "poschengband-7",
    ["gutter_puddler", { alertness: 0, type: "animal", flags: expect.arrayContaining(["base:RESIST_WATER"]) }],
    [
      "toll_clerk",
      {
        alertness: 0,
        blows: [{ dice: "2d5+1" }, { dice: "2d5+1" }],
        flags: expect.arrayContaining(["base:GENDER_MALE", "base:DOOR_OPEN", "base:DOOR_BASH"]),
        escorts: ["x:gutter_puddler"],
        spell_frequency: 7,
      },
    ],
  ],
] as const;

test.each(SAMPLES)(
  "the sample of %s gives its two monsters",
  async (name, format, [small, ofSmall], [clerk, ofClerk]) => {
    const result = await sampleOf(name);
    expect(result).toMatchObject({ format, imported: 2, problems: [] });
    expect(result.skipped[0]?.reason).toBe("it is the player's record.");
    expect(result.monster(small)).toMatchObject({ ...SMALL, ...ofSmall });
    expect(result.monster(clerk)).toMatchObject({ ...CLERK, ...ofClerk });
  },
);

test("every sample has its figures checked", () => {
  expect(SAMPLES.map(([name]) => name).toSorted()).toEqual(DIALECT_SAMPLES.map(({ name }) => name).toSorted());
});

test("a template gives its flags, less those that are taken off", async () => {
  const flags = async (name: string) => (await sampleOf(name)).monster("gutter_puddler")?.["flags"];
  expect(await flags("faangband-1")).toContain("base:IMMUNE_WATER");
  expect(await flags("angband-3.3")).not.toContain("base:IMMUNE_WATER");
});

test("a monster with no English keeps its own name and text, and its number is its id", async () => {
  const result = await sampleOf("hengband-euc-jp", (text) =>
    text
      .replace(/^(E:Gutter|D:\$Last).*\n/gm, "")
      .replace("雨が", "雨が\nD:")
      .replace("F:UNIQUE", "R:1:2d2\nF:UNIQUE"),
  );
  expect(result.problems).toEqual([]);
  expect(result.monster("monster_1")).toMatchObject({
    name: "どぶの水たまり",
    description: "先週の雨が動き出したものだ。",
  });
  expect(result.monster("solo_the_toll_clerk")).toMatchObject({ escorts: ["x:monster_1"] });
});

test("NarSil's bonus to hit is no damage, and a record with no health is a hallucination", async () => {
  const vision = "\nname:Pale lady\nbase:tallyman\ndepth:3\nrarity:0\nspeed:2\n";
  const result = await sampleOf("narsil", (text) => text.replace("BITE:HURT:3:1d6", "TOUCH:SLOW:3") + vision);
  expect(result).toMatchObject({ imported: 2, problems: [], skipped: [{}, { name: "Pale lady" }] });
  expect(result.monster("gutter_leech")).toMatchObject({ blows: [{ dice: "0" }] });
});

const NEWT = "N:4:Bog newt\nG:n:u\nI:120:30:10:40:15\nW:12:1:0:9\nB:BITE:HURT:2d4\n";
const NEWT_FIGURES = {
  glyph: "n",
  level: 3,
  max_hp: 30,
  speed: 20,
  armour: 5,
  alertness: 15,
  blows: [{ dice: "2d4" }],
};

test.each([
  ["N:0:Adventurer\nG:@:w\nI:110:1d1:0:0:0\nW:0:1:0:0\n", "Adventurer", "player"],
  ["N:0:Nobody\nG:p:w\n", "Nobody", "player"],
  ["N:1:()\nG:x:w\nI:110:1d1:0:0:0\nW:0:0:0:0\n", "Record 1", "empty slot"],
  ["N:1:\n", "Record 1", "empty slot"],
  ["N:1:Spare\nG:x:w\nI:0:0d0:0:0:0\nW:0:0:0:0\n", "Spare", "empty slot"],
  ["N:1:Old hermit\nG:p:w\nW:5:0:0:0\nF:UNIQUE\n", "Old hermit", "stub"],
])("placeholder %# is skipped, and is no problem", async (record, name, why) => {
  const skipped = [{ name, reason: expect.stringContaining(why) }];
  expect(await importedMonsters(record + NEWT)).toMatchObject({ imported: 1, problems: [], skipped });
});

test("a record 0 that is plainly a monster is one", async () => {
  expect(await importedMonsters(NEWT.replace("N:4", "N:0"))).toMatchObject({ imported: 1, skipped: [] });
});

test("of a repeated line the later counts, as in the games", async () => {
  const result = await importedMonsters(NEWT.replace("I:", "I:110:1:1:1:1\nI:"));
  expect(result).toMatchObject({ errors: [], skipped: [{ name: "Line 3, in Bog newt" }] });
  expect(result.monster("bog_newt")).toMatchObject(NEWT_FIGURES);
});

test("a record that has lost its opening line does not spoil the one before", async () => {
  const result = await importedMonsters(`${NEWT}#N:5:Eel\nG:e:g\nI:110:90:1:1:1\nW:50:1:0:0\nB:CRUSH:HURT:9d9\n`);
  expect(result).toMatchObject({ errors: [], skipped: [{ name: "The record after Bog newt" }] });
  expect(result.monster("bog_newt")).toMatchObject(NEWT_FIGURES);
});

test.each([
  [`${NEWT}Q:1:2\n`, "Q=1:2"],
  [`${NEWT}constructor:1\n`, "constructor=1"],
  [NEWT.replace(":15", ":15:7"), "I=120:30:10:40:15:7"],
  [NEWT.replace("n:u", "n:u:3"), "G=n:u:3"],
  [NEWT.replace("2d4", "2d4:50"), "blow=50"],
  [`${NEWT}B:?\n`, "blow=?"],
  [NEWT.replace(":15", ":15 (was 20)"), "I=120:30:10:40:15:(was 20)"],
])("unknown line or cell %# is a warning and a tag, and changes no figure", async (text, tag) => {
  const result = await importedMonsters(text);
  expect(result).toMatchObject({ errors: [], problems: [expect.stringContaining("kept as a tag")] });
  expect(result.monster("bog_newt")).toMatchObject({ ...NEWT_FIGURES, ...tagged(tag) });
});

test("a line that stops short is an error, since any of its cells may be the missing one", async () => {
  const result = await importedMonsters(NEWT + NEWT.replace("4:Bog", "5:Odd").replace(":10:", ":"));
  expect(result).toMatchObject({ imported: 1, skipped: [{ name: "Odd newt", reason: "its sleep is missing." }] });
});

test("tags that overflow their line do not cost the monster", async () => {
  const result = await importedMonsters(NEWT + `Q:${"x".repeat(90)}\n`.repeat(60));
  expect(result.problems).toContainEqual(expect.stringContaining("has room for only"));
  expect(result.monster("bog_newt")).toMatchObject(NEWT_FIGURES);
});

const named = (id: string, more = "") => `N:${id}\nI:DISPLAY(n):LVL(3):HP(20)${more}\n`;

test.each([":", "#", ",", "(", ")", "|"])("%s may be a glyph in a named cell", async (glyph) => {
  const result = await importedMonsters(named(`${glyph}.a:Newt`).replace("(n)", `(${glyph},L_RED)`));
  expect([result.problems, result.monster("newt")]).toMatchObject([[], { glyph, colour: "#ff4040", max_hp: 20 }]);
});

test("a glyph that cannot be read is a warning", async () => {
  const result = await importedMonsters(NEWT.replace("G:n", "G:newt"));
  expect([result.errors, result.problems.length, result.monster("bog_newt")]).toMatchObject([[], 1, { glyph: "?" }]);
});

test("what templates give counts towards the limit for each monster that gets it", async () => {
  const template = `T:t:T\n${`F:${"X".repeat(1900)}\nB:HIT:${"Y".repeat(1900)}\n`.repeat(90)}`;
  const result = await importedMonsters(template + named("n.a:t:Newt").repeat(60));
  expect([result.mod, result.errors]).toEqual([undefined, [expect.stringContaining("8 MB")]]);
});

test("a template may have a template, and come later, but not lead back to itself", async () => {
  const templates = "T:b:a:B\nI:SPEED(5)\nT:a:A\nI:SPEED(9):AC(80)\nT:c:d:C\nT:d:c:D\n";
  const result = await importedMonsters(named("n.1:b:Newt") + named("n.2:c:Eft") + templates);
  expect(result.monster("newt")).toMatchObject({ speed: 15, armour: 10 });
  expect(result.errors).toEqual([expect.stringMatching(/^m.txt:3: "Eft" .* circle/)]);
});

test("a file may be only includes, which may nest, and each is read once", async () => {
  const result = await importedMonsters("%:a.txt\n%:a.txt\n", {
    "a.txt": `${named("n.a:Newt")}%:b.txt\n`,
    "b.txt": `%:m.txt\n${named("n.b:Eft")}${named("n.c:Odd", ":AC(thick)")}`,
  });
  expect(result).toMatchObject({ format: "poschengband-7", imported: 2, skipped: [{ name: "Odd" }] });
  expect(result.errors).toEqual([expect.stringMatching(/^b.txt:5: .*"thick"/)]);
});

test.each(["../a.txt", "sub/a.txt", "sub\\a.txt", "/a.txt", "C:a.txt", "absent.txt"])(
  "%s is not included",
  async (name) => {
    const beside = name === "absent.txt" ? {} : { [name]: named("n.b:Eft") };
    const result = await importedMonsters(`${named("n.a:Newt")}%:${name}\n`, beside);
    expect(result).toMatchObject({ imported: 1, errors: [expect.stringMatching(/^m.txt:3: .* is not included/)] });
  },
);

test.each([
  [2, "\n".repeat(100_001), "200000 lines"],
  [3, `#${"x".repeat(3_000_000)}`, "8 MB"],
  [201, "", "200 others"],
])("%i included files count towards the limits together", async (count, text, limit) => {
  const names = Array.from({ length: count }, (_, index) => `${index}.txt`);
  const main = named("n.a:Newt") + names.map((name) => `%:${name}\n`).join("");
  const result = await importedMonsters(main, Object.fromEntries(names.map((name) => [name, text])));
  expect([result.mod, result.errors]).toEqual([undefined, [expect.stringContaining(limit)]]);
});

test.each(["name: Well\ndepth: 1-5\nmap\n#.#\n", "NAME: well\nDEPTH: D:1-5\nCOLOUR: x = red\nMAP\n"])(
  "vault %# is no bestiary",
  (text) => expect(dialectOf(text)).toBeUndefined(),
);
