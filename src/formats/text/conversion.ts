import { isSoundPath } from "../mod/mod-paths.ts";
import { decodeAs, isBinary, readText, textProblem } from "./text.ts";

/** Enough of a line to judge an encoding by. */
const SHOWN_CHARACTERS = 120;
const LINE_FEED = 0x0a;
const ESCAPE = 0x1b;

export interface NumberedLine {
  readonly line: number;
  readonly text: string;
}

/** The first lines that are not ASCII, decoded in this encoding. With none, the file's first lines. */
export function previewLines(bytes: Uint8Array, encoding: string, most: number): NumberedLine[] {
  const lines = decodeAs(bytes, encoding).split("\n");
  const shown: NumberedLine[] = [];
  for (const [index, text] of lines.entries()) {
    const at = text.search(/[^\t -~]/);
    const from = Math.max(0, at - SHOWN_CHARACTERS / 3);
    if (at >= 0) shown.push({ line: index + 1, text: (from ? "…" : "") + text.slice(from, from + SHOWN_CHARACTERS) });
    if (shown.length === most) break;
  }
  if (shown.length > 0) return shown;
  return lines.slice(0, most).map((text, index) => ({ line: index + 1, text: text.slice(0, SHOWN_CHARACTERS) }));
}

/**
 * The first line that is UTF-8 beyond ASCII, in a file where such lines are no accident: they are at least as many as
 * the bad ones. Converting the file from another encoding would garble them.
 */
export function firstUtf8Line(bytes: Uint8Array): number | undefined {
  const good: number[] = [];
  let bad = 0;
  for (let [start, line] = [0, 1]; start < bytes.length; line++) {
    const end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    const own = bytes.subarray(start, end);
    if (own.some((byte) => byte > 0x7f)) {
      if (decodeAs(own, "utf-8").includes("\ufffd")) bad++;
      else good.push(line);
    }
    start = end;
  }
  return good.length >= bad ? good[0] : undefined;
}

/** Whether there is no encoding to detect. ISO-2022-JP is valid UTF-8 too, but shifts with escapes. */
export function isPlainUnicode(bytes: Uint8Array): boolean {
  return !bytes.includes(ESCAPE) && textProblem(bytes) === undefined;
}

/**
 * The encoding of a file that another refers to, if that tells it. It may be too short to judge alone, so unless it is
 * Unicode it has the other's encoding, provided that this reads it.
 */
export function encodingBeside(bytes: Uint8Array, ofOther: string | undefined): string | undefined {
  return textProblem(bytes) && ofOther !== undefined && "text" in readText(bytes, ofOther) ? ofOther : undefined;
}

/** Files found readable. The editor checks the same bytes when it shows them, and again on the next keystroke. */
const readable = new WeakSet<Uint8Array>();

/** Whether a file is meant as text, but cannot be read until it is converted. */
export function needsConversion(path: string, bytes: Uint8Array): boolean {
  if (readable.has(bytes) || isSoundPath(path)) return false;
  const isMeantAsText = /\.(lua|txt|dat|recipe|vault|json|md)$/i.test(path) || !isBinary(bytes);
  if (!isMeantAsText) return false;
  if (textProblem(bytes)) return true;
  readable.add(bytes);
  return false;
}
