import { expect, test } from "vitest";
import { dataFindings, formatOf } from "../../../editor/code/language/data/features.ts";
import { fixFor } from "../../../editor/code/language/data/near-miss.ts";
import { withDependencies } from "../../../src/formats/mod/dependencies.ts";
import { decodeText, encodeText } from "../../../src/formats/text/text.ts";
import { createSimulation } from "../../../src/runtime/simulation.ts";
import { BUNDLED } from "../real.ts";
import { starter } from "./asking.ts";

function loaderProblems(path: string, text: string) {
  const mod = { name: starter.name, files: new Map(starter.files).set(path, encodeText(text)) };
  const { problems } = createSimulation().check({ mods: [mod, ...withDependencies([starter], BUNDLED).slice(1)] });
  return problems.filter(({ file }) => file === path);
}

test("no bundled data file has a marker", () => {
  const files = BUNDLED.flatMap(({ files }) => [...files]).filter(([path]) => formatOf(path));
  expect(files.length).toBeGreaterThan(80);
  expect(files.flatMap(([path, bytes]) => dataFindings(formatOf(path)!, decodeText(bytes)))).toEqual([]);
});

// The editor shows one marker for a finding and a problem on the same line.
test.each([
  ["monsters/a.txt", 'N: Rat\n  D: "open', 'D: "open'],
  ["levels/a.recipe", "xsize 20\nysize tall", "ysize tall"],
  ["vaults/a.vault", "name A\nwieght 2\nmap\n#D#", "wieght"],
  ["mod.json", '{ "id": "starter",\n"version": 1 }', '"version": 1 }'],
])("a mistake in %s is found without a load, as the loader words it and on its line", (path, text, marked) => {
  const [finding, ...others] = dataFindings(formatOf(path)!, text);
  expect([text.slice(finding.start, finding.end), others]).toEqual([marked, []]);
  expect(loaderProblems(path, text)).toMatchObject([{ line: 2, message: finding.message }]);
});

const MONSTER = "N: Rat\nG: r : #aabbcc\n";
const manifest = (rest: string) => `{ "id": "starter", "version": "1.0.0", ${rest} }`;

test.each([
  ["monsters/a.txt", `${MONSTER}F: DOOR_OPEN | DOOR_OPN`, "DOOR_OPN", "DOOR_OPEN"],
  ["monsters/a.txt", `${MONSTER}F: EVL`, "EVL", "ALIGNMENT_EVIL"],
  ["monsters/a.txt", `${MONSTER}L: 1 : Comon : No`, "Comon", "common"],
  ["monsters/a.txt", `${MONSTER}X: factoin = 2`, "factoin", "faction"],
  ["monsters/a.txt", `${MONSTER}X: corpse_effects = { "plage" }`, "plage", "base:plague"],
  ["levels/a.recipe", "layoutstyle cav", "cav", "cave"],
  ["levels/a.recipe", "XSzie 20", "XSzie", "xsize"],
  ["levels/a.recipe", "wall style earthen", "wall style", "wallstyle"],
  ["levels/a.recipe", "final_map /maps/goal", "goal", "gaol"],
  ["vaults/a.vault", "k = monster kobbold\nmap\nDk#", "kobbold", "base:kobold"],
  ["vaults/a.vault", "k = random monstr\nmap\nDk#", "monstr", "monster"],
  ["mod.json", manifest('"dependencies": { "base": "*" }, "name": "A"'), "name", "title"],
  ["mod.json", manifest('"dependencies": { "bse": "*" }'), "bse", "base"],
  ["mod.json", manifest('"settings": { "a": { "type": "bolean", "default": true } }'), "bolean", "boolean"],
])("the loader's near miss in %s is mended (%#)", (path, text, wrong, right) => {
  const [{ line, message }] = loaderProblems(path, text);
  const row = text.split("\n")[line - 1];
  const fix = fixFor(row, message);
  expect(fix && [row.slice(fix.start, fix.end), fix.text], message).toEqual([wrong, right]);
});

test("there is no fix without a suggestion, or once the name is gone from its line", () => {
  expect(fixFor("F: ZZZ", 'unknown flag "ZZZ" is ignored.')).toBeUndefined();
  expect(fixFor("F: EVIL", 'unknown flag "EVI" is ignored. Did you mean "EVIL"?')).toBeUndefined();
});
