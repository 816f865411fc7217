import { unzipSync, zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { chmodSync, linkSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, inject, test } from "vitest";
import { writePng } from "../../src/formats/picture/png.ts";
import { modFiles, workspace } from "../support/command.ts";
import { failingRenames } from "../support/failing-renames.ts";

const RECIPE = "layoutstyle onion\nxsize 24\nysize 12\n";
const EMBER = modFiles("ember", "-- mine");
const PICTURE = writePng({ width: 16, height: 16, pixels: new Uint8Array(16 * 16 * 4) });
const RAT = "N: 1 : Rat\nL: 1 : Common : No\nG: r : #a09070\nI: 6 : 0 : 13 : 11\n";
const BAT = RAT.replace("1 : Rat", "2 : Bat");

/** Runs a command that must leave `file` as it is, and gives what it said. */
function refusal({ tallow, read }: ReturnType<typeof workspace>, file: string, line: string): string {
  const before = read(file);
  const { status, stderr } = tallow(...line.split(" "));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/ is .*--force/)]);
  expect(read(file)).toEqual(before);
  return stderr;
}

describe.each([
  "pack ember --out",
  "export ember --out",
  "tidy rat.txt --out",
  "map a.recipe --format text --out",
  "run --seed 1 --turns 0 --save",
])("%s", (command) => {
  test("spares a source file unless forced, and replaces an empty file and its own output", () => {
    const space = workspace({ ...EMBER, "a.recipe": RECIPE, "rat.txt": RAT, mine: "a note", empty: "" });
    const run = (...more: string[]) => space.tallow(...command.split(" "), ...more).status;
    refusal(space, "ember/init.lua", `${command} ember/init.lua`);
    expect([run("empty"), run("empty"), run("mine", "--force")]).toEqual([0, 0, 0]);
    expect(run("builds/")).toBe(1);
    expect(space.read("mine").toString()).not.toBe("a note");
    expect(readdirSync(space.path(".")).sort()).toEqual(["a.recipe", "ember", "empty", "mine", "rat.txt"]);
  });
});

test("pack replaces a zip that it packed, but not the user's own, nor one that has been added to", () => {
  const space = workspace(EMBER);
  space.tallow("pack", "ember", "-o", "a.zip");
  const files = unzipSync(space.read("a.zip"));
  for (const mtime of ["2000-01-01T12:00:00", "2000-01-02T12:00:00"]) {
    space.write("a.zip", zipSync({ "mod.json": files["mod.json"] }, { mtime }));
    expect(space.tallow("pack", "ember", "-o", "a.zip").status).toBe(0);
  }
  space.write("ember-1.0.0.zip", zipSync(files));
  expect(refusal(space, "ember-1.0.0.zip", "pack ember")).toContain("some other zip");
  space.write(
    "a.zip",
    zipSync({ ...files, "z.txt": [PICTURE, { mtime: "2020-01-01" }] }, { mtime: "2000-01-01T12:00" }),
  );
  refusal(space, "a.zip", "pack ember -o a.zip");
});

test("export replaces an earlier export, but no other page, and no output of another kind", () => {
  const space = workspace({ ...EMBER, "ember.html": "<!doctype html><p>My site" });
  expect(refusal(space, "ember.html", "export ember")).toContain("some other web page");
  space.tallow("export", "ember", "-o", "a.html");
  space.write("ember/init.lua", "-- changed");
  expect(space.tallow("export", "ember", "-o", "a.html").status).toBe(0);
  expect(refusal(space, "a.html", "pack ember -o a.html")).toContain("is a page that Tallow exported");
  const page = space.read("a.html").toString();
  space.write("player.html", page.replace(/(?<=text\/plain">)[^<]+/, ""));
  refusal(space, "player.html", "export ember -o player.html");
});

test("no command writes onto what it reads, by any name, even an empty file", () => {
  const space = workspace({ ...modFiles("ember", ""), "a.recipe": RECIPE });
  space.tallow("pack", "ember", "-o", "a.zip");
  symlinkSync("a.zip", space.path("soft.zip"));
  linkSync(space.path("a.zip"), space.path("hard.zip"));
  for (const [file, line] of [
    ["a.zip", "pack a.zip -o soft.zip"],
    ["a.zip", "pack a.zip -o hard.zip"],
    ["a.recipe", "map a.recipe --format text --out a.recipe"],
    ["ember/init.lua", "pack ember/mod.json -o ember/init.lua"],
    ["ember/init.lua", "run --mod ember --save ember/init.lua"],
  ]) {
    expect(refusal(space, file, line)).toContain("a file that this command reads");
  }
});

test("tidy works in place, and replaces a copy only if no line of it would be lost", () => {
  const space = workspace({ "a.txt": RAT.replaceAll(" ", ""), "bat.txt": BAT, "big.txt": RAT.replace("6", "60") });
  expect(space.tallow("tidy", "a.txt", "-o", "copy.txt").status).toBe(0);
  refusal(space, "bat.txt", "tidy a.txt -o bat.txt");
  refusal(space, "big.txt", "tidy a.txt -o big.txt");
  space.write("a.txt", (RAT + BAT).replaceAll(" ", ""));
  expect(space.tallow("tidy", "a.txt", "-o", "copy.txt").status).toBe(0);
  expect(space.tallow("tidy", "a.txt", "-o", "./a.txt").status).toBe(0);
  expect([space.read("a.txt").toString(), space.read("copy.txt").toString()]).toEqual([RAT + BAT, RAT + BAT]);
});

test.each(["a.txt", "a.png", "a.tmj"])("map replaces an earlier %s of another seed", (file) => {
  const { tallow, read } = workspace({ "a.recipe": RECIPE });
  tallow("map", "a.recipe", "--seed", "1", "--out", file);
  const first = read(file);
  expect(tallow("map", "a.recipe", "--seed", "2", "--out", file).status).toBe(0);
  expect(read(file)).not.toEqual(first);
});

test("map spares a drawing, a picture, and its own maps once they are edited", () => {
  const space = workspace({ "a.recipe": RECIPE, "room.txt": "#####\n#<.>#\n#####\n", "mine.png": PICTURE });
  for (const file of ["a.txt", "a.png", "a.tmj"]) space.tallow("map", "a.recipe", "--out", file);
  space.write("a.txt", space.read("a.txt").toString().replace(".", "k"));
  space.write("a.tmj", space.read("a.tmj").toString().replace('"opacity":1', '"opacity":0.5'));
  // As an editor leaves it: other pixels, and the text chunk as it was.
  const marked = space.read("a.png");
  space.write("a.png", Buffer.concat([PICTURE.subarray(0, -12), marked.subarray(marked.lastIndexOf("tEXt") - 4)]));
  for (const file of ["room.txt", "mine.png", "a.txt", "a.png", "a.tmj"]) {
    refusal(space, file, `map a.recipe --out ${file}`);
  }
});

test("map can write a small fixed level as text twice", () => {
  const { tallow, read } = workspace({
    ...modFiles("own", ""),
    "own/levels/a.recipe": "fixed_map cell",
    "own/vaults/cell.vault": "map\n#####\n#<.>#\n#####\n",
  });
  const write = () => tallow("map", "own/levels/a.recipe", "--out", "own/a.txt");
  expect([write(), write()]).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(read("own/a.txt").toString()).toMatch(/^#####\n/);
});

test("map writes nothing if any of its files is refused, even one that was not named", () => {
  const space = workspace({ "a.recipe": RECIPE, "out/a-2.tileset.png": PICTURE });
  const said = refusal(space, "out/a-2.tileset.png", "map a.recipe --count 2 --out out/a.tmj");
  expect(said).toContain("a-2.tileset.png");
  expect(readdirSync(space.path("out"))).toEqual(["a-2.tileset.png"]);
});

test("stubs deletes and replaces only what it generated", () => {
  const space = workspace({ ...EMBER, ...modFiles("fire", ""), ...modFiles("ash", ""), "ash/.tallow/a.txt": "mine" });
  refusal(space, "ash/.tallow/a.txt", "stubs ash");
  space.write("fire/.tallow", "mine");
  refusal(space, "fire/.tallow", "stubs fire");

  space.tallow("stubs", "ember", "--mod", "fire");
  expect(readdirSync(space.path("ember/.tallow/types/mods/fire"))).toEqual(["init.lua"]);
  space.write("ember/.tallow/types/mods/fire/mine.lua", "---@meta\n");
  expect(space.tallow("stubs", "ember").status).toBe(0);
  expect(readdirSync(space.path("ember/.tallow/types/mods/fire"))).toEqual(["mine.lua"]);
  space.write("ember/.tallow/types/tallow.lua", "-- mine");
  refusal(space, "ember/.tallow/types/tallow.lua", "stubs ember");
});

test("links are followed, even to a file that is not there yet, and modes are kept", () => {
  const { tallow, path, read } = workspace({ "rat.txt": RAT });
  symlinkSync("deep/copy.txt", path("link"));
  tallow("tidy", "rat.txt", "-o", "link");
  chmodSync(path("deep/copy.txt"), 0o460);
  expect(tallow("tidy", "rat.txt", "-o", "link").status).toBe(0);
  expect([lstatSync(path("link")).isSymbolicLink(), read("deep/copy.txt").toString()]).toEqual([true, RAT]);
  expect(statSync(path("deep/copy.txt")).mode & 0o777).toBe(0o460);
});

test("a pipe is written directly, and a folder is refused even when forced", () => {
  const { path, tallow } = workspace({ ...EMBER, "rat.txt": RAT });
  const tidy = [process.execPath, inject("command"), "tidy", path("rat.txt"), "-o", "/dev/stdout"];
  expect(execFileSync("sh", ["-c", '"$@" | cat', "sh", ...tidy]).toString()).toContain(RAT);
  expect(tallow("tidy", "rat.txt", "-o", "ember", "--force").stderr).toContain('"ember" is a folder');
});

test.each(["EPERM", "EBUSY", "EACCES"])("a write outlasts a brief %s", (code) => {
  const { path, read } = workspace({
    "rat.txt": RAT.replaceAll(" ", ""),
    "fail.cjs": failingRenames("++count <= 3", code),
  });
  execFileSync(process.execPath, ["-r", "./fail.cjs", inject("command"), "tidy", "rat.txt"], { cwd: path(".") });
  expect([read("rat.txt").toString(), readdirSync(path(".")).sort()]).toEqual([RAT, ["fail.cjs", "rat.txt"]]);
});

test("a write that is cut short leaves the old file, and nothing else", () => {
  const text = `${"# A long note.\n".repeat(1000)}${RAT}`;
  const { path, read } = workspace({ "rat.txt": text });
  const limited = ["-c", 'ulimit -f 4; "$@"', "sh", process.execPath, inject("command"), "tidy", "rat.txt"];
  expect(() => execFileSync("sh", limited, { cwd: path("."), stdio: "pipe" })).toThrow('cannot write "rat.txt"');
  expect([read("rat.txt").toString(), readdirSync(path("."))]).toEqual([text, ["rat.txt"]]);
});
