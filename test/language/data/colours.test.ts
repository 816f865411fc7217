import { expect, test } from "vitest";
import { readColour, writeColour } from "../../../editor/code/language/data/colours.ts";
import { coloursIn } from "../../../editor/code/language/data/features.ts";

test.each([
  [
    "init.lua",
    `-- "#111111"\nlocal a = { "#aabbcc", '#F80', [[#010203]], "#....#", "a #222222" }`,
    ["#aabbcc", "#F80", "#010203"],
  ],
  [
    "monsters/a.txt",
    "# #111111\nG: # : #406020 # was #222222\ng:$:$00FF8000\nD: #333333 is grey",
    ["#406020", "$00FF8000"],
  ],
  ["monsters/a.txt", 'X: colour = "#aabbcc" -- "#111111"\nF: facade', ["#aabbcc"]],
  ["levels/a.recipe", '# tint #111111\ntint #aabbcc # note\nglow = "#010203"\nname facade', ["#aabbcc", "#010203"]],
  [
    "vaults/a.vault",
    'k = item gold, colour #aabbcc | item gem, colour "#F80"\nmap\n#DDD\nk = #111111',
    ["#aabbcc", "#F80"],
  ],
  ["mod.json", '{ "title": "#111111", "settings": { "a": { "default": "ff7a30", "type": "colour" } } }', ["ff7a30"]],
  ["stages/a.json", '{ "rows": ["#DDD"], "legend": { "k": { "colour": "#aabbcc" } } }', ["#aabbcc"]],
  ["notes.txt", "#aabbcc", []],
])("the swatches of %s are on its colours alone", (path, source, wanted) => {
  expect(coloursIn(path, source).map(({ start, end }) => source.slice(start, end))).toEqual(wanted);
});

test.each([
  ["#406020", "#ff8a00"],
  ["#AABBCC", "#FF8A00"],
  ["$406020", "$008AFF"],
  ["$00aabbcc", "$00008aff"],
  ["#abc", "#ff8a00"],
  ["aabbcc", "ff8a00"],
])("a colour picked over %s is written %s", (old, wanted) => {
  expect(writeColour([255, 138, 0], old)).toBe(wanted);
  expect(readColour(wanted)).toEqual([255, 138, 0]);
});

test("a short colour stays short when it can", () => {
  expect(writeColour([255, 136, 0], "#abc")).toBe("#f80");
});
