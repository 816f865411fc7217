import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readZip, writeZip } from "../../src/formats/pack/archive.ts";
import { readSaveFile, writeSaveFile } from "../../src/formats/save/save-file.ts";
import { LINK_LIMITS, readShare, writeShare } from "../../src/formats/share/share.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { resealed } from "../formats/save-forgery.ts";
import { OLD_SWAMP, SWAMP_AS_SHOWN, textsOf } from "./old-text/swamp.ts";

const summary = { title: "Swamp", seed: "1", turn: 0, outcome: "playing" } as const;

function throughSave(format: number): ModSource {
  const file = Buffer.from(writeSaveFile({ summary, mods: [OLD_SWAMP], settings: {}, snapshot: encodeText("") }));
  file.writeUInt32LE(format, 40);
  const read = readSaveFile(new Uint8Array(resealed(file)));
  if ("error" in read) throw new Error(read.error);
  return read.save.mods[0];
}

function throughLink(version: number): ModSource {
  const read = readShare(`${version}${writeShare({ mods: [OLD_SWAMP] }, LINK_LIMITS)?.slice(1)}`, LINK_LIMITS);
  if ("error" in read) throw new Error(read.error);
  return read.share.mods[0];
}

test("a zip that 0.1.0 packed has the text that 0.1.0 showed, and its other files as they were", () => {
  const [mod] = readZip("swamp.zip", new Uint8Array(readFileSync("test/released/old-text/swamp.zip"))).mods;
  expect(textsOf(mod)).toMatchObject(SWAMP_AS_SHOWN);
  expect(mod.files.get("picture.bin")).toEqual(Uint8Array.of(0xff, 0xd8, 0, 0, 1, 2, 0x80, 0, 0, 3));
});

test("so has a save, and a link, of version 1", () => {
  expect(textsOf(throughSave(1))).toEqual(SWAMP_AS_SHOWN);
  expect(textsOf(throughLink(1))).toEqual(SWAMP_AS_SHOWN);
});

test("nothing that is written today is guessed at", () => {
  const [zipped] = readZip("swamp.zip", writeZip([OLD_SWAMP])).mods;
  for (const { files } of [zipped, throughSave(2), throughLink(2)]) expect(files).toEqual(OLD_SWAMP.files);
});
