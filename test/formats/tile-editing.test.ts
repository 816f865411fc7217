import { expect, test } from "vitest";
import { fieldState } from "../../src/formats/editing/field-site.ts";
import { Vocabulary } from "../../src/formats/editing/vocabulary.ts";
import { writeField } from "../../src/formats/editing/write-field.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { base, load, mod, needs } from "../support/mods.ts";
import { png } from "../support/pictures.ts";

const FILES = {
  "init.lua":
    'define.sheet("art", { file = "art.png" })\ndefine.monster("imp", { extends = "kobold", tile = "art.png" })\n',
  "monsters/pond.txt": "N: 1 : Newt\nG: n : #2080ff\nI: 3 : 0 : 1 : 10\n",
  "art.png": png(64, 16),
};
const draft = mod("m", FILES, needs("base"));
const { simulation } = load(base(draft));
const words = new Vocabulary("m", (kind) => simulation.definitions(kind));
const schema = simulation.declarations().kinds.find(({ name }) => name === "monster")!.fields["tile"]!;

test.each([
  ["m:imp", "init.lua"],
  ["m:newt", "monsters/pond.txt"],
  ["base:goblin", "init.lua"],
])("a cell of a sheet is written for %s with a short id and no defaults", (id, path) => {
  const [definition, trail] = [words.find("monster", id)!, simulation.trail("monster", id)];
  const subject = { definition, trail, files: draft.files, words };
  const { site, below } = fieldState(subject, "tile", schema);
  const wanted = { sheet: "m:art", column: 3, row: 1, frames: 2, frame_time: 400, variants: 1, tinted: false };
  const changes = writeField(draft.files, subject, site, { field: "tile", schema, wanted, below });
  expect(decodeText(changes.get(path)!)).toContain('tile = { sheet = "art", column = 3, frames = 2 }');
  const after = load(base({ name: "m", files: new Map([...draft.files, ...changes]) }));
  expect([after.problems, after.fields("monster", id)?.["tile"]]).toEqual([[], wanted]);
});
