import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { createFiles } from "../../src/cli/files.ts";
import { workspace } from "../support/command.ts";
import { dialectSample } from "../support/dialects.ts";

const ELF = "N:1:Elf\nG:e:$00ff00\nI:3:0:1:10\n";

test.each([
  ["angband-3.5", "Bórin the Toll Clerk"],
  ["poschengband-7", "Toll clerk"],
  ["hengband-euc-jp", "Solo, the Toll Clerk"],
  ["hengband-shift-jis", "Solo, the Toll Clerk"],
])("%s needs no option, and its mod passes check", (name, clerk) => {
  const { main, files, encoding } = dialectSample(name);
  const { json, read } = workspace(files);
  const skipped = [{ reason: "it is the player's record." }];
  expect(json("import", main, "--out", "x")).toMatchObject({ status: 0, problems: [], imported: 2, skipped, encoding });
  expect(read("x/monsters/level-02.txt").toString()).toContain(`N: 2 : ${clerk} :`);
  expect(json("check", "x")).toMatchObject({ status: 0, problems: [] });
});

test("an included file that is too short to judge is read in the main file's encoding", () => {
  const { files } = dialectSample("hengband-euc-jp");
  const dog = [Buffer.from("N:3:"), Buffer.from("b8a4", "hex"), Buffer.from("\nG:C:w\nI:110:1d4:1:1:1\nW:1:1:0:1\n")];
  const { json, read } = workspace({
    "r_info.txt": Buffer.concat([files["r_info.txt"]!, Buffer.from("%:MORE.txt\n")]),
    "more.txt": Buffer.concat(dog),
  });
  expect(json("import", "r_info.txt", "--out", "x")).toMatchObject({ status: 0, imported: 3 });
  expect(read("x/monsters/level-01.txt").toString()).toContain("N: 3 : 犬");
});

test("a record of Kharne's that the game refuses is skipped, and the mod passes check", () => {
  const { json } = workspace({ "m.txt": "N:1:Imp\nG:i:$0000ff\nI:many:0:1:10\nN:2:Elf\nG:e:$00ff00\nI:3:0:1:10\n" });
  expect(json("import", "m.txt", "--out", "x")).toMatchObject({
    status: 1,
    imported: 1,
    skipped: [{ name: "Imp" }],
    problems: [{ file: "m.txt", line: 3 }],
  });
  expect(json("check", "x").status).toBe(0);
});

test("an empty --out is the current folder, which must be empty like any other", () => {
  const { json, path } = workspace({ "m.txt": ELF });
  expect(json("import", "m.txt", "--out", "", "--id", "x")).toMatchObject({ status: 1, imported: 0 });
  expect(readdirSync(path("."))).toEqual(["m.txt"]);
});

test("a mod that cannot be written whole leaves nothing behind, and replaces nothing", () => {
  const { path, read } = workspace({ "x/mine.txt": "mine" });
  const files = new Map(["init.lua", "vaults/a.vault", "mine.txt"].map((name) => [name, new Uint8Array(1)]));
  expect(() => createFiles(path("x"), files)).toThrow(/cannot write .*mine\.txt/);
  expect(readdirSync(path("x"))).toEqual(["mine.txt"]);
  expect(read("x/mine.txt").toString()).toBe("mine");
});

test.each([
  ["utf-8", Buffer.from(`${ELF}D:"犬犬犬"\n`)],
  ["utf-16le", Buffer.from(`\ufeff${ELF}D:"犬犬犬"\n`, "utf16le")],
  ["iso-2022-jp", Buffer.from(`${ELF}D:"\x1b$B8$8$8$\x1b(B"\n`)],
])("%s is told with no option", (encoding, bytes) => {
  const { json, read } = workspace({ "m.txt": bytes });
  expect(json("import", "m.txt", "--out", "x")).toMatchObject({ encoding, imported: 1 });
  expect(read("x/monsters/m.txt").toString()).toContain("犬犬犬");
});
