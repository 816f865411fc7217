import { expect, test } from "vitest";
import { modFiles, workspace } from "../support/command.ts";

const FEW = ["--fights", "20", "--seed", "7"];

test("arena gives wins and draws, the same for the same seed", () => {
  const { json, tallow } = workspace();
  const sides = ["base:ogre", "3 base:kobold, base:goblin"];
  const { status, problems, wins, draws } = json("arena", ...sides, ...FEW);
  expect([status, problems, wins[0] + wins[1] + draws]).toEqual([0, [], 20]);
  expect(wins[1]).toBeGreaterThan(wins[0]);
  expect(tallow("arena", ...sides, ...FEW).stdout).toMatch(new RegExp(`^Seed: 7\n.*\nbase:ogre +${wins[0]} .*% to `));
});

test("arena brings base for a mod with no game, and reports a script's error once, on its line", () => {
  const init = `define.behaviour("slip", { think = function()\n error("oops " .. world.turn) end })
    define.monster("fool", { name = "Fool", glyph = "f", behaviours = { "slip" } })`;
  const { status, problems, wins } = workspace(modFiles("m", init)).json("arena", "fool", "ogre", "--mod", "m", ...FEW);
  expect([status, wins]).toEqual([1, [0, 20]]);
  expect(problems).toMatchObject([{ severity: "error", file: "init.lua", line: 2 }, { severity: "warning" }]);
});

test("arena loads the bundled mods that a side names", () => {
  expect(workspace().json("arena", "candle:rat", "3 candle:hound", ...FEW)).toMatchObject({ status: 0, wins: [0, 20] });
});

test.each([
  [
    ["base:ogre", "base:kobbold"],
    'right side: there is no monster or item "base:kobbold". Did you mean "base:kobold"?',
  ],
  [["99999 base:ogre", "base:kobold"], "left side: the count"],
  [["base:ogre", "base:kobold", "--fights", "0"], "from 1 to 100000"],
])("arena %j is a wrong call", (args, message) => {
  const { status, stderr } = workspace().tallow("arena", ...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
