import { expect, test } from "vitest";
import { completionsAt } from "../../editor/code/language/completion.ts";
import { mod, needs } from "../support/mods.ts";
import { at } from "./declarations.ts";
import { knowing } from "./real.ts";

const known = knowing(mod("m", 'define.sheet("art", { file = "art.png" })', needs("base")))("init.lua");

test.each([
  ['define.sheet("x", { ¦ })', /^spacing$/],
  ['define.monster("x", { tile = { ¦ } })', /^frames$/],
  ['patch.terrain("wall", { tile = { sheet = "¦" } })', /dungeon$/],
  ['define.terrain("x", { tile = { sheet = "art", joins = { "¦" } } })', /bridge$/],
])("%s offers %s", async (marked, label) => {
  const { items } = await completionsAt(known, ...at(marked));
  expect(items.map((item) => item.label)).toContainEqual(expect.stringMatching(label));
});
