import { expect, test } from "vitest";
import { modsSeenFrom } from "../../editor/project/drafts/received.ts";
import { keepingLevels, withLevelsOfOrigin } from "../../editor/project/drafts/seed-names.ts";
import { smallPicture } from "../../src/formats/share/level-picture.ts";
import { LINK_LIMITS, readShare, writeShare } from "../../src/formats/share/share.ts";
import { decodeText, encodeText } from "../../src/formats/text/text.ts";

const PATH = "levels/pit.recipe";

function draftOf(bytes: Uint8Array) {
  return { key: "1", name: "old", files: new Map([[PATH, bytes]]), ids: new Map([[PATH, "pit"]]) };
}

test("replacing a mod's id everywhere leaves its recipes' seed names", () => {
  const [base, bytes] = ["old", "new"].map((id) => encodeText(`final_map ${id}:end\nseed_name ${id}:pit\n`));
  const changes = keepingLevels(draftOf(base), [{ type: "write", id: "pit", path: PATH, base, bytes }], "new");
  expect(changes.map((it) => it.type === "write" && decodeText(it.bytes))).toEqual([
    "final_map new:end\nseed_name old:pit\n",
  ]);
});

test.each([
  ["levels/deep/pit.recipe", encodeText("xsize 20\n"), 1],
  ["levels/hole.recipe", encodeText("xsize 20\n"), 2],
  ["levels/hole.recipe", Uint8Array.of(0x23, 0xe9, 0x0a), 1],
])("a move to %s writes only if the id changes and the text is UTF-8", (to, bytes, count) => {
  expect(keepingLevels(draftOf(bytes), [{ type: "move", id: "pit", path: PATH, to }], "old")).toHaveLength(count);
});

test("a dropped recipe is seeded as the mod's file with its text, or else as a loose file", () => {
  const mods = [draftOf(encodeText("xsize 20\n"))];
  expect(withLevelsOfOrigin("xsize 20\r\n", mods)).toBe("xsize 20\r\nseed_name old:pit\r\n");
  expect(withLevelsOfOrigin("xsize 21\n", mods)).toBe('xsize 21\nseed_name ":command-line"\n');
});

test("a link's drafts come first for one another, and hide nothing from the rest", () => {
  const mods = [
    { key: "words~a", name: "words" },
    { key: "base~b", name: "base" },
    { key: "only~b", name: "only" },
    { key: "words", name: "words" },
    { key: "base draft", name: "base" },
    { key: "base", name: "base", readOnly: true },
  ];
  const seenFrom = (key: string) => modsSeenFrom(key, mods).map((mod) => mod.key);
  expect(seenFrom("words")).toEqual(["only~b", "words", "base draft", "base"]);
  expect(seenFrom("words~a")).toEqual(["words~a", "base", "only~b"]);
});

test("a link's picture of a large level is scaled down, and keeps its entry", () => {
  const picture = smallPicture(
    Array<string>(500).fill("#".repeat(1000)).with(301, "<".padStart(700, "#").padEnd(1000, "#")),
  );
  expect([picture[0].length, picture.length, picture.join("").split("<").length]).toEqual([112, 56, 2]);
});

test("a link opens without a picture that is empty or too large", () => {
  const read = (width: number, height: number) => {
    const picture = Array<string>(height).fill("#".repeat(width));
    const level = { kind: "recipe", id: "base:crypt", seed: "1", depth: 1, picture } as const;
    const opened = readShare(writeShare({ mods: [], uses: ["base"], level }, LINK_LIMITS) ?? "", LINK_LIMITS);
    return "error" in opened ? opened.error : opened.share.level?.picture?.length;
  };
  expect(read(120, 120)).toBe(120);
  expect([read(121, 1), read(1, 121), read(0, 5), read(5, 0)]).toEqual(Array(4).fill(undefined));
});
