// Tallow 0.1.0 guessed the encoding of a file that was not UTF-8. What it stored is converted to the text that it
// showed, so its guess is repeated here. Nothing else may use it.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import type { ModSource } from "../../protocol/mods.ts";
import { fileRole, isMediaPath } from "../mod/mod-paths.ts";
import { encodeText, hasControls, textProblem, withPlainLines } from "./text.ts";

const SAMPLE_BYTES = 4096;
const LINE_FEED = 0x0a;

/** Gives the very same bytes if they need no change. */
export function migrateText(path: string, bytes: Uint8Array): Uint8Array {
  if (isMediaPath(path) || textProblem(bytes) === undefined) return bytes;
  if (fileRole(path) === "other" && hasControls(guessText(bytes.subarray(0, SAMPLE_BYTES)))) return bytes;
  return encodeText(guessText(bytes));
}

export function migrateMod({ name, files }: ModSource): ModSource {
  return { name, files: new Map([...files].map(([path, bytes]) => [path, migrateText(path, bytes)])) };
}

function guessText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  return withPlainLines(wide === undefined ? decodeNarrow(bytes) : new TextDecoder(wide).decode(bytes));
}

/** Without a mark, UTF-16 showed by the zero that each ASCII character has on one side. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  const marked = getBOMEncoding(bytes);
  if (marked?.startsWith("utf-16")) return marked;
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

/** Each line that was not UTF-8 was Windows-1252. */
function decodeNarrow(bytes: Uint8Array): string {
  const western = new TextDecoder("windows-1252");
  let start = getBOMEncoding(bytes) === "utf-8" ? 3 : 0;
  const lines = new TextDecoder().decode(bytes).split("\n");
  const decoded = lines.map((line) => {
    const feed = bytes.indexOf(LINE_FEED, start);
    const [from, to] = [start, feed === -1 ? bytes.length : feed];
    start = to + 1;
    if (!line.includes("\ufffd")) return line;
    const guess = western.decode(bytes.subarray(from, to));
    // These three bytes are a replacement character that was really written, in UTF-8.
    return guess.includes("ï¿½") ? line : guess;
  });
  return decoded.join("\n");
}
