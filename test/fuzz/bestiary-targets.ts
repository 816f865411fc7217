import assert from "node:assert/strict";
import { convertAngband } from "../../src/formats/angband/import-angband.ts";
import { parseEditFile } from "../../src/formats/edit-file/edit-file.ts";
import { convertKharne } from "../../src/formats/edit-file/import-kharne.ts";
import type { Conversion, Refusal } from "../../src/formats/importing/reader.ts";
import { BESTIARY_NAME } from "../../src/formats/importing/readers.ts";
import { decodeAs, decodeText, encodeText } from "../../src/formats/text/text.ts";
import { hasErrors } from "../../src/protocol/problem.ts";
import { DIALECT_SAMPLES } from "../support/dialects.ts";
import { bundled } from "../support/mods.ts";
import type { Target } from "./fuzzer.ts";
import { mutateText, pick } from "./mutate.ts";
import { EDIT_FILE } from "./samples.ts";

type Texts = Record<string, string>;

const BASE = bundled("base")[0]!;
const newt = (...lines: string[]): Texts => ({
  "monster.txt": ["N:4:Bog n['e]wt", "G:#:u1", ...lines, "F:ESCORTS | FRIENDS(2d2, 25%)", "D:Damp: very.", ""].join(
    "\n",
  ),
});
const CORE = ["I:120:4d14:10:40:15 # quick", "W:12:1:0:9", "B:BITE:POISON:2d4"];
const SAMPLES: readonly Texts[] = [
  ...DIALECT_SAMPLES.map(({ files, encoding }) =>
    Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, decodeAs(bytes, encoding)])),
  ),
  newt(...CORE),
  newt(...CORE, "A:newt", "S:SPELL_PCT_20 | POW_3", "S:ARROW"),
  newt(...CORE, "O:0:50:50"),
  newt(...CORE, "E:0:1:0:2:1:0"),
  newt("I:120:4d14:10:40:15:30", "W:12:1:999:9:0:0", "B:BITE:HURT(2d4):STUN(10%)", "S:FREQ_9 | SHOOT(1d6)"),
  newt("W:5:1", "I:2:4d14:0", "A:10:1:1:1", "P:[+3,1d7]", "B:BITE:HURT:(+2,2d4)"),
  {
    "monster.txt": `name:Newt\nbase:newt\ncolor:u\nspeed:120\nhit-points:30\narmor-class:4\ndepth:2\nrarity:1\nshape:Eft
name:Eft\nbase:newt\ncolor:o\nspeed:110\narmor-class:4\ndepth:2\nrarity:0\ninnate-freq:3\nfriends:50:1d2:new\n`,
    "monster_base.txt": "name:newt\nglyph:n\nflags:ANIMAL\n",
  },
];

export const BESTIARY_TARGETS: readonly Target[] = [
  {
    name: "bestiary",
    briefCases: 400,
    // A case is a folder of files, as JSON, of which one is changed.
    generate(roll) {
      const texts = pick(roll, SAMPLES);
      const name = pick(roll, Object.keys(texts));
      return encodeText(JSON.stringify({ ...texts, [name]: decodeText(mutateText(roll, texts[name] ?? "")) }));
    },
    run(input) {
      const texts: Texts = JSON.parse(decodeText(input));
      const files = Object.entries(texts).map(([name, text]) => ({ name, text }));
      const main = files.find(({ name }) => BESTIARY_NAME.test(name))!;
      return verify(convertAngband("x", BASE, main, new Map(files.map((file) => [file.name, file]))), texts);
    },
  },
  {
    name: "kharne",
    briefCases: 200,
    generate: (roll) => mutateText(roll, EDIT_FILE),
    run: (bytes) => verify(convertKharne({ name: "m.txt", bytes }), { "m.txt": decodeText(bytes) }),
  },
];

/** Each problem has a real line, and the mod's edit files hold just what is said to be imported. */
function verify(made: Conversion | Refusal, texts: Texts): boolean {
  for (const { file, line, message } of made.problems) {
    assert.ok(line >= 1 && line <= (texts[file]?.split("\n").length ?? 0), `there is no ${file}:${line}: ${message}`);
    assert.ok(message.length < 2000, `a message is too long to read: ${message.slice(0, 200)}`);
  }
  if (!("files" in made)) {
    assert.ok(hasErrors(made.problems), "nothing was read and nothing was said");
    return false;
  }
  const parsed = [...made.files].flatMap(([path, text]) => (path.endsWith(".txt") ? parseEditFile(String(text)) : []));
  assert.deepEqual(
    parsed.flatMap(({ problems }) => problems),
    [],
  );
  assert.equal(new Set(parsed.flatMap(({ records }) => records.map(({ id }) => id))).size, made.imported);
  return !hasErrors(made.problems);
}
