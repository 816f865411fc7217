import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { modFiles, workspace } from "../support/command.ts";
import { playIn } from "../support/terminal.ts";

test("candle is played in colour, suspended and resumed, and its save ends with it", async () => {
  const { path, json } = workspace();
  const options = ["--game", "candle", "--save-dir", "saves"];
  const first = playIn(path("."), ...options, "--seed", "1");
  await first.shows("Press any key");
  first.type(" s.");
  await first.shows("Candle 1292/1300");
  expect(first.sent()).toContain("38;5;");
  first.type("S");
  await first.ends();
  expect(json("run", "--load", "saves/candle-1.tallow", "--turns", "0")).toMatchObject({ status: 0, seed: "1" });

  const second = playIn(path("."), ...options);
  await second.shows("Candle 1292/1300");
  await playIn(workspace().path("."), "--load", path("saves/candle-1.tallow")).says("in another terminal");
  await playIn(
    workspace().path("."),
    "--game",
    "candle",
    "--save-dir",
    path("saves"),
    "--seed",
    "1",
    "--set",
    "candle=100",
  ).says("holds this game already");
  second.type("Qyc.");
  await second.shows("Candle 1288/1300");
  second.type("Qo");
  await second.shows("You have lost");
  expect(existsSync(path("saves/candle-1.tallow"))).toBe(false);
  second.type("\r");
  await second.ends();
  expect(readdirSync(path("saves"))).toEqual([]);
});

test("base says when the terminal is too small, follows resizes, and keeps the game on Ctrl-C", async () => {
  const { path, json } = workspace();
  const terminal = playIn(path("."), "--seed", "1", "--choose", "race=elf");
  await terminal.shows("Elf Warrior");
  terminal.type(".\x1b[C");
  await terminal.shows("Wickham T2");
  terminal.resize(60, 20);
  await terminal.shows("too small");
  terminal.resize(120, 30);
  await terminal.shows(/^.{81,}Wickham T2/);
  terminal.type("\x03");
  await terminal.ends();
  expect(json("run", "--load", "base-1.tallow", "--turns", "0").turn).toBe(2);
});

test("a mod's control characters never reach the terminal", async () => {
  const init = `on("start", function() message("one\\27]0;title\\7 \\u{9b}2J two") end)`;
  const { path } = workspace(modFiles("loud", init, { dependencies: { base: "*" } }));
  const terminal = playIn(path("."), "--mod", "loud");
  await terminal.shows(/one.*two/);
  for (const code of ["\x1b]", "\x07", "\x9b"]) expect(terminal.sent()).not.toContain(code);
});

test("play has a version, and refuses a pipe", () => {
  const { tallow } = workspace();
  expect(tallow("play", "--version")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  expect(tallow("play")).toMatchObject({ status: 2, stderr: expect.stringContaining("needs a terminal") });
});
