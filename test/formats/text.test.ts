import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, encodeText, isBinary, readText, textProblem } from "../../src/formats/text/text.ts";

const TEXT = "N: 1 : Café “Imp” € 🜂\nD: ещё\n";
const littleEndian = (text: string) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", encodeText(TEXT)],
  ["UTF-8 with a BOM", encodeText(`\ufeff${TEXT}`)],
  ["UTF-8 with a doubled BOM", encodeText(`\ufeff\ufeff${TEXT}`)],
  ["UTF-16 LE with a BOM", littleEndian(`\ufeff${TEXT}`)],
  ["UTF-16 BE with a BOM", littleEndian(`\ufeff${TEXT}`).swap16()],
  ["CRLF", encodeText(TEXT.replaceAll("\n", "\r\n"))],
  ["CRLF converted twice", encodeText(TEXT.replaceAll("\n", "\r\r\n"))],
  ["lone CRs", encodeText(TEXT.replaceAll("\n", "\r"))],
  ["a closing Ctrl-Z", encodeText(`${TEXT}\x1a`)],
])("text in %s reads like clean text", (_, bytes) => {
  expect(readText(bytes)).toEqual({ text: TEXT });
  expect(decodeText(bytes)).toBe(TEXT);
  expect(isBinary(bytes)).toBe(false);
});

const KIKIMORA = Buffer.from("cae8eae8eceef0e0", "hex");

test.each([
  ["Windows-1251", Buffer.concat([encodeText("# Swamp\r\n\r\nN: 1 : "), KIKIMORA]), 3],
  ["one old line among UTF-8", Buffer.concat([encodeText("naïve \ufffd\r"), Buffer.from("café\nmore", "latin1")]), 2],
  ["a last character that is cut short", encodeText("a\nb\nё").subarray(0, -1), 3],
  ["UTF-16 LE without a BOM", littleEndian(TEXT), 1],
  ["UTF-16 BE without a BOM", littleEndian(TEXT).swap16(), 1],
  ["ASCII as UTF-16 without a BOM", littleEndian("\nreturn 1\n"), 1],
])("%s is an error on its first bad line, which says how to convert it", (_, bytes, line) => {
  expect(textProblem(bytes)).toEqual({
    severity: "error",
    line,
    message: expect.stringContaining("tallow tidy FILE --encoding NAME"),
  });
});

test("a bad line in a marked file is to be retyped, as no other encoding would be used", () => {
  const problem = textProblem(littleEndian("\ufeffa\nb\ud800\nc"));
  expect(problem).toMatchObject({ line: 2, message: expect.stringMatching(/not UTF-16LE.*retype/) });
});

test("a named encoding is read as the web reads it", () => {
  expect(readText(KIKIMORA, "windows-1251")).toEqual({ text: "Кикимора" });
  expect(readText(Uint8Array.of(0x93, 0xe9, 0x94, 0x80, 0x85, 0x9f), "windows-1252")).toEqual({ text: "“é”€…Ÿ" });
  expect(readText(littleEndian(TEXT), "utf-16le")).toEqual({ text: TEXT });
  expect(readText(Uint8Array.of(0x0a, 0x81), "shift_jis")).toMatchObject({ problem: { line: 2 } });
});

test("any text without control characters comes back from its bytes", () => {
  const lines = fc.array(fc.string({ unit: "binary" }).map((line) => line.replace(/[\p{Cc}\ufeff]/gu, "\ufffd")));
  fc.assert(
    fc.property(lines, (each) => {
      expect(readText(encodeText(each.join("\n")))).toEqual({ text: each.join("\n") });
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
