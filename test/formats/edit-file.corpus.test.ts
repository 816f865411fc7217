import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { looksLikeEditFile, parseEditFile } from "../../src/formats/edit-file/edit-file.ts";
import { decodeText } from "../../src/formats/text/text.ts";

const read = (path: string) => decodeText(readFileSync(join(process.env.TALLOW_CORPUS ?? "", "monsters", path)));

test("Kharne's own file gives its three monsters and no problem", () => {
  const text = read("kharne/monster.dat");
  const { records, problems } = parseEditFile(text);
  expect(looksLikeEditFile(text)).toBe(true);
  expect(problems).toEqual([]);
  expect(records.map(({ id, number, lines }) => [id, number, lines.length])).toEqual([
    ["goblin", 1, 15],
    ["kobold", 2, 16],
    ["ogre_mage", 23, 15],
  ]);
  expect(records[1]?.lines.find(({ key }) => key === "G")?.cells).toEqual(["k", "$004080"]);
});

test.each(["angband-3.0.9b", "angband-4.2.6", "npp-7.1.0", "sil-q"])("%s's file gets one clear error", (game) => {
  expect(parseEditFile(read(`${game}/monster.txt`))).toMatchObject({
    records: [],
    problems: [{ message: expect.stringContaining("Angband family") }],
  });
});
