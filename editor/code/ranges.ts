import { type editor, Range } from "monaco-editor/editor";
import type { Span } from "../../src/formats/lua/lua-tokens.ts";

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** A line without its indent. One that the text does not have gives the nearest that it does. */
export function lineRange(model: editor.ITextModel, wanted: number): Range {
  const line = Math.min(Math.max(wanted, 1), model.getLineCount());
  return new Range(line, model.getLineFirstNonWhitespaceColumn(line) || 1, line, model.getLineMaxColumn(line));
}
