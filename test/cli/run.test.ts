import { readdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { readSaveFile } from "../../src/formats/save/save-file.ts";
import { modFiles, workspace } from "../support/command.ts";

function openSave(bytes: Uint8Array) {
  const read = readSaveFile(new Uint8Array(bytes));
  if ("error" in read) throw new Error(read.error);
  return { ...read.save, names: read.save.mods.map(({ name }) => name).sort() };
}

test("a save and a load in the middle leave the hash as it would have been", () => {
  const { json } = workspace();
  const whole = json("run", "--seed", "wick", "--turns", "40");
  const half = json("run", "--seed", "wick", "--turns", "20", "--save", "saves/half.tallow");
  expect(whole).toMatchObject({ status: 0, outcome: "playing", turn: half.turn + 20 });
  expect(half.hash).not.toBe(whole.hash);
  expect(json("run", "--load", "saves/half.tallow", "--turns", "20")).toEqual(whole);
});

test("a picked seed is shown, and repeats the run", () => {
  const { tallow, json } = workspace();
  const [, seed = "", hash] = /Seed: (\S+).*Hash: (\S+)/s.exec(tallow("run", "--turns", "0").stdout) ?? [];
  expect(json("run", "--turns", "0", "--seed", seed).hash).toBe(hash);
});

test("a save carries its mods and settings, and --mod adds to them", () => {
  const settings = { heat: { type: "integer", default: 1, max: 9 } };
  const { tallow, path, read } = workspace({
    ...modFiles("ember", 'print("ember is here")', { settings }),
    ...modFiles("frost", ""),
  });
  tallow("run", "--seed", "1", "--turns", "1", "--mod", "ember", "--set", "heat=4", "--save", "a.tallow");
  rmSync(path("ember"), { recursive: true });
  expect(openSave(read("a.tallow")).settings).toEqual({ "ember:heat": 4 });
  expect(tallow("run", "--load", "a.tallow", "--turns", "1").stderr).toContain("ember is here");
  expect(tallow("run", "--load", "a.tallow", "--turns", "1", "--mod", "frost", "--save", "a.tallow").status).toBe(0);
  expect(openSave(read("a.tallow")).names).toEqual(["base", "ember", "frost", "layouts"]);
  expect(readdirSync(path(".")).sort()).toEqual(["a.kept-1.tallow", "a.tallow", "frost"]);
});

test("a setting out of its range is a wrong call", () => {
  const { json } = workspace(modFiles("ember", "", { settings: { heat: { type: "integer", default: 1, max: 9 } } }));
  expect(json("run", "--mod", "ember", "--set", "ember:heat=10")).toMatchObject({
    status: 2,
    problems: [{ message: expect.stringContaining('"ember:heat" must be') }],
  });
});

test("a damaged save is reported, and left as it is", () => {
  const { json, read, write } = workspace();
  json("run", "--seed", "1", "--turns", "0", "--save", "a.tallow");
  const cut = read("a.tallow").subarray(0, -5);
  write("a.tallow", cut);
  expect(json("run", "--load", "a.tallow", "--save", "a.tallow")).toMatchObject({
    status: 1,
    problems: [{ file: "a.tallow", message: expect.stringContaining("damaged") }],
  });
  expect(read("a.tallow").equals(cut)).toBe(true);
});

test("a save that cannot be written is an error", () => {
  expect(workspace({ file: "" }).json("run", "--seed", "1", "--turns", "0", "--save", "file/a.tallow")).toMatchObject({
    status: 1,
    problems: [{ message: expect.stringContaining('cannot write "file/a.tallow"') }],
  });
});

test("--at starts on a recipe, named without its mod", () => {
  const init = 'define.layout("hall", { generate = function(grid) print("drawing the hall") grid:fill("floor") end })';
  const { tallow } = workspace({
    ...modFiles("ember", init, { dependencies: { base: "*" } }),
    "ember/levels/great_hall.recipe": "layoutstyle hall\nxsize 20\nysize 20\n",
  });
  expect(tallow("run", "--seed", "1", "--turns", "1", "--mod", "ember", "--at", "great_hall")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("drawing the hall"),
  });
});

test("--verify fails a mod that keeps its memory in a cache", () => {
  const { json } = workspace({
    ...modFiles("sound", 'local count = 0 on("turn", function() count = count + 1 state.count = count end)'),
    ...modFiles("leaky", 'local seen = cache() on("turn", function() seen[#seen + 1] = 1 state.count = #seen end)'),
  });
  const verify = (mod: string) => json("run", "--seed", "1", "--turns", "4", "--verify", "--mod", mod);
  expect(verify("sound")).toMatchObject({ status: 0, problems: [] });
  expect(verify("leaky")).toMatchObject({ status: 1, problems: [{ mod: "leaky", file: "init.lua" }] });
});

test("games, zips and saves that lie in a mod's folder do not go into a save", () => {
  const { tallow, read } = workspace({
    ...modFiles("fen", ""),
    "fen/fen.html": "",
    "fen/fen-1.0.0.zip": "",
    "fen/old.tallow": "",
    "fen/notes/map.html": "",
  });
  tallow("run", "--mod", "fen", "--turns", "1", "--save", "new.tallow");
  const fen = openSave(read("new.tallow")).mods.find(({ name }) => name === "fen")!;
  expect([...fen.files.keys()].sort()).toEqual(["init.lua", "mod.json"]);
});
