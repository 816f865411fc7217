import fc from "fast-check";
import { expect, test } from "vitest";
import { writeZip } from "../../src/formats/pack/archive.ts";
import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { LARGEST_SAVE } from "../../src/formats/save/container.ts";
import { readSaveFile, writeSaveFile, type SaveFile } from "../../src/formats/save/save-file.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { modOf } from "./fixtures.ts";
import { indexOf, resealed, withIndex } from "./save-forgery.ts";

const SHARED = "return { wade = true }\n";
const SAVE: SaveFile = {
  summary: { title: "Marsh Lights", seed: "é 1", turn: 41, outcome: "playing" },
  mods: [modOf("bog", {}, { "lib.lua": SHARED }), modOf("fen", {}, { "copy.lua": SHARED, "empty.lua": "" })],
  settings: { "bog:hard": true, "fen:wisps": 2.5, "fen:mist": "thin" },
  snapshot: Uint8Array.of(1, 2, 3, 0, 255),
};
const FILE = writeSaveFile(SAVE);
const failure = (message: string) => ({ error: expect.stringContaining(message) });

function withField(offset: number, value: number) {
  const file = Buffer.from(FILE);
  file.writeUInt32LE(value, offset);
  return resealed(file);
}

test("any save comes back as it was", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("__proto__", "constructor", "\ud800"));
  const path = fc
    .string({ unit: "binary" })
    .map((name) => `a${name}.png`.normalize())
    .filter((name) => !/[\p{Cc}/\\:]/u.test(name));
  const saves = fc.record({
    summary: fc.record({ title: text, seed: text, turn: fc.nat(), outcome: fc.constantFrom("playing", "won", "lost") }),
    mods: fc.tuple(
      fc.record({ name: text, files: fc.array(fc.tuple(path, fc.uint8Array())).map((all) => new Map(all)) }),
    ),
    settings: fc.dictionary(fc.string(), fc.oneof(text, fc.boolean(), fc.integer())),
    snapshot: fc.uint8Array(),
  });
  fc.assert(
    fc.property(saves, (save) => {
      expect(readSaveFile(writeSaveFile(save))).toEqual({ save });
    }),
    { seed: 5 },
  );
});

test("the order of mods, files and settings makes no difference to the bytes", () => {
  const mods = SAVE.mods.map(({ name, files }) => ({ name, files: new Map([...files].toReversed()) })).toReversed();
  const settings = Object.fromEntries(Object.entries(SAVE.settings).toReversed());
  expect(writeSaveFile({ ...SAVE, mods, settings })).toEqual(FILE);
});

test("a file that two mods share is stored once, under its SHA-256", () => {
  expect(contentHash(encodeText("abc"))).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  expect(JSON.parse(indexOf(FILE).toString()).contents).toHaveLength(4);
  expect(readSaveFile(FILE)).toEqual({ save: SAVE });
});

test("a large, regular snapshot is compressed", () => {
  const save = { ...SAVE, snapshot: new Uint8Array(3e6).fill(7) };
  const file = writeSaveFile(save);
  expect(file.length).toBeLessThan(10_000);
  const read = readSaveFile(file);
  expect("save" in read && contentHash(read.save.snapshot)).toBe(contentHash(save.snapshot));
});

test.each([new Uint8Array(), encodeText("{}"), writeZip(SAVE.mods)])(
  "another kind of file is not a save (%#)",
  (bytes) => {
    expect(readSaveFile(bytes)).toEqual(failure("not a Tallow save"));
  },
);

test("a save cut short, or changed at any byte after its signature, is damaged", () => {
  for (let at = 1; at < FILE.length; at++) {
    expect(readSaveFile(FILE.subarray(0, at))).toEqual(failure("damaged"));
    if (at >= 8) expect(readSaveFile(FILE.with(at, (FILE[at] ?? 0) ^ 2))).toEqual(failure("damaged"));
  }
});

test("a whole save of a later format was made by a newer Tallow", () => {
  expect(readSaveFile(withField(40, 3))).toEqual(failure("newer Tallow"));
});

test("a stated size is held to the limit, and to the truth", () => {
  expect(readSaveFile(withField(44, 0xffffffff))).toEqual(failure("too large"));
  expect(readSaveFile(withField(44, 10))).toEqual(failure("damaged"));
});

test.each([
  ['"turn":41', '"turn":"41"'],
  ['"playing"', '"drawn"'],
  ["true", "{}"],
  ['"mods":[', '"mods":[null,'],
  [`"lib.lua","${contentHash(encodeText(SHARED))}"`, '"lib.lua","unknown"'],
  [contentHash(encodeText(SHARED)), contentHash(encodeText("another save's file"))],
])("a true checksum does not excuse a false index (%#)", (from, to) => {
  expect(readSaveFile(withIndex(FILE, indexOf(FILE)))).toEqual({ save: SAVE });
  expect(readSaveFile(withIndex(FILE, encodeText(indexOf(FILE).toString().replaceAll(from, to))))).toEqual(
    failure("damaged"),
  );
});

test("a save that would be too large to read is not written", () => {
  const summary = { title: "Hoard", seed: "1", turn: 1, outcome: "playing" } as const;
  const snapshot = new Uint8Array(LARGEST_SAVE);
  expect(() => writeSaveFile({ summary, mods: [], settings: {}, snapshot })).toThrow("too large");
});
