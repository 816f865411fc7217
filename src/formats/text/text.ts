import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { errorOn, type LineProblem } from "../../protocol/problem.ts";

/** How much of a file is looked at to tell its kind. */
const SAMPLE_BYTES = 4096;

const HOW_TO_CONVERT =
  'Convert the file with "tallow tidy FILE --encoding NAME", such as windows-1251, or open it in the Workshop and choose its encoding.';
const MEND_LINE = "The file is marked as that, so retype the line or save the file again as UTF-8.";

export type ReadText = { readonly text: string } | { readonly problem: LineProblem };

/**
 * Reads a file in the encoding of its byte order mark, or else in `encoding`, and never guesses. The text has no mark,
 * and its lines end in `\n`.
 */
export function readText(bytes: Uint8Array, encoding?: string): ReadText {
  const marked = getBOMEncoding(bytes);
  const used = marked ?? encoding ?? "utf-8";
  const remedy = marked ? MEND_LINE : encoding ? "Name another encoding." : HOW_TO_CONVERT;
  const refuse = (line: number, fault: string): ReadText => ({ problem: errorOn(line, `${fault} ${remedy}`) });
  const text = decodeStrictly(bytes, used);
  // UTF-16 that lacks its mark can pass for UTF-8, with a zero beside each letter and each line's end.
  if (/^[^\n\0]*\n?\0/.test(text ?? decodeAs(bytes.subarray(0, SAMPLE_BYTES), used))) {
    return refuse(1, `this is not ${used.toUpperCase()} text: it has zero bytes, as utf-16le has without its mark.`);
  }
  if (text !== undefined) return { text: withPlainLines(text) };
  return refuse(firstBadLine(bytes, used), `this line is not ${used.toUpperCase()}.`);
}

/** Text to show or to search. What `readText` would refuse comes out as U+FFFD, so never write it back unchecked. */
export function decodeText(bytes: Uint8Array): string {
  return decodeAs(bytes, "utf-8");
}

/** The same in another encoding, for a preview. */
export function decodeAs(bytes: Uint8Array, encoding: string): string {
  return withPlainLines(new TextDecoder(encodingUsed(bytes, encoding)).decode(bytes));
}

/** A byte order mark wins over the encoding that was asked for. */
export function encodingUsed(bytes: Uint8Array, asked: string): string {
  return getBOMEncoding(bytes) ?? asked;
}

export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

export function textProblem(bytes: Uint8Array): LineProblem | undefined {
  const read = readText(bytes);
  return "problem" in read ? read.problem : undefined;
}

/** Whether the bytes are a picture, an archive or the like, and not text. */
export function isBinary(bytes: Uint8Array): boolean {
  return hasControls(decodeText(bytes.subarray(0, SAMPLE_BYTES)));
}

/** Whether decoded bytes have more control characters than any text would. */
export function hasControls(sample: string): boolean {
  let controls = 0;
  for (const character of sample) {
    if (character === "\0") return true;
    if (character < " " && !"\t\n\v\f\x1b".includes(character)) controls++;
  }
  return controls > 1 && controls > sample.length / 20;
}

export function withPlainLines(text: string): string {
  // DOS tools end a file with Ctrl-Z.
  return (text.endsWith("\x1a") ? text.slice(0, -1) : text).replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
}

/** With `stream`, a character may be cut short at the end. */
function decodeStrictly(bytes: Uint8Array, encoding: string, stream = false): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    return decoder.decode(bytes, { stream });
  } catch {
    return undefined;
  }
}

/** A decoder does not say where it failed, so this finds the longest start of the file that it accepts. */
function firstBadLine(bytes: Uint8Array, encoding: string): number {
  let [good, bad, text] = [0, bytes.length + 1, ""];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    const start = decodeStrictly(bytes.subarray(0, middle), encoding, true);
    if (start === undefined) bad = middle;
    else [good, text] = [middle, start];
  }
  return withPlainLines(text).split("\n").length;
}
