import { unzipSync } from "fflate";
import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { readSaveFile } from "../../src/formats/save/save-file.ts";
import { modFiles, workspace } from "../support/command.ts";

const ON_BASE = { dependencies: { base: "*" } };
const SECRET = "hunter2";
const PRIVATE = [
  "secrets.env",
  "secrets.lua",
  "notes/private.lua",
  "init.lua.bak",
  "#init.lua#",
  "conflicts/1/init.lua",
  "old/a.tallow",
];

function ember(init: string, files: Record<string, string> = {}, manifest: object = {}) {
  const all = { ".gitignore": "secrets.lua\nnotes/\ngen/\n", ...files };
  return workspace({
    ...modFiles("ember", init, { ...ON_BASE, ...manifest }),
    ...Object.fromEntries(Object.entries(all).map(([path, text]) => [`ember/${path}`, text])),
  });
}

function savedPaths(bytes: Uint8Array) {
  const read = readSaveFile(new Uint8Array(bytes));
  return "save" in read ? [...read.save.mods.find(({ name }) => name === "ember")!.files.keys()] : [];
}

test("pack and a save leave out what is private, and pack says what it took and left", () => {
  const files = {
    ...Object.fromEntries(PRIVATE.map((path) => [path, `-- ${SECRET}`])),
    "README.md": "",
    "lore.txt": "",
  };
  const { json, tallow, read } = ember("", files, { files: ["lore.txt"] });
  const packed = ["README.md", "init.lua", "lore.txt", "mod.json"];
  expect(json("pack", "ember")).toMatchObject({
    status: 0,
    problems: [],
    packed,
    left: [
      { path: "#init.lua#", reason: "left by an editor or the system" },
      { path: ".gitignore", reason: "hidden" },
      { path: "conflicts/1/init.lua" },
      { path: "init.lua.bak" },
      { path: "notes/", reason: "ignored by .gitignore" },
      { path: "old/a.tallow" },
      { path: "secrets.env", reason: "not a kind of file that Tallow reads" },
      { path: "secrets.lua" },
    ],
  });
  expect(Object.keys(unzipSync(read("ember-1.0.0.zip")))).toEqual(packed);
  expect(tallow("pack", "ember").stdout).toMatch(/Took:\n {2}README.md\n[^]*secrets.env +not a kind[^]*under "files"/);
  tallow("run", "--mod", "ember", "--turns", "0", "--save", "a.tallow");
  expect(savedPaths(read("a.tallow"))).toEqual(packed);
});

test("an ignored module that is required late is carried and reported, and its save replays exactly", () => {
  const init = 'on("turn", function() state.total = (state.total or 0) + require("gen.step") end)';
  const { json, read } = ember(init, { "gen/step.lua": "return 3", "gen/other.lua": "return 0" });
  const run = (...more: string[]) => json("run", "--seed", "1", ...more);
  const whole = run("--mod", "ember", "--turns", "6");
  expect(whole).toMatchObject({ status: 0, problems: [] });
  run("--mod", "ember", "--turns", "3", "--save", "a.tallow");
  expect(savedPaths(read("a.tallow"))).toEqual(["gen/step.lua", "init.lua", "mod.json"]);
  expect(run("--load", "a.tallow", "--turns", "3").hash).toBe(whole.hash);
  expect(json("pack", "ember")).toMatchObject({
    packed: ["gen/step.lua", "init.lua", "mod.json"],
    problems: [{ severity: "warning", message: expect.stringMatching(/^gen\/step.lua is ignored.*included/) }],
  });
  expect(run("--mod", "ember-1.0.0.zip", "--turns", "6").hash).toBe(whole.hash);
});

test("a computed name that misses an ignored module says why, and files mends it", () => {
  const [init, files] = ['require("gen.level" .. #"x")', { "gen/level1.lua": "return 1" }];
  expect(ember(init, files).tallow("pack", "ember")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/init.lua:1: warning: .*"gen\/level1.lua", which .gitignore leaves out/),
  });
  expect(ember(init, files, { files: ["gen/"] }).json("pack", "ember")).toMatchObject({ status: 0, problems: [] });
});

test("a mod that requires another's ignored module is told why it is missing", () => {
  const { write, tallow } = ember("", { "gen/a.lua": "return 1" });
  for (const [path, text] of Object.entries(
    modFiles("user", 'require("ember:gen.a")', { dependencies: { ember: "*" } }),
  ))
    write(path, text);
  expect(tallow("check", "ember", "user").stderr).toMatch(/user.init.lua:1: warning: .*"gen\/", which .gitignore/);
});

test.each(["mods/", "*", "/mods/ember/**"])(
  "a repository's rules hold, but %s leaves the mod itself whole",
  (whole) => {
    const { json } = workspace({
      ".gitignore": "outside.lua",
      "repo/.git/HEAD": "",
      "repo/.gitignore": `${whole}\n*.private.lua`,
      "repo/mods/ember/mod.json": '{ "id": "ember", "version": "1.0.0" }',
      "repo/mods/ember/outside.lua": "return 1",
      "repo/mods/ember/keys.private.lua": "return 1",
    });
    for (const named of ["repo/mods/ember", "repo"]) {
      expect(json("pack", named)).toMatchObject({ status: 0, problems: [], packed: ["mod.json", "outside.lua"] });
    }
  },
);

test("files that are left out count towards no limit", () => {
  const large = ["ember-1.0.0.zip", "ember.html", "out/deep/ember.zip", "video/intro.mp4", "notes/huge.lua"];
  const many = Array.from({ length: 2100 }, (_, index) => `drafts/${index}.txt`);
  const { path, json, tallow } = ember(
    "",
    Object.fromEntries([...large, ...many, "a.txt", "A.txt"].map((name) => [name, ""])),
  );
  for (const name of large) truncateSync(path(`ember/${name}`), 3e9);
  expect(json("check", "ember")).toMatchObject({ status: 0, problems: [] });
  expect(tallow("pack", "ember").stdout).toContain("drafts/ (2100 files)");
});

test("pack refuses a name that Windows forbids, but only in a file that it would take", () => {
  const { json, write } = ember("", { "aux.txt": "" });
  expect(json("pack", "ember").status).toBe(0);
  write("ember/ai/aux.lua", "return 1");
  expect(json("pack", "ember")).toMatchObject({
    status: 1,
    problems: [{ severity: "error", file: "ai/aux.lua", message: expect.stringContaining("Windows forbids") }],
  });
});
