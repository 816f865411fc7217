import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { readRecordFile, writeRecordFile } from "../../src/formats/record/record-file.ts";
import { modFiles, workspace } from "../support/command.ts";
import { mod } from "../support/mods.ts";

const onBase = { dependencies: { base: "*" } };
const onTurn = (turn: number, body: string) => `on("turn", function() if world.turn == ${turn} then ${body} end end)`;

function recordIn(bytes: Uint8Array) {
  const read = readRecordFile(new Uint8Array(bytes));
  if ("error" in read) throw new Error(read.error);
  return read.record;
}

test.each([
  ["base", 1200],
  ["candle", 60],
  ["void", 8],
])("a record of %s replays to the run's turn and hash", (game, turns) => {
  const { json } = workspace();
  const { turn, hash, outcome } = json("run", "--game", game, "--seed", "4", "--turns", `${turns}`, "--record", "r");
  expect(turn).toBe(turns);
  expect(json("replay", "r")).toEqual({ status: 0, problems: [], seed: "4", turn, hash, outcome, commands: turns });
});

test("a record carries its mods and settings, also from a save, and a save replays as it stands", () => {
  const settings = { heat: { type: "integer", default: 1 } };
  const init = "local count = 0 on('turn', function() count = count + settings.heat state.count = count end)";
  const { json, path } = workspace(modFiles("ember", init, { settings }));
  const saved = json("run", "--seed", "1", "--turns", "5", "--mod", "ember", "--set", "heat=4", "--save", "s");
  rmSync(path("ember"), { recursive: true });
  const { turn, hash } = json("run", "--load", "s", "--turns", "5", "--record", "r");
  expect(json("replay", "r")).toMatchObject({ status: 0, turn, hash });
  expect(json("replay", "s")).toMatchObject({ status: 0, turn: 5, hash: saved.hash, commands: 0 });
  expect(json("replay", "r", "--set", "heat=5").firstDifference).toBe(6);
});

test.each([
  ["only watches", "on('turn', function() state.n = math.random(9) world.player.data.n = 1 end)", null],
  ["says something", onTurn(7, 'message("Hm.")'), 7],
  ["hurts the player", onTurn(12, "world.player:damage(1)"), 12],
  ["changes a field", onTurn(3, 'world.player.name = "Other"'), 3],
  ["changes the start", 'on("start", function() world.player.location:spawn("base:gold", world.player) end)', 0],
])("the first difference under a mod that %s", (_, init, firstDifference) => {
  const { json } = workspace(modFiles("m", init, onBase));
  json("run", "--seed", "1", "--turns", "20", "--record", "r");
  const { hash } = json("run", "--seed", "1", "--turns", "20", "--mod", "m");
  expect(json("replay", "r", "--mod", "m")).toMatchObject({ status: 0, turn: 20, hash, firstDifference });
});

test("a recorded error is reported on its line, and a mended mod takes the recorded one's place", () => {
  const { json, tallow, write } = workspace(modFiles("m", `\n${onTurn(4, "state.n = state.none + 1")}`, onBase));
  expect(json("run", "--seed", "1", "--turns", "9", "--mod", "m", "--record", "r").status).toBe(1);
  expect(json("replay", "r")).toMatchObject({ status: 1, turn: 9, problems: [{ mod: "m", line: 2 }] });
  write("m/init.lua", `-- Moved.\n\n${onTurn(4, "state.n = state.none + 1")}`);
  expect(json("replay", "r", "--mod", "m")).toMatchObject({ firstDifference: null, problems: [{ line: 3 }] });
  write("m/init.lua", onTurn(4, "state.n = 1"));
  expect(tallow("replay", "r", "--mod", "m")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("First difference on turn 4: m's state.n was nil, and is now 1."),
  });
  write("m/init.lua", "oops");
  expect(json("replay", "r", "--mod", "m")).toEqual({ status: 1, problems: [expect.objectContaining({ line: 1 })] });
});

test("a mod that joined the game midway is replaced, removed and set only from there", () => {
  const manifest = { ...onBase, settings: { loud: { type: "boolean", default: false } } };
  const init = 'on("turn", function() message(settings.loud and "HM." or "Hm.") end)';
  const { json, read, write } = workspace(modFiles("m", init, manifest));
  json("run", "--seed", "1", "--turns", "5", "--record", "before", "--save", "s");
  json("run", "--load", "s", "--turns", "5", "--mod", "m", "--record", "after");
  write("r", writeRecordFile({ record: [...recordIn(read("before")), ...recordIn(read("after"))] }));
  const changes = [
    ["--mod", "m"],
    ["--without", "m"],
    ["--set", "loud=true"],
  ];
  expect(changes.map((change) => json("replay", "r", ...change).firstDifference)).toEqual([null, 6, 6]);
  expect(json("replay", "r", "--without", "other").status).toBe(2);
});

test("a load hides neither a difference before it, nor a mod that failed to load before it", () => {
  const { json, read, write } = workspace();
  json("run", "--seed", "1", "--turns", "5", "--record", "before", "--save", "s");
  const { hash } = json("run", "--load", "s", "--turns", "5", "--record", "after");
  const [[first], [second]] = [recordIn(read("before")), recordIn(read("after"))];
  const reloaded = { ...second, mods: first.mods };
  const broken = { mods: [...first.mods.mods, mod("m", 'error("Broken.")', onBase)] };
  write("same", writeRecordFile({ hash, record: [first, reloaded] }));
  write("other", writeRecordFile({ hash, record: [{ ...first, from: { start: { seed: "2" } } }, reloaded] }));
  write("broken", writeRecordFile({ hash, record: [{ ...first, mods: broken }, second] }));
  expect(["same", "other", "broken"].map((name) => json("replay", name))).toMatchObject([
    { hash, problems: [] },
    {
      hash,
      problems: [{ severity: "warning", message: expect.stringMatching(/^by turn 5, this replay does not go/) }],
    },
    { hash, problems: [{ severity: "error", mod: "m", message: expect.stringContaining("Broken.") }] },
  ]);
});

test("a mod that keeps locals and functions replays to the same hash", () => {
  const init = `local n = 0 ${onTurn(1, "state.f = function() n = n + 1 end state.f()")}`;
  const { json } = workspace(modFiles("m", init, onBase));
  const { hash } = json("run", "--seed", "1", "--turns", "2", "--mod", "m", "--record", "r");
  expect(json("replay", "r")).toMatchObject({ status: 0, problems: [], hash });
});

test("a file that cannot be replayed is named, with the cause", () => {
  const { json, read, write, tallow } = workspace({ "notes.txt": "Notes" });
  json("run", "--seed", "1", "--turns", "2", "--record", "r");
  write("short", read("r").subarray(0, 900));
  const recorded = readRecordFile(new Uint8Array(read("r")));
  if ("error" in recorded) throw new Error(recorded.error);
  const [part] = recorded.record;
  const lua = { type: "lua", mod: "base", source: "player.hp = 1" } as never;
  write("console", writeRecordFile({ record: [{ ...part, steps: [lua] }] }));
  write("other", writeRecordFile({ ...recorded, hash: "0" }));
  expect(["notes.txt", "short", "console", "other"].map((name) => tallow("replay", name).stderr)).toEqual([
    expect.stringMatching(/^notes.txt:1: this is neither a record nor a save/),
    expect.stringMatching(/^short:1: this record is damaged/),
    expect.stringMatching(/^console:1: this record is damaged/),
    expect.stringMatching(/^other:1: warning: by turn 2, this replay does not go as the game did/),
  ]);
  expect(tallow("run", "--load", "r").stderr).toContain("this is a record of a game, not a save");
});

test("--record replaces only a bot's record, and --save replaces no record", () => {
  const { json, read, write } = workspace({ "notes.txt": "Notes" });
  const run = (...args: string[]) => json("run", "--seed", "1", "--turns", "1", ...args).status;
  expect([run("--record", "r", "--save", "s"), run("--record", "r")]).toEqual([0, 0]);
  const recorded = readRecordFile(new Uint8Array(read("r")));
  if ("error" in recorded) throw new Error(recorded.error);
  write("report", writeRecordFile({ record: [{ ...recorded.record[0], steps: [{ type: "move", dx: 1, dy: 0 }] }] }));
  const names = ["notes.txt", "s", "report", "r"];
  const before = names.map(read);
  expect([...names.slice(0, 3).map((name) => run("--record", name)), run("--save", "r")]).toEqual([1, 1, 1, 1]);
  expect(run("--record", "x", "--save", "./x")).toBe(2);
  expect(names.map(read)).toEqual(before);
});
