import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, encodeText, isBinary } from "../../src/formats/text.ts";

const TEXT = "N: 1 : Café “Imp” € 🜂\nD: ещё\n";
const littleEndian = (text: string) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", encodeText(TEXT)],
  ["UTF-8 with a BOM", encodeText(`\ufeff${TEXT}`)],
  ["UTF-8 with a doubled BOM", encodeText(`\ufeff\ufeff${TEXT}`)],
  ["UTF-16 LE with a BOM", littleEndian(`\ufeff${TEXT}`)],
  ["UTF-16 BE with a BOM", littleEndian(`\ufeff${TEXT}`).swap16()],
  ["UTF-16 LE without a BOM", littleEndian(TEXT)],
  ["UTF-16 BE without a BOM", littleEndian(TEXT).swap16()],
  ["CRLF", encodeText(TEXT.replaceAll("\n", "\r\n"))],
  ["CRLF converted twice", encodeText(TEXT.replaceAll("\n", "\r\r\n"))],
  ["lone CRs", encodeText(TEXT.replaceAll("\n", "\r"))],
  ["a closing Ctrl-Z", encodeText(`${TEXT}\x1a`)],
])("text in %s reads like clean text", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  expect(isBinary(bytes)).toBe(false);
});

test("bytes that are not UTF-8 are Windows-1252, with its quotes and its euro", () => {
  expect(decodeText(Uint8Array.of(0x93, 0x63, 0x61, 0x66, 0xe9, 0x94, 0x80, 0x85, 0x9f))).toBe("“café”€…Ÿ");
});

test("one Windows-1252 line does not garble the UTF-8 lines around it", () => {
  const bytes = Buffer.concat([encodeText("\ufeffnaïve\n"), Buffer.from("café\n", "latin1"), encodeText("ещё")]);
  expect(decodeText(bytes)).toBe("naïve\ncafé\nещё");
});

test("any text without control characters comes back from its bytes", () => {
  const lines = fc.array(fc.string({ unit: "binary" }).map((line) => line.replace(/[\p{Cc}\ufeff]/gu, "\ufffd")));
  fc.assert(
    fc.property(lines, (each) => {
      expect(decodeText(encodeText(each.join("\n")))).toBe(each.join("\n"));
    }),
    { seed: 1 },
  );
});

test("pictures and archives are binary, and an empty file is not", () => {
  expect(isBinary(Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"))).toBe(true);
  expect(isBinary(Buffer.from("504b030414000000080021", "hex"))).toBe(true);
  expect(isBinary(new Uint8Array(64))).toBe(true);
  expect(isBinary(new Uint8Array())).toBe(false);
});
