import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, inject, test } from "vitest";
import { version } from "../../package.json";
import { modFiles, workspace } from "../support/command.ts";

test.each([
  ["chekc base", "Did you mean check?"],
  ["check", "missing required argument"],
  ["check bsae", 'Did you mean "base"?'],
  ["list monsters", 'Did you mean "monster"?'],
  ["run --turns -3", "Give a whole number"],
  ["run --game chess", 'no mod "chess"'],
  ["run --game layouts", 'the mod "layouts" has no game'],
  ["run --load nowhere.tallow", 'no file "nowhere.tallow"'],
  ["run --set hard", "id=value"],
])("tallow %s is a wrong call, and still gives one JSON object", (line, message) => {
  expect(workspace().json(...line.split(" "))).toMatchObject({
    status: 2,
    problems: [{ severity: "error", message: expect.stringContaining(message) }],
  });
});

test("a table's columns are aligned whatever the width of its characters", () => {
  const init = `define.monster("aaaa", { name = "x", glyph = "x" }) define.monster("龍龍", { name = "x", glyph = "x" })`;
  const { stdout } = workspace(modFiles("wide", init, { dependencies: {} })).tallow("list", "monster", "--mod", "wide");
  const gaps = ["aaaa", "龍龍"].map((id) => new RegExp(`wide:${id}( +)\\S`).exec(stdout)?.[1]);
  expect(gaps).toEqual([expect.stringMatching(/^ +$/), gaps[0]]);
});

test("help and the version are results, and no command is a wrong call", () => {
  const { tallow } = workspace();
  expect(tallow("--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  expect(tallow("run", "--help")).toMatchObject({ status: 0, stdout: expect.stringMatching(/--turns.*--json/s) });
  expect(tallow()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("Usage: tallow") });
});

test("a mod's text goes to standard error, and cannot command the terminal", () => {
  const { tallow } = workspace(modFiles("ember", String.raw`print("a\27[2Jb\r\u{202e}c") error("d\27]0;e\7\u{9b}f")`));
  for (const { stdout, stderr } of [tallow("check", "ember"), tallow("check", "ember", "--json")]) {
    expect(stderr).toContain("[ember/init.lua:1] a[2Jbc\n");
    expect(stdout).not.toContain("2Jb");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
  }
});

test("when the reader leaves early, the command finishes quietly", async () => {
  const save = workspace().path("game.tallow");
  const child = spawn(process.execPath, [inject("command"), "run", "--seed", "1", "--turns", "1", "--save", save]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ stderr, status, saved: existsSync(save) }).toEqual({ stderr: "", status: 0, saved: true });
});
