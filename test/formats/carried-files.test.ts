import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { readZip, writeWholeZip, writeZip } from "../../src/formats/pack/archive.ts";
import { carriedMod } from "../../src/formats/mod/carried-files.ts";
import { fileKind } from "../../src/formats/mod/file-kinds.ts";
import { type TreeFolder, treeOf } from "../../src/formats/mod/file-tree.ts";
import { foldPaths } from "../../src/formats/mod/left-out.ts";
import { parseManifest } from "../../src/formats/mod/manifest.ts";
import { readPackFolder } from "../../src/formats/pack/pack-folder.ts";
import { readSaveFile, writeSaveFile } from "../../src/formats/save/save-file.ts";
import { LINK_LIMITS, readShare, writeShare } from "../../src/formats/share/share.ts";
import { windowsNameProblems } from "../../src/formats/mod/windows-names.ts";
import { filesOf, modOf } from "./fixtures.ts";

const empty = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, ""]));

/** Reads a folder with these files, and notes which were read. */
function folder(files: Record<string, string>, manifest: object = {}) {
  const read = new Set<string>();
  const entries = [...modOf("fen", manifest, files).files].map(([path, bytes]) => ({
    path,
    size: bytes.length,
    read: () => (read.add(path), bytes),
  }));
  const { mods, problems } = readPackFolder("fen", treeOf(entries));
  expect(problems).toEqual([]);
  const mod = mods[0]!;
  return {
    ...mod,
    read,
    carried: [...mod.files.keys()].filter((path) => path !== "mod.json" && path !== "init.lua"),
    said: mod.warnings.map(({ file, line, message }) => `${file}:${line}: ${message}`),
  };
}

test.each([
  ["read", "init.lua tests/a.lua monsters/a.txt levels/a.recipe vaults/a.vault art/a.PNG stages/a.json"],
  ["note", "README readme.md README.pt-BR.md Read_Me.txt tiles/LICENSE LICENCE.txt LICENSE-APACHE-2.0 MIT-LICENSE"],
  ["note", "COPYING.LESSER UNLICENSE LICENSES/CC-BY-4.0.txt import-report.txt TRIAL.txt"],
  ["unknown", "secrets.env notes.txt license.key license_key.txt README-private.md data.json a.recipe"],
  ["litter", "#init.lua# init.lua.bak README.md.bak a.lua.swp init.lua.orig a.tallow.lock @eaDir/a.png"],
  ["product", "fen.zip out/fen.HTML saves/deep/a.tallow"],
  ["conflict", "conflicts/1/init.lua"],
])("these are of the kind %s: %s", (kind, paths) => {
  expect(paths.split(" ").filter((path) => fileKind(path) !== kind)).toEqual([]);
});

test("the lock that Word keeps beside an open edit file is not loaded", () => {
  expect(folder({ "monsters/rats.txt": "", "monsters/~$rats.txt": "\x05alice\0" })).toMatchObject({
    carried: ["monsters/rats.txt"],
    left: [{ path: "monsters/~$rats.txt", reason: "litter" }],
  });
});

describe("files in mod.json", () => {
  const present = empty("notes.txt", "own/notes.txt", "docs/a.md", "docs/a.md.bak", "docs/a.html", "art/a [1].svg");
  test.each([
    [["notes.txt"], ["notes.txt"]],
    [["./NOTES.txt"], ["notes.txt"]],
    [["*.txt"], ["notes.txt", "own/notes.txt"]],
    [["docs"], ["docs/a.md"]],
    [
      ["docs/", "docs/*.html"],
      ["docs/a.html", "docs/a.md"],
    ],
    [["*.txt", "!own/"], ["notes.txt"]],
    [["art/a [1].svg"], ["art/a [1].svg"]],
  ])("%j carries %j", (files, carried) => {
    expect(folder(present, { files })).toMatchObject({ carried, said: [] });
  });

  test("an entry wins over .gitignore, even deep in an ignored folder", () => {
    const files = { ".gitignore": "own/", ...empty("own/deep/a.txt", "own/deep/b.txt") };
    expect(folder(files, { files: ["own/deep/a.txt"] }).carried).toEqual(["own/deep/a.txt"]);
  });

  test.each([
    [["docs/"], ["docs/a.md"]],
    [["*"], ["docs/a.md"]],
    [["docs/secrets.env"], ["docs/secrets.env"]],
    [["docs/*.env"], ["docs/secrets.env"]],
    [["*.md", "docs/a.md"], ["docs/a.md"]],
    [["docs/own"], ["docs/own/deep/b.md"]],
    [["docs/own/**/*.md"], ["docs/own/deep/b.md"]],
  ])("%j takes only the ignored files and folders that it names: %j", (files, carried) => {
    const all = { ".gitignore": "*.env\nown/", ...empty("docs/a.md", "docs/secrets.env", "docs/own/deep/b.md") };
    expect(folder(all, { files })).toMatchObject({ carried, said: [] });
  });

  test("an entry that matches nothing is a warning on its line", () => {
    expect(folder(present, { files: ["docs", "dosc"] }).said).toEqual([expect.stringMatching(/^mod.json:6: "dosc"/)]);
  });

  test.each([
    ["docs", "must be a list"],
    [[7], "must be text"],
    [[""], "names no file"],
    [["../diary.txt"], "leads outside"],
    [["docs\\a.md"], "backslash"],
    [[".env"], "is hidden"],
  ])("%j lists nothing, and the mod still loads", (files, message) => {
    expect(parseManifest(JSON.stringify({ id: "a", version: "1.0.0", files }))).toMatchObject({
      manifest: { files: [] },
      problems: [{ severity: "warning", message: expect.stringContaining(message) }],
    });
  });

  test("the list holds while another key has an error", () => {
    expect(folder(present, { version: 1, files: ["notes.txt"] }).carried).toEqual(["notes.txt"]);
  });
});

describe(".gitignore", () => {
  test("nested files ignore just what Git does", () => {
    const rules = {
      ".gitignore": "# a comment\r\n/top.lua\r\ngen/\r\n*.x.lua \r\n!keep.x.lua\r\n\\#hash.lua\r\na/**/deep.lua\r\n",
      "a/.gitignore": "!gen/\n/own.lua\nany.lua\n",
      "b[1]/.gitignore": "*\n!seen.lua\n",
      "gen/.gitignore": "!any.lua\n",
    };
    const names = ["top", "own", "any", "seen", "deep", "one.x", "keep.x", "#hash"];
    const paths = ["", "a/", "a/gen/", "a/c/", "b[1]/", "b1/", "gen/"].flatMap((at) =>
      names.map((name) => `${at}${name}.lua`),
    );
    const files = { ...rules, ...empty(...paths) };
    const cwd = mkdtempSync(join(tmpdir(), "tallow-git-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    execFileSync("git", ["init", "--quiet"], { cwd });
    const kept = execFileSync("git", ["ls-files", "-z", "--others", "--exclude-per-directory=.gitignore"], { cwd });
    expect(folder(files).carried).toEqual(
      String(kept)
        .split("\0")
        .filter((path) => path.endsWith(".lua"))
        .sort(),
    );
  });

  const IGNORED = {
    ".gitignore": "gen/\nsecrets.lua\n*.png",
    ...empty("gen/a.lua", "gen/b/init.lua", "secrets.lua", "a.png"),
  };

  test.each([
    ['require("gen.a")', ["gen/a.lua"]],
    ["require 'gen/b'", ["gen/b/init.lua"]],
    ['x = "a"..require[[fen:gen.a]]', ["gen/a.lua"]],
    ['on("turn", function() pcall(require, "gen.a") end)', ["gen/a.lua"]],
    ['local name = "gen." .. "a"\nrequire(name)', ["gen/a.lua"]],
    ['for _, each in ipairs({ "a", "b" }) do require("gen." .. each) end', ["gen/a.lua", "gen/b/init.lua"]],
    ['local all = { "gen.a" } for _, each in ipairs(all) do require(each) end', ["gen/a.lua"]],
    ['define.monster("m", { tile = "a.png" })', ["a.png"]],
    ['-- require("secrets")\n--[==[\nrequire("secrets") ]==] print("secrets", "require(\'secrets\')") -- "a.png"', []],
    ['require("base:secrets")', []],
    ['define.item("i", { name = "secrets" }) require(name)', []],
  ])("%s brings in %j", (init, carried) => {
    expect(folder({ ...IGNORED, "init.lua": init })).toMatchObject({ carried, loadedThoughIgnored: carried });
  });

  test("what is loaded without being named is carried, with all that it names in turn", () => {
    const files = {
      ".gitignore": "*",
      "init.lua": 'require("a")',
      "a.lua": 'require("lib.b")',
      "monsters/rats.txt": '# X: tile = "old.png"\nX: tile = "rat.png"',
      ...empty("lib/b.lua", "lib/c.lua", "levels/a.recipe", "monsters/notes.md", "old.png", "rat.png"),
    };
    expect(folder(files).carried).toEqual(["a.lua", "levels/a.recipe", "lib/b.lua", "monsters/rats.txt", "rat.png"]);
  });

  test.each([
    ['\nrequire("gen." .. pick())', /^init.lua:2: .*"gen\/a.lua", "gen\/b\/init.lua", which .gitignore.*"files"/],
    ['require(("gen.%s"):format(id))', /"gen\/a.lua"/],
    ["local load_one = require", /"secrets.lua"/],
    ['tile = id .. ".png"', /"a.png"/],
  ])("%s cannot be known, so it carries nothing and warns", (init, warning) => {
    expect(folder({ ...IGNORED, "init.lua": init })).toMatchObject({
      carried: [],
      said: [expect.stringMatching(warning)],
    });
    expect(folder({ ...IGNORED, "init.lua": init }, { files: ["!*.lua", "!a.png"] }).said).toEqual([]);
  });

  test("an ignored test is not dropped in silence", () => {
    expect(folder({ ".gitignore": "tests/", "tests/a.lua": "" }).said).toEqual([
      expect.stringContaining('"tests/a.lua"'),
    ]);
  });

  test("what is left out is not read, and an ignored folder is not listed", () => {
    const files = { ...IGNORED, "init.lua": "", ...empty("fen.zip", "Notes.txt", "notes.txt") };
    expect([...folder(files).read].sort()).toEqual([".gitignore", "init.lua", "mod.json"]);
    const top = treeOf(
      [...modOf("fen", {}, files).files].map(([path, bytes]) => ({ path, size: 1, read: () => bytes })),
    );
    const untouchable: TreeFolder = { name: "gen", list: () => expect.unreachable() };
    const items = [...top.list().filter(({ name }) => name !== "gen"), untouchable];
    expect(readPackFolder("fen", { name: "", list: () => items }).mods[0]?.left).toContainEqual({
      path: "gen/",
      reason: "ignored",
    });
  });

  test("a zip of a working folder is read as the folder is", () => {
    for (const extra of [{ ".gitignore": "" }, { "fen.html": new Uint8Array(9e6) }]) {
      const zip = zipSync(Object.fromEntries(modOf("fen", {}, { ...extra, "notes.txt": "" }).files));
      expect(readZip("fen.zip", zip)).toMatchObject({ mods: [{ files: modOf("fen").files }], problems: [] });
    }
  });
});

describe("a mod in memory", () => {
  const clean = modOf("fen", { api: 1, files: ["lore.txt"] }, empty("init.lua", "lore.txt", "README.md"));
  const draft = { ...clean, files: new Map([...clean.files, ...filesOf(empty("notes.txt", "conflicts/1/init.lua"))]) };

  test("every writer leaves out the same files, and only the whole zip keeps them", () => {
    const summary = { title: "", seed: "", turn: 0, outcome: "playing" } as const;
    const save = writeSaveFile({ summary, mods: [draft], settings: {}, snapshot: new Uint8Array() });
    expect(readSaveFile(save)).toMatchObject({ save: { mods: [clean] } });
    const link = readShare(writeShare({ mods: [draft] }, LINK_LIMITS)!, LINK_LIMITS);
    expect(link).toMatchObject({ share: { mods: [{ files: clean.files }] } });
    expect(readZip("fen.zip", writeZip([draft])).mods).toEqual([clean]);
    expect(readZip("fen.zip", writeWholeZip([draft])).mods).toEqual([draft]);
  });

  test.each(['require("conflicts.war")', 'require("conflicts." .. kind)'])(
    "%s keeps the mod's own conflicts/",
    (init) => {
      const { files } = carriedMod(modOf("fen", {}, { "init.lua": init, "conflicts/war.lua": "" }));
      expect(files.has("conflicts/war.lua")).toBe(true);
    },
  );

  test.each([
    "CON.lua",
    "ai/aux.lua",
    "nul/a.lua",
    "com1.old.lua",
    "ai/a:b.lua",
    "what?.png",
    "ai./a.lua",
    "ai /a.lua",
  ])("Windows forbids %j, so only a backup zips it", (path) => {
    const mod = modOf("fen", {}, empty(path, "console.lua", "auxiliary/a b.lua"));
    expect(windowsNameProblems(mod)).toMatchObject([{ severity: "error", file: path }]);
    expect(() => writeZip([mod])).toThrow(path);
    expect(readZip("fen.zip", writeWholeZip([mod])).mods[0]?.files.has(path)).toBe(true);
  });
});

test("a crowded folder is one line of a list", () => {
  const many = Array.from({ length: 6 }, (_, index) => `notes/${index}/a.txt`);
  expect(foldPaths(["a.txt", "few/a.txt", ...many])).toEqual(["a.txt", "few/a.txt", "notes/ (6 files)"]);
});
