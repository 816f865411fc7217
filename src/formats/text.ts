/** Bytes 0x80 to 0x9f. Node's own Windows-1252 decoder gets these wrong in some releases. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** How much of a file is looked at to tell its kind. */
const SAMPLE_BYTES = 4096;

const REPLACEMENT = "\ufffd";
const LINE_FEED = 0x0a;
const utf8 = new TextDecoder();

/** Text as any editor saves it: UTF-8, UTF-16 or Windows-1252. The result has no BOM, and its lines end in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Encoding(bytes);
  const text = wide === undefined ? decodeNarrow(bytes) : new TextDecoder(wide).decode(bytes);
  // DOS tools end a file with Ctrl-Z.
  return (text.endsWith("\x1a") ? text.slice(0, -1) : text).replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
}

export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

/** Whether the bytes are a picture, an archive or the like, which `decodeText` would only garble. */
export function isBinary(bytes: Uint8Array): boolean {
  const sample = decodeText(bytes.subarray(0, SAMPLE_BYTES));
  let controls = 0;
  for (const character of sample) {
    if (character === "\0") return true;
    if (character < " " && !"\t\n\v\f\x1b".includes(character)) controls++;
  }
  return controls > 1 && controls > sample.length / 20;
}

/** Without a BOM, UTF-16 shows by the zero that each ASCII character has on one side. */
function utf16Encoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const pairs = Math.min(bytes.length, SAMPLE_BYTES) >> 1;
  let [zeroFirst, zeroSecond] = [0, 0];
  for (let pair = 0; pair < pairs; pair++) {
    if (bytes[pair * 2] === 0) zeroFirst++;
    if (bytes[pair * 2 + 1] === 0) zeroSecond++;
  }
  if (Math.max(zeroFirst, zeroSecond) <= pairs / 8) return undefined;
  if (zeroSecond > zeroFirst * 4) return "utf-16le";
  return zeroFirst > zeroSecond * 4 ? "utf-16be" : undefined;
}

/** Falls back line by line, so that one line pasted from an old editor does not garble the UTF-8 around it. */
function decodeNarrow(bytes: Uint8Array): string {
  const whole = utf8.decode(bytes);
  if (!whole.includes(REPLACEMENT)) return whole;
  let start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  const lines = whole.split("\n").map((line) => {
    const feed = bytes.indexOf(LINE_FEED, start);
    const [from, to] = [start, feed === -1 ? bytes.length : feed];
    start = to + 1;
    if (!line.includes(REPLACEMENT)) return line;
    const western = decodeWindows1252(bytes.subarray(from, to));
    // These three bytes are a replacement character that was really written, in UTF-8.
    return western.includes("ï¿½") ? line : western;
  });
  return lines.join("\n");
}

function decodeWindows1252(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += SAMPLE_BYTES) {
    text += String.fromCharCode(...bytes.subarray(start, start + SAMPLE_BYTES));
  }
  return text.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
}
