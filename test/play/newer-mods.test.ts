import { expect, test } from "vitest";
import { differences, withNewestMods } from "../../editor/project/newer-mods.ts";
import type { LibraryMod } from "../../editor/project/library.ts";
import { readManifest } from "../../src/formats/mod/mod-source.ts";
import { encodeText } from "../../src/formats/text/text.ts";

function mod(version: string, files: Record<string, string> = {}): LibraryMod {
  const texts = { "mod.json": JSON.stringify({ id: "ember", version }), "init.lua": "", ...files };
  const source = {
    name: "ember",
    files: new Map(Object.entries(texts).map(([path, text]) => [path, encodeText(text)])),
  };
  return { key: "", origin: "installed", id: "ember", manifest: readManifest(source).manifest, source };
}

const edited = mod("1.2.0", { "init.lua": "print(1)" });

test.each([
  ["a later version is newer", [mod("1.9.0"), mod("1.10.0")], ["ember goes from 1.2.0 to 1.10.0"]],
  ["an edit is newer", [edited], ["ember 1.2.0 has been edited"]],
  ["so is another tile", [mod("1.2.0", { "tiles/ash.png": "" })], ["ember 1.2.0 has been edited"]],
  ["an edited namesake is not, while the game's own copy is still there", [edited, mod("1.2.0")], []],
  ["an earlier version is not", [mod("1.1.0")], []],
  ["other tests or notes are not", [mod("1.2.0", { "tests/a.lua": "", "README.md": "" })], []],
  ["a mod that was uninstalled stays in the game", [], []],
])("%s", (_, library, lines) => {
  const own = { mods: [mod("1.2.0").source] };
  expect(differences(own, withNewestMods(own, library))).toEqual(lines);
});
