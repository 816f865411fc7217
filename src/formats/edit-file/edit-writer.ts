import { isOneCell } from "../../protocol/glyphs.ts";
import { readsAs } from "./edit-cells.ts";
import { type EditRecord, LONGEST_LINE, parseEditFile } from "./edit-file.ts";
import { writeLuaLiteral } from "../lua/lua-writer.ts";

/** A record without its line numbers. */
export type WrittenRecord = Pick<EditRecord, "number" | "name" | "plural"> & {
  readonly lines: readonly Pick<EditRecord["lines"][number], "key" | "cells">[];
  readonly extras: readonly Pick<EditRecord["extras"][number], "field" | "value">[];
};

/** A `#` after a space or a quote may open a comment, and so may `--` in an `X` line. */
const MAY_HOLD_COMMENT = /\s#(?:\s|$)|["“”]\s*#|^\s*X\s*:.*--/i;

/** One line that reads back as these cells, with no more quotes than it needs. No cell may hold a line break. */
export function writeLine(key: string, cells: readonly string[]): string {
  const separator = /^[MFC]$/.test(key) ? " | " : " : ";
  const last = cells.length - 1;
  const isProse = (index: number): boolean => /^[ASD]$/.test(key) && index === last;
  const plain = cells.map((cell, index) => (isProse(index) ? `"${cell}"` : cell));
  const spell = (written: readonly string[]): string => written.join(separator).trim();
  const readsBack = (rest: string): boolean => readsAs(key, rest, cells);
  // A frequency, and a glyph of several characters, are read by position and never from quotes.
  const isBare = (cell: string, index: number): boolean =>
    index === 0 && (key === "G" ? !isOneCell(cell) : /^[AS]$/.test(key) && last > 0);
  const guarded = (when: RegExp): string =>
    spell(
      cells.map((cell, index) => {
        if (isBare(cell, index) || !(isProse(index) || when.test(cell))) return cell;
        return key === "G" && index === 0 ? `"${cell}"` : quoted(cell);
      }),
    );
  const rest = [spell(plain), guarded(/[:|#"“”„]|^ $/)].find(readsBack) ?? guarded(/(?:)/);
  return `${key}: ${rest}`.trimEnd();
}

export function writeRecord(record: WrittenRecord): string {
  const lines = record.lines.map(({ key, cells }) => writeLine(key, cells));
  return `${[openingLine(record), ...lines, ...record.extras.map(extraLine)].join("\n")}\n`;
}

/**
 * Writes an edit file back out in the standard spelling, line for line. Comments, and the lines of records that have
 * errors, stay as they were written.
 */
export function rewriteEditFile(text: string): string {
  const spelled = new Map<number, string>();
  for (const record of parseEditFile(text).records) {
    spelled.set(record.line, openingLine(record));
    for (const { line, key, cells } of record.lines) spelled.set(line, writeLine(key, cells));
    for (const extra of record.extras) spelled.set(extra.line, extraLine(extra));
  }
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const rewritten = lines.map((line, index) => {
    const standard = spelled.get(index + 1) ?? line;
    // The standard spelling has more spaces, which must not push a line past the limit.
    return MAY_HOLD_COMMENT.test(line) || standard.length > LONGEST_LINE ? line : standard;
  });
  return `${rewritten.map((line) => line.trim()).join("\n")}\n`;
}

function openingLine({ number, name, plural }: WrittenRecord): string {
  return writeLine("N", [String(number ?? ""), name, ...(plural === undefined ? [] : [plural])]);
}

function extraLine({ field, value }: WrittenRecord["extras"][number]): string {
  return `X: ${field} = ${writeLuaLiteral(value)}`;
}

/** The space keeps a last backslash from escaping the closing quote, and is trimmed when it is read. */
function quoted(text: string): string {
  return `"${text.replace(/["“”]/g, "\\$&").replace(/\\$/, "\\ ")}"`;
}
