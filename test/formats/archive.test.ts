import { zipSync } from "fflate";
import { afterEach, describe, expect, test, vi } from "vitest";
import { entriesOf } from "../../src/formats/mod/file-tree.ts";
import { readZip, writeZip } from "../../src/formats/pack/archive.ts";
import { type Pack, readPack } from "../../src/formats/pack/pack.ts";
import { PACK_LIMITS } from "../../src/formats/mod/mod-paths.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { filesOf, modOf } from "./fixtures.ts";

const MOD = { "mod.json": '{ "id": "fen", "version": "1.0.0" }', "ai/wade.lua": "return {}\n".repeat(20) };

/** Offsets in an entry of a zip's directory. */
const FIELD = { flags: 8, method: 10, checksum: 16, packedSize: 20, size: 24, mode: 40 };

const zip = (files: Record<string, string | Uint8Array>) => Buffer.from(zipSync(Object.fromEntries(filesOf(files))));
const under = (folder: string) => Object.fromEntries(Object.entries(MOD).map(([path, text]) => [folder + path, text]));
const refused = (message: string) => ({ mods: [], problems: [{ message: expect.stringContaining(message) }] });
const pathsOf = ({ mods }: Pack) => mods.map(({ files }) => [...files.keys()]);

/** Changes a field of the last entry. */
function tampered(field: keyof typeof FIELD, value: number, bytes = zip(MOD)) {
  const at = bytes.lastIndexOf("PK\x01\x02") + FIELD[field];
  bytes.writeUIntLE(value, at, ["flags", "method", "mode"].includes(field) ? 2 : 4);
  return bytes;
}

describe("reading", () => {
  test.each([
    ["", "pack"],
    ["./", "pack"],
    ["fen/", "fen"],
    ["repo-main/fen/", "fen"],
    ["repo\\fen\\", "fen"],
  ])("a mod under %j is found in a zip and in a folder", (folder, name) => {
    const found = { mods: [{ name, files: filesOf(MOD) }], problems: [] };
    expect(readZip("pack.ZIP", zip(under(folder)))).toEqual(found);
    expect(readPack("pack", entriesOf(filesOf(under(folder))))).toEqual(found);
  });

  test("junk, folder entries and files beside the mod are passed over", () => {
    const junk = { "__MACOSX/fen/mod.json": "", "fen/.DS_Store": "", "fen/.git/HEAD": "", "fen/ai/": "", README: "" };
    expect(readZip("p.zip", zip({ ...junk, ...under("fen/") })).mods).toEqual([{ name: "fen", files: filesOf(MOD) }]);
  });

  test("mods side by side are each found, and a mod.json inside a mod is only a file", () => {
    const pack = readZip("p.zip", zip({ "all/b/mod.json": "", "all/a/mod.json": "", "all/a/demo/mod.json": "" }));
    expect(pathsOf(pack)).toEqual([["demo/mod.json", "mod.json"], ["mod.json"]]);
  });

  test("mod.json and init.lua are known in any case", () => {
    expect(pathsOf(readZip("p.zip", zip({ "Init.lua": "", "MOD.JSON": "" })))).toEqual([["init.lua", "mod.json"]]);
  });

  test("names from macOS and from old Windows read alike", () => {
    const legacy = Buffer.from(
      zip({ "mod.json": "", "caf?.lua": "" }).toString("latin1").replaceAll("caf?", "caf\x82"),
      "latin1",
    );
    expect(pathsOf(readZip("p.zip", legacy))).toEqual([["café.lua", "mod.json"]]);
    expect(pathsOf(readZip("p.zip", zip({ "mod.json": "", "cafe\u0301.lua": "" })))).toEqual([
      ["café.lua", "mod.json"],
    ]);
  });

  test("a link is left out with a warning", () => {
    const pack = readZip("p.zip", tampered("mode", 0o120777));
    expect(pathsOf(pack)).toEqual([["mod.json"]]);
    expect(pack.problems).toMatchObject([{ severity: "warning", message: expect.stringContaining("is a link") }]);
  });

  test("a damaged mod does not take the one beside it", () => {
    const { mods, problems } = readZip("p.zip", tampered("checksum", 1, zip({ ...under("a/"), ...under("b/") })));
    expect(mods.map(({ name }) => name)).toEqual(["a"]);
    expect(problems).toMatchObject([
      { file: "p.zip", message: expect.stringContaining('in "b/", "ai/wade.lua" is damaged') },
    ]);
  });
});

describe("refusing", () => {
  test.each(["../x", "a/../../x", "..\\x", "/x", "C:\\x", ".git/../../x"])(
    "the path %j refuses the whole pack",
    (path) => {
      expect(readZip("p.zip", zip({ ...MOD, [path]: "" }))).toMatchObject(refused("leads outside"));
    },
  );

  test.each<[string, Uint8Array, string]>([
    ["text", Buffer.from("hello"), "not a zip"],
    ["an empty file", new Uint8Array(), "not a zip"],
    ["an empty zip", zip({}), "there is no mod.json"],
    ["a manifest saved as text", zip({ "mod.json.txt": "" }), 'Rename "mod.json.txt"'],
    ["a zip in a zip", zip({ "fen.zip": zip(MOD) }), "Open that zip itself"],
    ["names that differ by case", zip({ ...MOD, "AI/Wade.lua": "" }), "differ only by case"],
    ["one name twice", zip({ ...MOD, "ai\\wade.lua": "" }), "there twice"],
    ["a password", tampered("flags", 1), "encrypted"],
    ["LZMA", tampered("method", 14), "with Deflate"],
    ["a wrong checksum", tampered("checksum", 1), "damaged"],
    ["a size that is too small", tampered("size", 5), "damaged"],
    ["a size that is too great", tampered("size", 5000), "damaged"],
    ["entries that overlap", tampered("packedSize", 200), "damaged"],
    ["a huge stated size", tampered("size", 0xfffffff0), "too large"],
    ["a bomb that claims to be small", tampered("size", 9, zip({ ...MOD, z: new Uint8Array(20e6) })), "damaged"],
    ["an oversized zip", new Uint8Array(PACK_LIMITS.packBytes + 1), "too large"],
  ])("%s gets one clear error", (_, bytes, message) => {
    expect(readZip("p.zip", bytes)).toMatchObject(refused(message));
  });

  test("a zip cut short at any byte says so", () => {
    const whole = zip(MOD);
    for (let length = 4; length < whole.length; length++) {
      expect(readZip("p.zip", whole.subarray(0, length))).toMatchObject(refused("cut short"));
    }
  });

  test("no single damaged byte changes what is read in silence", () => {
    const whole = zip(MOD);
    for (let at = 0; at < whole.length; at++) {
      const { mods, problems } = readZip("p.zip", Uint8Array.from(whole).with(at, whole.readUInt8(at) ^ 0x21));
      if (problems.length === 0) expect(mods[0]?.files, `byte ${at}`).toEqual(filesOf(MOD));
    }
  });

  test.each([
    [1, PACK_LIMITS.modFiles, 1, "limit is 2000"],
    [1, 5, PACK_LIMITS.fileBytes, "limit is 32 MB"],
    [3, 3, PACK_LIMITS.fileBytes, "limit is 64 MB"],
    [6, 1900, 1, "limit is 10000"],
    [PACK_LIMITS.packMods + 1, 0, 1, "limit is 200"],
  ])("%i mods of %i files of %i bytes are refused before any is read", (mods, files, size, message) => {
    const read = vi.fn(() => new Uint8Array());
    const entries = Array.from({ length: mods }, (_, mod) => [
      { path: `${mod}/mod.json`, size: 1, read },
      ...Array.from({ length: files }, (_, file) => ({ path: `${mod}/${file}`, size, read })),
    ]);
    expect(readPack("p", entries.flat())).toMatchObject(refused(message));
    expect(read).not.toHaveBeenCalled();
  });
});

describe("writing", () => {
  afterEach(() => vi.unstubAllEnvs());
  const fen = modOf(
    "fen",
    { api: 1, files: ["__proto__"] },
    { "é/b.lua": "return 1", "a.png": Uint8Array.of(0, 255), ["__proto__"]: "" },
  );
  const bog = modOf("bog", { api: 1 });

  test("one mod or several come back as they were", () => {
    expect(readZip("fen.zip", writeZip([fen]))).toEqual({ mods: [fen], problems: [] });
    expect(readZip("both.zip", writeZip([fen, bog]))).toEqual({ mods: [bog, fen], problems: [] });
  });

  test("a missing api is written in, and junk is left out", () => {
    const pack = readZip("a.zip", writeZip([modOf("a")]));
    expect(JSON.parse(decodeText(pack.mods[0]?.files.get("mod.json") ?? new Uint8Array()))).toHaveProperty("api", 1);
    expect(writeZip([modOf("a", {}, { ".env": "secret" })])).toEqual(writeZip([modOf("a")]));
  });

  test("the bytes depend on neither the order of the files nor the time zone", () => {
    const expected = writeZip([fen, bog]);
    const offsets = ["Pacific/Kiritimati", "America/St_Johns"].map((zone) => {
      vi.stubEnv("TZ", zone);
      expect(writeZip([bog, { name: "other", files: new Map([...fen.files].toReversed()) }])).toEqual(expected);
      return new Date(0).getTimezoneOffset();
    });
    expect(offsets[0]).not.toBe(offsets[1]);
  });
});
