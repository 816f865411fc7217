const ESCAPE = /\\(?:x([\da-fA-F]{2})|(\d{1,3})|u\{([\da-fA-F]+)\}|z\s*|([abfnrtv\\"'])|(\r\n?|\n\r?))/y;
const LETTERS: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
const [ENCODER, DECODER] = [new TextEncoder(), new TextDecoder()];

/** What Lua says of a bad escape, by how it begins. */
const COMPLAINTS: readonly (readonly [RegExp, string])[] = [
  [/^\\\d/, "decimal escape too large"],
  [/^\\u\{[\da-fA-F]+\}/, "UTF-8 value too large"],
  [/^\\u\{[\da-fA-F]/, "missing '}'"],
  [/^\\(x|u\{)/, "hexadecimal digit expected"],
  [/^\\u/, "missing '{'"],
];

/** The value of the text between a string's quotes, or the offset of its first bad escape. */
export function unescaped(text: string): string | { readonly at: number; readonly complaint: string } {
  let [value, at] = ["", 0];
  for (let next = text.indexOf("\\"); next >= 0; next = text.indexOf("\\", at)) {
    value += text.slice(at, next);
    // A whole run of escapes is decoded at once, because several bytes may spell one character.
    const bytes: number[] = [];
    for (at = next; text[at] === "\\"; at = ESCAPE.lastIndex) {
      ESCAPE.lastIndex = at;
      const [escape, hex, decimal, unicode, letter, lineBreak] = ESCAPE.exec(text) ?? [];
      const code = decimal === undefined ? parseInt(hex ?? unicode ?? "0", 16) : Number(decimal);
      if (escape === undefined || code > (unicode === undefined ? 0xff : 0x10ffff)) {
        return {
          at,
          complaint: COMPLAINTS.find(([bad]) => bad.test(text.slice(at)))?.[1] ?? "invalid escape sequence",
        };
      }
      if (letter !== undefined) bytes.push((LETTERS[letter] ?? letter).charCodeAt(0));
      else if (lineBreak !== undefined) bytes.push(0x0a);
      else if (unicode !== undefined) bytes.push(...ENCODER.encode(String.fromCodePoint(code)));
      else if ((hex ?? decimal) !== undefined) bytes.push(code);
    }
    value += DECODER.decode(Uint8Array.from(bytes));
  }
  return value + text.slice(at);
}
