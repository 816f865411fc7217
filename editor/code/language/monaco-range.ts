import { type editor, Range } from "monaco-editor/editor";
import type { Span } from "../../../src/formats/lua/lua-tokens.ts";

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}
