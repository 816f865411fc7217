import { expect, test } from "vitest";
import { decodeText, encodeText } from "../../src/formats/text/text.ts";
import { importedMonsters, importText } from "../support/importing.ts";
import { lines, mod } from "../support/mods.ts";

const imported = (text: string, templates?: string) =>
  importedMonsters(text, templates ? { "monster_base.txt": templates } : {});

const newt = (info: string, where: string, ...more: string[]) =>
  ["N:4:Bog newt", "G:#:u", `I:${info}`, `W:${where}`, ...more, "F:ANIMAL | EVIL |", "D:Damp: very.", ""].join("\n");
const BITE = "B:BITE:POISON:2d4";
const PLAIN = newt("120:30:10:40:15", "12:1:0:9", BITE);
const MODERN = `name:Bog newt
base:newt
color:u
speed:120
hit-points:30
armor-class:40
sleepiness:15
depth:12
rarity:1
experience:9
blow:BITE:POISON:2d4
flags-off:OPEN_DOOR
desc:Damp: very.
`;
const TEMPLATES = "name:newt\nglyph:#\nflags:ANIMAL | EVIL | OPEN_DOOR\n";

test.each([
  ["angband-3", newt("120:30:10:40:15 # quick", "12:1:0:9", BITE)],
  ["npp", newt("120:4d14:10:40:15", "12:1:0:9", "A:newt", BITE, "S:SPELL_PCT_20 | POW_3", "S:HEAL")],
  ["zangband", newt("120:4d14:10:40:15", "12:1:0:9", "O:0:50:50", BITE)],
  ["tome", newt("120:4d14:10:40:15", "12:1:200:9", "E:0:1:0:2:1:0", "O:0:50:50:0", BITE)],
  ["frog", newt("120:4d14:10:40:15:30", "12:1:999:9:0:0", "B:BITE:POISON(2d4)")],
  ["angband-4.2", MODERN],
])("one newt reads the same in the dialect %s", async (format, text) => {
  const result = await imported(text, TEMPLATES);
  expect(result).toMatchObject({ format, imported: 1, problems: [] });
  expect(result.monster("bog_newt")).toMatchObject({
    glyph: "#",
    colour: "#804000",
    level: 3,
    max_hp: 30,
    speed: 20,
    evasion: 10,
    armour: 5,
    alertness: 15,
    type: "animal",
    description: "Damp: very.",
    blows: [{ method: "hit", dice: "2d4", verb: "bites" }],
    flags: expect.arrayContaining(["base:POISONOUS", "base:ALIGNMENT_EVIL", "base:DROP_CORPSE"]),
  });
  expect(result.monster("bog_newt")?.["flags"]).not.toContain("base:DOOR_OPEN");
});

test("Sil has its own scales, and keeps evasion apart from protection", async () => {
  const result = await imported(
    "N:4:Bog newt\nW:5:1\nG:n:u1\nI:2:4d14:0\nA:10:1:1:1\nP:[+3,1d7]\nB:BITE:HURT:(+2,2d4)\n",
  );
  expect(result).toMatchObject({ format: "sil", problems: [] });
  expect(result.monster("bog_newt")).toMatchObject({ level: 4, speed: 10, evasion: 13, armour: 4, max_hp: 30 });
});

test("a bad record is reported on its line, twins are both kept, and the player is no monster", async () => {
  const broken = newt("fast:30:10:40:15", "12:1:0:9").replace("Bog", "Odd");
  const result = await imported(`N:0:<player>\nG:@:w\n${PLAIN}${broken}${PLAIN.replace("N:4", "N:9")}`);
  expect(result).toMatchObject({ imported: 2, problems: [expect.stringMatching(/m\.txt:12: .*speed.*"fast"/)] });
  expect(result.monster("bog_newt_9")).toMatchObject({ max_hp: 30 });
});

test("a bad record of Kharne's is skipped and left as a comment, whether its syntax or a value is bad", async () => {
  const record = (opening: string, dice: string) => `N:${opening}\nG:e:$00ff00\nI:${dice}:0:1:10\n`;
  const result = await imported(
    `Notes\n${record("1:Imp", "many")}${record("2:Elf", "3")}${record("3:Orc", "3")}X: 7\n`,
  );
  expect(result).toMatchObject({
    imported: 1,
    skipped: [
      { name: "Imp", reason: expect.stringContaining('not "many"') },
      { name: "Orc", reason: expect.stringMatching(/^an "X" line sets a field/) },
    ],
  });
  expect(result.errors.map((error) => error.split(" ")[0])).toEqual(["m.txt:1:", "m.txt:4:", "m.txt:11:"]);
  expect(decodeText(result.mod.files.get("monsters/m.txt"))).toMatch(/^# Notes\n# N:1:Imp\n.*\n# I:many.*\nN: 2 : Elf/);
});

test("what has no counterpart is kept as a tag, and named in the summary", async () => {
  const result = await imported(`${PLAIN}F:SMELLS_OF_PEAT\n`);
  expect(result.monster("bog_newt")?.["tags"]).toContain("SMELLS_OF_PEAT");
  expect(result.summary.join()).toContain("SMELLS_OF_PEAT (1)");
});

test("a BOM and CRLF make no difference, and Latin-1 is not guessed at", async () => {
  const text = PLAIN.replace("Damp", "Moiré");
  const files = async (bytes: Uint8Array) => (await importText(bytes)).mod?.files;
  expect((await files(encodeText(text)))?.size).toBe(4);
  expect(await files(encodeText(`\uFEFF${text.replaceAll("\n", "\r\n")}`))).toEqual(await files(encodeText(text)));
  const latin = await importText(Buffer.from(text, "latin1"));
  expect([latin.mod, latin.problems[0].message]).toEqual([undefined, expect.stringContaining("not UTF-8")]);
});

test.each([
  ["Dear reader", "this is no file that Tallow imports"],
  [MODERN, "monster_base.txt"],
  [TEMPLATES, "these are Angband's templates"],
  ["N:newt\nG:n\nM:1\nF:ANIMAL\n", "these are Angband's templates"],
  [PLAIN.repeat(10_001), "at most 10000 records"],
  [PLAIN + "\n".repeat(200_001), "at most 200000 lines"],
])("refusal %# says why, and makes no mod", async (text, why) => {
  const result = await imported(text);
  expect(result.problems).toEqual([expect.stringContaining(why)]);
  expect(result.mod).toBeUndefined();
});

test("a monster that can do no harm is peaceful", async () => {
  const flags = async (text: string) => (await imported(text)).monster("bog_newt")?.["flags"];
  expect(await flags(newt("110:3:10:1:0", "0:1:0:0", "B:BEG"))).toContain("base:BEHAVE_IGNORE");
  expect(await flags(PLAIN)).not.toContain("base:BEHAVE_IGNORE");
});

const RULES = {
  balance: {
    health: { start: 0, perLevel: 5 },
    damage: { start: 1, perLevel: 0 },
    blowsPerTurn: 2,
    damageEvent: "strike",
  },
  types: [{ name: "Beast", flags: "ANIMAL" }, { name: "Thing" }],
  ecologies: [{ name: "Pond", deepest: 2 }, { name: "Sea" }],
  flags: { WICKED: "EVIL" },
  impliedFlags: { flees: "SHY" },
};
const forGame = (files: Record<string, string>) =>
  importText(PLAIN.repeat(5), {}, mod("marsh", files, { version: "2.1.0" }));

test("another game's import.json gives its own names and balance", async () => {
  const files = (await forGame({ "import.json": JSON.stringify(RULES) })).mod!.files;
  const text = (path: string) => decodeText(files.get(path));
  expect(JSON.parse(text("mod.json")).dependencies).toEqual({ marsh: "^2.1.0" });
  expect(text("init.lua")).toMatch(/\[3\] = \{ health = 0.5, damage = 0.05 \}[^]*on\("strike"/);
  expect(text("monsters/level-03.txt")).toMatch(/E: Sea : Beast : No[^]*F: WICKED \| SHY\n/);
});

test.each([
  [undefined, "the game needs this file"],
  ["{", "not valid JSON"],
  [JSON.stringify({ ...RULES, types: [] }), '"types" is missing or not valid'],
  [JSON.stringify({ ...RULES, flags: { A: "(" } }), '"flags.A" is missing or not valid'],
  [JSON.stringify({ ...RULES, flag: {} }), '"flag" is an unknown key'],
])("a bad import.json is refused: %#", async (text, why) => {
  const result = await forGame(text === undefined ? {} : { "import.json": text });
  expect([result.mod, lines(result.problems)]).toEqual([
    undefined,
    [expect.stringContaining(`marsh/import.json:1: ${why}`)],
  ]);
});

test("a mistake in import.json is reported on its line", async () => {
  const text = JSON.stringify({ ...RULES, types: [{ name: "Beast", glyph: "q" }, { named: true }] }, undefined, 1);
  const lineOf = (part: string) => text.slice(0, text.indexOf(part)).split("\n").length;
  expect((await forGame({ "import.json": text })).problems).toMatchObject([
    { line: lineOf('"glyph"'), message: expect.stringContaining('"types.0.glyph" is an unknown key') },
    { line: lineOf('"named"') - 1, message: expect.stringContaining('"types.1.name" is missing') },
  ]);
});
