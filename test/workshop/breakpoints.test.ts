import { expect, test } from "vitest";
import { placeAfter } from "../../editor/project/drafts/line-moves.ts";
import { mod } from "../support/mods.ts";

const BEFORE = mod("m", "a\nb\nc\nd");
const PLACE = { mod: "m", file: "init.lua", line: 3, condition: "x" };

test.each([
  ["lines come above it", "new\na\nb\n\n  c\nd", 5],
  ["lines come below it", "a\nb\nc\nnew\nd", 3],
  ["a line above it goes", "b\nc\nd", 2],
  ["it is typed in", "new\na\nb\nc2\nd", 4],
  ["it is split", "a\nb\nc1\nc2\nd", 3],
  ["it is deleted", "a\nd", 2],
  ["the file is emptied", "", 1],
])("a breakpoint keeps to its line when %s", (_, text, line) => {
  expect(placeAfter(PLACE, BEFORE, mod("m", text))).toEqual({ ...PLACE, line });
});

test("a breakpoint follows a renamed file and a renamed mod, and no other mod's changes", () => {
  const moved = { name: "n", files: new Map([["ai.lua", BEFORE.files.get("init.lua")!]]) };
  expect(placeAfter(PLACE, BEFORE, moved)).toEqual({ ...PLACE, mod: "n", file: "ai.lua" });
  expect(placeAfter({ ...PLACE, mod: "other" }, BEFORE, moved)).toEqual({ ...PLACE, mod: "other" });
});
