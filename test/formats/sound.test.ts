import { expect, test } from "vitest";
import { carriedMod } from "../../src/formats/mod/carried-files.ts";
import { misplacedFiles } from "../../src/formats/mod/misplaced-files.ts";
import { readZip, writeZip } from "../../src/formats/pack/archive.ts";
import { readBackup, writeBackup } from "../../src/formats/pack/backup.ts";
import { readSaveFile, writeSaveFile } from "../../src/formats/save/save-file.ts";
import { FILE_LIMITS, LINK_LIMITS, readShare, writeShare } from "../../src/formats/share/share.ts";
import { soundProblem } from "../../src/formats/sound/sound-file.ts";
import { readSoundHeader } from "../../src/formats/sound/sound-header.ts";
import { needsConversion } from "../../src/formats/text/conversion.ts";
import { migrateText } from "../../src/formats/text/text-migration.ts";
import { mod } from "../support/mods.ts";
import { beep, SOUND_ENDINGS, wavOf, withFiles } from "../support/sounds.ts";

const text = (latin: string) => Buffer.from(latin, "latin1");
const changed = (bytes: Buffer, change: (copy: Buffer) => unknown) => (change(bytes), bytes);

test.each([
  ["wav", "WAV", 0.25],
  ["ogg", "OGG", 0.25],
  ["opus", "OGG", 0.2565],
  ["flac", "FLAC", 0.25],
  // Six frames of 576 samples, with the encoder's padding.
  ["mp3", "MP3", 0.432],
])("the header of a .%s gives its format and its length", (ending, format, seconds) => {
  expect(readSoundHeader(beep(ending))).toEqual({ format, seconds: expect.closeTo(seconds, 4) });
});

test.each([
  ["a WAV whose recorder left its size open", changed(beep("wav"), (wav) => wav.writeUInt32LE(2 ** 32 - 1, 40))],
  [
    "a WAV with a chunk of odd size before its samples",
    Buffer.concat([beep("wav").subarray(0, 36), text("LIST\x03\0\0\0abc\0"), beep("wav").subarray(36)]),
  ],
  ["an MP3 that was cut in the middle of a frame", beep("mp3").subarray(150)],
  [
    "an MP3 with a picture in its tag",
    Buffer.concat([text("ID3\x03\0\0\0\x01\0\0"), Buffer.alloc(16_384), beep("mp3")]),
  ],
  ["a sound of the longest length", wavOf(30)],
])("%s can be played", (_, bytes) => {
  expect(soundProblem(bytes)).toBeUndefined();
});

test.each([
  [text(""), "is empty."],
  [text("<!doctype html><title>404</title>"), "is no sound inside."],
  [text("\0\0\0\x20ftypM4A "), "is an M4A or MP4 inside."],
  [text("version https://git-lfs.github.com/spec/v1\n"), "is only Git LFS's pointer"],
  [beep("wav").subarray(0, 30), "is a damaged or empty WAV."],
  [beep("ogg").subarray(0, 2000), "is a damaged or empty OGG."],
  [beep("flac").subarray(0, 30), "is a damaged or empty FLAC."],
  [beep("mp3").subarray(0, 60), "is a damaged or empty MP3."],
  [changed(beep("wav"), (wav) => wav.writeUInt16LE(17, 20)), "is a compressed WAV."],
  [changed(beep("ogg"), (ogg) => ogg.write("\x80theora", 28, "latin1")), "is an OGG that holds neither"],
  [wavOf(31), "lasts 31 seconds. A sound is at most 30."],
  [Buffer.concat(Array(100).fill(beep("mp3"))), "lasts 43 seconds."],
  [wavOf(300), "is 2.3 MB. A sound is at most 2 MB"],
])("a file that cannot be played is told apart: %#", (bytes, words) => {
  expect(soundProblem(bytes)).toContain(words);
});

/** The total is the last 36 bits of these five bytes. */
const flacClaiming = (samples: number) => changed(beep("flac"), (flac) => flac.writeUInt32BE(samples, 22));

test("a FLAC that was written as a stream, with no total, lasts as long as its frames", () => {
  expect(readSoundHeader(flacClaiming(0))).toEqual({ format: "FLAC", seconds: expect.closeTo(0.25, 4) });
});

test("a FLAC that claims less than its frames hold is too long", () => {
  const frames = beep("flac").subarray(beep("flac").indexOf(text("\xff\xf8")));
  expect(soundProblem(Buffer.concat([beep("flac"), ...Array(159).fill(frames)]))).toContain("lasts 40 seconds.");
});

test.each([
  ["ogg", 0.288],
  ["opus", 0.26],
])("an .%s whose pages claim less than its packets hold is too long", (ending, secondsOfPackets) => {
  const lastPage = beep(ending).subarray(beep(ending).lastIndexOf("OggS"));
  for (const gap of ["", "junk"]) {
    const long = Buffer.concat([beep(ending), text(gap), ...Array(199).fill(lastPage)]);
    expect(readSoundHeader(long)).toEqual({ format: "OGG", seconds: expect.closeTo(200 * secondsOfPackets, 4) });
    expect(soundProblem(long)).toContain("A sound is at most 30.");
  }
});

const SOUNDS = Object.fromEntries(SOUND_ENDINGS.map((ending) => [`sounds/beep.${ending}`, beep(ending)]));
const NOISY = withFiles(mod("noisy", "", { api: 1 }), { ...SOUNDS, "LOUD.WAV": beep("wav") });
const SAVE = { summary: { title: "T", seed: "1", turn: 0, outcome: "playing" }, settings: {}, snapshot: text("x") };
const BACKUP = {
  installed: [],
  saves: [],
  profiles: { all: [{ key: "p", name: "P", enabled: [], settings: {} }], active: "p" },
  keys: {},
  trials: {},
};
const shared = (limits) => readShare(writeShare({ mods: [NOISY], uses: [] }, limits), limits).share.mods[0];

test.each([
  ["a zip", () => readZip("noisy.zip", writeZip([NOISY])).mods[0]],
  ["a link", () => shared(LINK_LIMITS)],
  ["an exported game", () => shared(FILE_LIMITS)],
  ["a save", () => readSaveFile(writeSaveFile({ ...SAVE, mods: [NOISY] })).save.mods[0]],
  ["a backup", () => readBackup(writeBackup({ ...BACKUP, drafts: [{ key: "k", ...NOISY }] })).drafts[0]],
])("%s carries sounds byte for byte", (_, roundTrip) => {
  const { files } = roundTrip();
  for (const [path, bytes] of NOISY.files) expect(Buffer.from(files.get(path) ?? []), path).toEqual(Buffer.from(bytes));
});

test("a sound is never taken for text in an old encoding", () => {
  const hum = Buffer.alloc(100, 0xe9);
  expect([needsConversion("hum.mp3", hum), migrateText("hum.mp3", hum)]).toEqual([false, hum]);
});

test("a sound that Git ignores is carried if the Lua names it", () => {
  const files = { "init.lua": 'define.sound("a", { file = "raw/a.wav" })', ".gitignore": "raw/" };
  const carried = carriedMod(withFiles(mod("m", files), { "raw/a.wav": beep("wav"), "raw/b.wav": beep("wav") }));
  expect([carried.loadedThoughIgnored, carried.left.at(-1)]).toEqual([
    ["raw/a.wav"],
    { path: "raw/b.wav", reason: "ignored" },
  ]);
});

test("a recording that is too large for any mod is left out, and the mod still packs", () => {
  const large = withFiles(mod("m", ""), { "master.wav": wavOf(1100) });
  expect(carriedMod(large).left).toEqual([{ path: "master.wav", reason: "large" }]);
  expect([...readZip("m.zip", writeZip([large])).mods[0].files.keys()].sort()).toEqual(["init.lua", "mod.json"]);
});

test("a sound whose name has its ending twice is pointed out", () => {
  const [problem] = misplacedFiles(withFiles(mod("m", ""), { "coin.ogg.ogg": beep("ogg") }));
  expect(problem.message).toContain('Rename it to "coin.ogg"');
});
