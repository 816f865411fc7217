import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { expect, inject, onTestFinished, test } from "vitest";
import { idOf, readManifest } from "../../src/formats/mod/mod-source.ts";
import { readSaveFile, type SaveFile, writeSaveFile } from "../../src/formats/save/save-file.ts";
import { modFiles, workspace } from "../support/command.ts";
import { failingRenames } from "../support/failing-renames.ts";
import { playIn, playWith } from "../support/terminal.ts";

const HEAT = { settings: { heat: { type: "integer", default: 1, max: 9 } } };

/** A workspace whose `run` takes one line, and plays no turn unless told to. */
function saves(files: Parameters<typeof workspace>[0] = {}) {
  const space = workspace(files);
  function open(name: string): SaveFile {
    const read = readSaveFile(new Uint8Array(space.read(name)));
    if ("error" in read) throw new Error(read.error);
    return read.save;
  }
  return {
    ...space,
    open,
    run: (line: string) => space.json("run", "--turns", "0", ...line.split(" ")),
    versions: (name: string) =>
      Object.fromEntries(open(name).mods.map((mod) => [idOf(mod), readManifest(mod).manifest?.version])),
    list: (folder = ".") => readdirSync(space.path(folder)).sort(),
  };
}

function failure(status: number, message: string) {
  return { status, problems: [{ message: expect.stringContaining(message) }] };
}

test("a save is not replaced by another seed, game or character, and the bot does not even start", () => {
  const { run, read } = saves();
  run("--game candle --seed A --save s");
  run("--game candle --seed A --save twin");
  const before = read("s");
  for (const other of ["--game candle --seed B", "--seed A", "--load twin"]) {
    const result = run(`${other} --save s`);
    expect(result).toMatchObject(failure(1, '"s" is a save of Last of the Candle (seed "A", turn'));
    expect(result.hash).toBeUndefined();
  }
  expect(read("s")).toEqual(before);
  expect(run("--seed B --save s --force").status).toBe(0);
});

test("a damaged save, or a newer one, is not replaced", () => {
  const { run, read, write } = saves();
  run("--seed A --save s");
  const newer = read("s");
  newer.writeUInt32LE(99, 40);
  createHash("sha256").update(newer.subarray(40)).digest().copy(newer, 8);
  for (const bytes of [read("s").subarray(0, -5), newer]) {
    write("s", bytes);
    expect(run("--seed A --save s")).toMatchObject(failure(1, "damaged, or from a newer Tallow"));
    expect(read("s")).toEqual(bytes);
  }
});

test("repeating a run, or going on from a save, leaves no copy, and starting again keeps the old one", () => {
  const { run, read, list } = saves();
  for (const line of ["--seed A", "--seed A", "--load s.tallow --turns 3"]) {
    expect(run(`--game candle ${line} --save s.tallow`).status).toBe(0);
  }
  expect(list()).toEqual(["s.tallow"]);
  const further = read("s.tallow");
  expect(run("--game candle --seed A --save s.tallow")).toMatchObject({ status: 0, kept: "s.kept-1.tallow" });
  expect(read("s.kept-1.tallow")).toEqual(further);
});

test("loading an earlier save over a later one keeps the later", () => {
  const { run, read } = saves();
  run("--seed A --save early.tallow");
  run("--load early.tallow --turns 3 --save late.tallow");
  const late = read("late.tallow");
  expect(read(run("--load early.tallow --save late.tallow").kept)).toEqual(late);
});

test("--mod adds or updates one mod and keeps the rest, and each move in place keeps the old save", () => {
  const { run, read, write, path, open, versions, tallow } = saves({
    ...modFiles("ember", "", HEAT),
    ...modFiles("frost", ""),
  });
  run("--seed A --mod ember --set heat=4 --save s.tallow");
  rmSync(path("ember"), { recursive: true });
  const first = read("s.tallow");
  expect(run("--load s.tallow --mod frost --save s.tallow")).toMatchObject({
    problems: [],
    mods: ["base", "ember", "frost", "layouts"],
    kept: "s.kept-1.tallow",
  });
  expect(run("--load s.tallow --mod frost --save s.tallow").kept).toBeUndefined();
  write("frost/mod.json", '{ "id": "frost", "version": "2.0.0" }');
  expect(run("--load s.tallow --mod frost --save s.tallow").kept).toBe("s.kept-2.tallow");
  expect([versions("s.tallow"), open("s.tallow").settings]).toMatchObject([
    { ember: "1.0.0", frost: "2.0.0" },
    { "ember:heat": 4 },
  ]);
  const { stdout } = tallow("run", "--load", "s.tallow", "--turns", "0", "--set", "heat=5", "--save", "s.tallow");
  expect(stdout).toContain("kept as s.kept-3.tallow");
  expect(read("s.kept-1.tallow")).toEqual(first);
  expect(run("--load s.kept-1.tallow").status).toBe(0);
});

test("a bundled mod is taken only if the save lacks it, or has a version that does not fit", () => {
  const { run, versions } = saves({
    ...modFiles("old", "", { id: "wolves", version: "0.5.0" }),
    ...modFiles("easy", "", { dependencies: { wolves: "*", miasma: "*" } }),
    ...modFiles("fussy", "", { dependencies: { wolves: ">=1.0.0" } }),
  });
  run("--seed A --mod old --save s");
  run("--load s --mod easy --save a");
  run("--load s --mod fussy --save b");
  expect([versions("a"), versions("b")]).toMatchObject([{ wolves: "0.5.0", miasma: "1.0.0" }, { wolves: "1.0.0" }]);
});

test("--without removes a mod with its settings, unless the save needs it", () => {
  const { run, open } = saves({
    ...modFiles("ember", "", HEAT),
    ...modFiles("ash", "", { dependencies: { ember: "*" } }),
  });
  run("--seed A --mod ember --mod ash --set heat=4 --save s");
  expect(run("--load s --without embr")).toMatchObject(failure(2, 'no mod "embr". Did you mean "ember"?'));
  expect(run("--load s --without base")).toMatchObject(failure(2, "is the game of this save"));
  expect(run("--load s --without ember")).toMatchObject(failure(2, '"ember" is needed by "ash"'));
  expect(run("--load s --without ash --mod ash")).toMatchObject(failure(2, "both --mod and --without"));
  expect(run("--without ash")).toMatchObject(failure(2, "goes with --load"));
  expect(run("--load s --without ember --without ash --save s")).toMatchObject({
    mods: ["base", "layouts"],
    kept: "s.kept-1.tallow",
  });
  expect(open("s").settings).toEqual({});
});

test("a save of 0.1.0 takes a new mod in place, and is kept as it was", () => {
  const old = readFileSync("test/released/0.1.0/almanac.tallow");
  const { run, read, versions } = saves({ "s.tallow": old, ...modFiles("frost", "") });
  const before = versions("s.tallow");
  expect(read(run("--load s.tallow --mod frost --save s.tallow").kept)).toEqual(old);
  expect(versions("s.tallow")).toEqual({ ...before, frost: "1.0.0" });
});

test("run respects play's lock, through a link and when forced, but may read the save", async () => {
  const { run, path } = saves();
  const terminal = playIn(path("."), "--seed", "7");
  await terminal.shows("Wickham");
  symlinkSync("base-7.tallow", path("link"));
  for (const line of ["--seed 7 --save base-7.tallow", "--seed 8 --save link --force"]) {
    expect(run(line)).toMatchObject(failure(1, "in another terminal"));
  }
  expect(run("--load link --save copy").status).toBe(0);
});

test("of several runs that find a stale lock, one takes it over and holds it while it works", async () => {
  const { path, read } = saves({ "s.lock": String(spawnSync("true").pid) });
  // Each that gets the lock waits there, at its first word, until it is killed.
  const wait =
    "data:text/javascript,process.stdout.write = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)";
  const args = ["--import", wait, inject("command"), "run", "--seed", "1", "--save", path("s")];
  const runs = [1, 2, 3].map(() => spawn(process.execPath, args, { stdio: "ignore" }));
  onTestFinished(() =>
    Promise.all(runs.filter((run) => run.kill("SIGKILL")).map((run) => once(run, "exit"))).then(() => {}),
  );
  await expect.poll(() => runs.filter(({ exitCode }) => exitCode === 1).length, { timeout: 60_000 }).toBe(2);
  const holder = runs.find(({ exitCode }) => exitCode === null);
  await expect.poll(() => read("s.lock").toString(), { timeout: 60_000 }).toBe(String(holder?.pid));
});

test("a file that only has the name of a lock is left alone", () => {
  const { run, read } = saves({ "yarn.lock": "# yarn lockfile" });
  expect(run("--seed 1 --save yarn")).toMatchObject(failure(1, "is no lock"));
  expect(read("yarn.lock").toString()).toBe("# yarn lockfile");
});

test("play --seed spares a won game, and keeps it even when forced", async () => {
  const { run, open, write, read, path } = saves();
  run("--seed 7 --save base-7.tallow");
  const save = open("base-7.tallow");
  const won = Buffer.from(writeSaveFile({ ...save, summary: { ...save.summary, outcome: "won" } }));
  write("base-7.tallow", won);
  await playIn(path("."), "--seed", "7").says("holds a finished game");
  expect(read("base-7.tallow")).toEqual(won);
  await playIn(path("."), "--seed", "7", "--force").says("kept as base-7.kept-1.tallow");
  expect(read("base-7.kept-1.tallow")).toEqual(won);
});

test("play keeps a save that it moves, and never resumes the copy", async () => {
  const { run, path, read, write, versions, list } = saves(modFiles("ember", ""));
  run("--seed 7 --mod ember --save saves/base-7.tallow");
  const before = read("saves/base-7.tallow");
  const moved = playIn(path("."), "--load", "saves/base-7.tallow", "--without", "ember");
  await moved.shows("Wickham");
  moved.type("S");
  await moved.ends();
  expect(moved.text()).toContain("kept as saves/base-7.kept-1.tallow");
  expect(versions("saves/base-7.tallow")).not.toHaveProperty("ember");

  // Now the copy is the newest file.
  write("saves/base-7.kept-1.tallow", read("saves/base-7.kept-1.tallow"));
  await playIn(path("."), "--save-dir", "saves").shows("Wickham");
  expect(list("saves")).toEqual(["base-7.kept-1.tallow", "base-7.tallow", "base-7.tallow.lock"]);
  expect(read("saves/base-7.kept-1.tallow")).toEqual(before);
});

test("two games that want one name each get a file, and go on from their own", async () => {
  const { run, path, read, list } = saves();
  run("--game candle --seed 1 --save saves/base-7.tallow");
  const other = read("saves/base-7.tallow");
  for (const [turn, seed] of [["--seed", "7"], ["--seed", "7"], []].entries()) {
    const terminal = playIn(path("."), "--save-dir", "saves", ...seed);
    await terminal.shows(`Wickham T${turn}`);
    terminal.type(".");
    await terminal.shows(`Wickham T${turn + 1}`);
    terminal.type("S");
    await terminal.ends();
  }
  expect([list("saves").length, read("saves/base-7.tallow")]).toEqual([2, other]);
});

test("a game goes on while it cannot be saved, and is stored beside its save on leaving", async () => {
  const { run, path, write } = saves({
    "fail.cjs": failingRenames('fs.existsSync("busy") && to.endsWith("-7.tallow")'),
  });
  const terminal = playWith(["-r", "./fail.cjs"], path("."), "--seed", "7");
  await terminal.shows("Wickham T0");
  write("busy", "");
  terminal.type(".");
  await terminal.shows('Not saved yet: cannot write "base-7.tallow"');
  terminal.type(".");
  await terminal.shows("Wickham T2");
  terminal.type("S");
  await terminal.says("The game is in base-7.rescued-1.tallow");
  expect([run("--load base-7.rescued-1.tallow").turn, run("--load base-7.tallow").turn]).toEqual([2, 0]);
  expect(existsSync(path("base-7.tallow.lock"))).toBe(false);
});

test("a window that closes, and so hangs up twice, does not cut the last save short", async () => {
  const { run, path, read, write } = saves({
    "fail.cjs": failingRenames('fs.existsSync("busy") && to.endsWith("-7.tallow")'),
  });
  const terminal = playWith(["-r", "./fail.cjs"], path("."), "--seed", "7");
  await terminal.shows("Wickham T0");
  write("busy", "");
  terminal.type(".");
  await terminal.shows("Not saved yet");
  const pid = Number(read("base-7.tallow.lock"));
  process.kill(pid, "SIGHUP");
  await expect.poll(terminal.text, { timeout: 30_000 }).not.toContain("Wickham");
  process.kill(pid, "SIGHUP");
  await terminal.says("The game is in base-7.rescued-1.tallow");
  expect(run("--load base-7.rescued-1.tallow").turn).toBe(1);
});
