import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { expect, test } from "vitest";
import { detectEncoding } from "../../src/formats/text/detect-encoding.ts";
import { encodingNamed, ENCODINGS } from "../../src/formats/text/encodings.ts";
import { encodeText, readText } from "../../src/formats/text/text.ts";

const RUSSIAN = "N:1:Кикимора\nD:Болотная нечисть, что путает пряжу и пугает детей по ночам.\n";
const FRENCH = "N:1:Gobelin fâché\nD:Il rôde près de la forêt, à côté du château, et préfère déjeuner très tôt.\n";
const JAPANESE = "N:1:河童\nD:川に住んでいる妖怪です。きゅうりが大好きで、頭の上に皿があります。\n";

test.each([
  ["utf-8", RUSSIAN, encodeText],
  ["utf-8", "N:1:Rat\n", encodeText],
  ["utf-8", RUSSIAN, (text: string) => encodeText(`\ufeff${text}`)],
  ["utf-16be", RUSSIAN, (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["utf-16le", FRENCH, (text: string) => Buffer.from(text, "utf16le")],
  ["windows-1252", FRENCH, createSinglebyteEncoder("windows-1252")],
  ...["windows-1251", "koi8-r", "ibm866"].map((name) => [name, RUSSIAN, createSinglebyteEncoder(name)] as const),
  ...["shift_jis", "euc-jp"].map((name) => [name, JAPANESE, createMultibyteEncoder(name)] as const),
])("a file in %s is named as that, and reads rightly", (name, text, encode) => {
  expect(detectEncoding(encode(text))).toBe(name);
  expect(readText(encode(text), name)).toEqual({ text });
});

test("a long file that is ASCII until its last record is named by that record", () => {
  const text = "N:1:Rat\nD:It is a rat.\n".repeat(20_000) + FRENCH;
  expect(detectEncoding(encodeText(text))).toBe("utf-8");
  expect(detectEncoding(createSinglebyteEncoder("windows-1252")(text))).toMatch(/^windows-125/);
});

test("every encoding on offer goes by its standard name", () => {
  expect(ENCODINGS.filter(({ name }) => encodingNamed(name) !== name)).toEqual([]);
  expect(["CP1251", "klingon", "hz-gb-2312"].map(encodingNamed)).toEqual(["windows-1251", undefined, undefined]);
});
