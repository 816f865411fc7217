import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { writeGamePage } from "../../src/formats/share/game-page.ts";
import { codeInLink } from "../../src/formats/share/share-link.ts";
import {
  FILE_LIMITS,
  LINK_LIMITS,
  mainFirst,
  readShare,
  sealShare,
  type Share,
  writeShare,
} from "../../src/formats/share/share.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { modOf } from "./fixtures.ts";

const FEN = modOf("fen", {}, { "init.lua": '\ufeffprint("é")\r\n', "levels/bog.recipe": "" });
const LEVEL = { kind: "recipe", id: "base:crypt", depth: 2, seed: "a seed" } as const;
const SHARE: Share = { mods: [FEN, modOf("bog")], uses: ["base"], settings: { "fen:hard": true }, level: LEVEL };
const CODE = writeShare(SHARE, LINK_LIMITS)!;

function errorOf(code: string) {
  const read = readShare(code, LINK_LIMITS);
  return "error" in read ? read.error : undefined;
}

const forged = (index: object, contents = "") => sealShare(encodeText(`${JSON.stringify(index)}\n${contents}`));

test("a code opens whatever letters have run into its end", () => {
  for (const extra of ["t", "th", "tha", "than", "thanks_"]) {
    expect(readShare(CODE + extra, LINK_LIMITS)).toEqual(readShare(CODE, LINK_LIMITS));
  }
  for (const extra of ["=", "+", "é", "\n"]) expect(errorOf(CODE + extra)).toMatch(/damaged/);
});

test("a code gives back every byte, and needs no escaping in an address", () => {
  const mods = SHARE.mods.map(({ files }) => ({ name: expect.any(String), files }));
  expect(readShare(CODE, LINK_LIMITS)).toEqual({ share: { ...SHARE, mods } });
  expect(encodeURIComponent(CODE)).toBe(CODE);
});

test("a code that is cut short anywhere, or has a character changed, is called damaged", () => {
  for (let length = 0; length < CODE.length; length++) expect(errorOf(CODE.slice(0, length))).toMatch(/cut short/);
  for (let at = 8; at < CODE.length - 2; at++) {
    const read = readShare(CODE.slice(0, at) + (CODE[at] === "A" ? "g" : "A") + CODE.slice(at + 1), LINK_LIMITS);
    // Deflate has more than one way to spell some things.
    if ("share" in read) expect(read).toEqual(readShare(CODE, LINK_LIMITS));
    else expect(read.error).toMatch(/damaged/);
  }
});

const LINK = `https://example.org/tallow/#/open?pack=${CODE}`;

test.each([
  ["as its code alone", ` ${CODE}\n`],
  ["in a sentence", `Try this pack (${LINK}). Thanks, 2.0 is next`],
  ["with a word after it", `${LINK} thanks`],
  ["wrapped and quoted by mail", LINK.replace(/.{37}/g, "$&\r\n> ")],
  ["wrapped, and then pasted into an address bar", LINK.replace(/.{60}/g, "$&%0A")],
  ["with invisible places to break", LINK.replace(/.{20}/g, "$&\u200b\u00ad")],
  ["escaped for Markdown", `[${LINK}](${LINK})`.replace(/[_.-]/g, "\\$&")],
  ["with a tracker's fields", `${LINK}?utm_source=chat&utm_medium=a.b`],
  ["inside a link checker's address", `https://example.com/?url=${encodeURIComponent(LINK)}&data=05%7C02`],
  ["percent-encoded twice", encodeURIComponent(encodeURIComponent(LINK))],
])("a link opens %s", (_, text) => {
  expect(readShare(codeInLink(text), LINK_LIMITS)).toEqual(readShare(CODE, LINK_LIMITS));
});

test("a link that lost its end, a line or its capitals is called damaged, whatever follows it", () => {
  for (const text of [
    `${LINK.slice(0, -30)}… and more`,
    LINK.slice(0, 80) + LINK.slice(150),
    LINK.toLowerCase(),
    "hello",
  ]) {
    expect(errorOf(codeInLink(text))).toMatch(/cut short or damaged/);
  }
});

test("a mod that another needs is not the main one", () => {
  const mods = [modOf("ash"), modOf("fen", { dependencies: { ash: "*" } }), modOf("bog")];
  expect(mainFirst(mods)).toEqual([mods[1], mods[2], mods[0]]);
});

test("a code of a later version asks for an update", () => {
  expect(errorOf(`3${CODE.slice(1)}`)).toMatch(/newer Tallow/);
});

test("what passes a limit is neither written nor read", () => {
  for (const [bytes, error] of [
    [randomBytes(60_000), /characters, and the limit is 64000/],
    [new Uint8Array(5_000_000), /too large: 4.8 MB, and the limit is 4 MB/],
  ] as const) {
    const share = { mods: [{ name: "fen", files: new Map(FEN.files).set("noise.png", bytes) }] };
    expect(writeShare(share, LINK_LIMITS)).toBeUndefined();
    expect(errorOf(writeShare(share, FILE_LIMITS)!)).toMatch(error);
  }
});

test("a code's paths are held to the rules of a pack", () => {
  const withPath = (path: string) =>
    forged(
      {
        mods: [
          [
            ["mod.json", 2],
            [path, 0],
          ],
        ],
      },
      "{}",
    );
  expect(errorOf(withPath("init.lua"))).toBeUndefined();
  expect(errorOf(withPath("../init.lua"))).toMatch(/leads outside/);
  expect(errorOf(withPath("mod.json"))).toMatch(/twice/);
  const trial = { mod: "base", path: "init.lua", text: "" };
  expect(errorOf(forged({ mods: [], uses: ["base"], level: { ...LEVEL, trial } }))).toMatch(/damaged/);
  expect(errorOf(forged({ mods: [] }))).toMatch(/nothing in it/);
});

test("in an exported game a mod's title stays text, and its tests are left out", () => {
  const mod = modOf("fen", { title: "</title><b>$&" }, { "tests/a.lua": "" });
  const page = writeGamePage('<title>Tallow</title><script id="game" type="text/plain"></script>', { mods: [mod] });
  expect(page).toContain("<title>&#60;/title&#62;&#60;b&#62;$&#38;</title>");
  const read = readShare(/plain">(.*)<\/script>/.exec(page)![1]!, FILE_LIMITS);
  expect("share" in read && [...read.share.mods[0]!.files.keys()]).toEqual(["mod.json"]);
});
