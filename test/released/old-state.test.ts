import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSaveFile } from "../../src/formats/save/save-file.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { runBot } from "../../src/lab/bot-run.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { withRecordIdentities } from "../../src/runtime/moving/older-saves.ts";
import { lines } from "../support/mods.ts";

// 0.1.0 saved this game on turn 3. On each turn its mod prints a local counter, two counters in `state` that it raises
// through locals, its saved phase, the first of its phases, a field of a registered class, and its wolf's name.
const opened = readSaveFile(new Uint8Array(readFileSync("test/released/old-state/den.tallow")));
if ("error" in opened) throw new Error(opened.error);
const { save } = opened;

function play(mods: ModSet, snapshot: Uint8Array, turns: number) {
  const { report, problems, console, end } = runBot(mods, { snapshot }, { turns, verify: true });
  const printed = console.map(({ text }) => text.replaceAll("\t", " "));
  return { problems: lines([...report.problems, ...problems]), printed, snapshot: end?.snapshot ?? new Uint8Array() };
}

test("a save of 0.1.0 keeps all that it held, and from then on its locals too", () => {
  const first = play(save, save.snapshot, 1);
  expect([first.problems, first.printed]).toEqual([[], ["howl true", "1 4 4 angry calm hunt Волк"]]);
  expect(play(save, first.snapshot, 1).printed).toEqual(["2 5 5 angry calm hunt Волк"]);
});

test("its wolf stays a wolf when a dragon takes the record's number", () => {
  const [den] = save.mods;
  const records = encodeText("N: 2 : Дракон\nG: D\n\nN: 3 : Волк\nG: w\n");
  const moved = { mods: [{ ...den, files: new Map([...den.files, ["monsters/den.txt", records]]) }] };
  expect(play(moved, withRecordIdentities(save.snapshot, save), 1).printed.at(-1)).toMatch(/ Волк$/);
});
