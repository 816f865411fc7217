import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { modFiles, workspace } from "../support/command.ts";

const cyrillic = createSinglebyteEncoder("windows-1251");
const SWAMP = '# Swamp\nN:1:Кикимора\nG:k:#406020\nD:"Болотная нечисть, что путает пряжу и пугает детей."\n';
const NEEDS_BASE = { dependencies: { base: "*" } };
const HINT = expect.stringContaining("tallow tidy FILE --encoding NAME");

test("each file that is not UTF-8 is an error on its first bad line, until tidy converts it", () => {
  const texts = {
    "init.lua": '-- one\n-- two\nprint("Кикимора")\n',
    "levels/bog.recipe": "layoutstyle cave\ndungeon_name Болото\n",
    "monsters/swamp.txt": SWAMP,
  };
  const { json, tallow, read, write } = workspace(modFiles("swamp", "", NEEDS_BASE));
  for (const [path, text] of Object.entries(texts)) write(`swamp/${path}`, cyrillic(text));
  expect(json("check", "swamp")).toMatchObject({
    status: 1,
    problems: [
      { file: "init.lua", line: 3, message: HINT },
      { file: "levels/bog.recipe", line: 2, message: HINT },
      { file: "monsters/swamp.txt", line: 2, message: HINT },
    ],
  });
  expect(json("map", "swamp/levels/bog.recipe")).toMatchObject({ status: 1, problems: [{ line: 2, message: HINT }] });

  for (const [path, text] of Object.entries(texts)) {
    expect(json("tidy", `swamp/${path}`, "--encoding", "cp1251")).toMatchObject({
      status: 0,
      encoding: "windows-1251",
    });
    expect(read(`swamp/${path}.bak`)).toEqual(Buffer.from(cyrillic(text)));
  }
  expect(read("swamp/init.lua").toString()).toBe(texts["init.lua"]);
  expect(read("swamp/levels/bog.recipe").toString()).toBe(texts["levels/bog.recipe"]);
  expect(tallow("list", "monster", "--mod", "swamp")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Кикимора"),
  });
});

test("a manifest that is not UTF-8 is an error on its line", () => {
  const { json } = workspace({ "m/mod.json": cyrillic('{ "id": "m", "version": "1.0.0",\n"title": "Болото" }') });
  expect(json("check", "m")).toMatchObject({ status: 1, problems: [{ mod: "m", line: 2, message: HINT }] });
});

test("tidy leaves a file whose encoding it was not told", () => {
  const { json, read } = workspace({ "m.txt": cyrillic(SWAMP) });
  expect(json("tidy", "m.txt")).toMatchObject({ status: 1, problems: [{ file: "m.txt", line: 2, message: HINT }] });
  expect(json("tidy", "m.txt", "--encoding", "windows-1521")).toMatchObject({
    status: 2,
    problems: [{ message: expect.stringContaining('Did you mean "windows-12') }],
  });
  expect(read("m.txt")).toEqual(Buffer.from(cyrillic(SWAMP)));
});

test("converting twice, or a file that is partly UTF-8, garbles nothing", () => {
  const mixed = Buffer.concat([Buffer.from("-- naïve\n"), Buffer.from("-- café\n", "latin1")]);
  const { tallow, read, path } = workspace({ "a.lua": cyrillic("-- Леший\n"), "mixed.lua": mixed });
  for (let count = 0; count < 2; count++) expect(tallow("tidy", "a.lua", "--encoding", "cp1251").status).toBe(0);
  expect([read("a.lua").toString(), existsSync(path("a.lua.2.bak"))]).toEqual(["-- Леший\n", false]);
  const refused = tallow("tidy", "mixed.lua", "--encoding", "windows-1252");
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/line 1 is UTF-8.*line 2/) });
  expect(read("mixed.lua")).toEqual(mixed);
});

test("tidy converts UTF-16 that lacks its mark, and no picture", () => {
  const picture = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
  const { tallow, read } = workspace({ "a.lua": Buffer.from("return 1\n", "utf16le"), "a.png": picture });
  expect(tallow("tidy", "a.lua").stderr).toContain("utf-16le");
  expect(tallow("tidy", "a.lua", "--encoding", "utf-16le").status).toBe(0);
  expect(read("a.lua").toString()).toBe("return 1\n");
  expect(tallow("tidy", "a.png", "--encoding", "windows-1252").status).toBe(1);
  expect(read("a.png")).toEqual(picture);
});

test("import names the encoding that it used, and takes another", () => {
  const { json, tallow, read } = workspace({ "m.txt": cyrillic(SWAMP) });
  expect(json("import", "m.txt", "--out", "one")).toMatchObject({ status: 0, encoding: "windows-1251", imported: 1 });
  expect(read("one/monsters/m.txt").toString()).toContain("Кикимора");
  const told = tallow("import", "m.txt", "--out", "two", "--encoding", "koi8-r");
  expect(told.stdout).toContain("Read m.txt as koi8-r. Line 2 is: N:1:йХЙХЛНПЮ");
  expect(json("import", "m.txt", "--out", "three", "--encoding", "utf-8")).toMatchObject({
    status: 1,
    problems: [{ line: 2 }],
  });
});

test("converting notes does not respell a line that passes for a record", () => {
  const notes = "Клавиши\nn: север, s: юг\nd: вниз\n";
  const { json, read } = workspace({ "README.txt": cyrillic(notes) });
  for (let count = 0; count < 2; count++) {
    expect(json("tidy", "README.txt", "--encoding", "cp1251")).toMatchObject({ status: 0, problems: [] });
    expect(read("README.txt").toString()).toBe(notes);
  }
});

test("tidy says that a script is no edit file", () => {
  const { tallow } = workspace({ "init.lua": "return 1\n" });
  expect(tallow("tidy", "init.lua")).toMatchObject({ status: 1, stderr: expect.stringContaining("not an edit file") });
});

test("a byte order mark wins over --encoding, and is the encoding that is reported", () => {
  const { json } = workspace({ "m.txt": Buffer.from(`\ufeff${SWAMP}`, "utf16le") });
  for (const command of ["import m.txt --out one", "tidy m.txt --force"]) {
    expect(json(...command.split(" "), "--encoding", "koi8-r")).toMatchObject({ status: 0, encoding: "utf-16le" });
  }
});
