import { effect } from "@preact/signals";
import { editor, KeyCode, Range } from "monaco-editor/editor";
import { fileRole } from "../../../src/formats/mod-paths.ts";
import type { Origin } from "../../../src/protocol/problem.ts";
import type { Breakpoint } from "../../../src/protocol/studio.ts";
import type { FileAddress } from "../file-address.ts";
import { findSource } from "../sources.ts";
import { breakpoints, moveBreakpoints, toggleBreakpoint } from "./breakpoints.ts";
import { stoppedAt } from "./pausing.ts";

const { GUTTER_GLYPH_MARGIN } = editor.MouseTargetType;
const stickiness = editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges;

/** Shows and sets the breakpoints of the file in an editor, until the function that it returns is called. */
export function attachGutter(code: editor.IStandaloneCodeEditor, { source, path }: FileAddress): () => void {
  const model = code.getModel();
  const mod = findSource(source)?.name;
  const isLua = fileRole(path) === "lua";
  code.updateOptions({ glyphMargin: isLua, lineNumbersMinChars: isLua ? 3 : 4 });
  if (!model || mod === undefined || !isLua) return () => undefined;
  const isHere = (origin: Origin): boolean =>
    origin.mod === mod && origin.file === path && origin.line <= model.getLineCount();
  // From the first letter, so that Enter at the start of a line takes its breakpoint along.
  const rangeOf = (line: number): Range => {
    const column = model.getLineFirstNonWhitespaceColumn(line) || 1;
    return new Range(line, column, line, column + 1);
  };
  const [dots, hint, stop] = [0, 1, 2].map(() => code.createDecorationsCollection());
  let drawn: readonly Breakpoint[] = [];

  const stopDots = effect(() => {
    drawn = breakpoints.value.filter(isHere);
    dots?.set(
      drawn.map(({ line, condition }) => ({
        range: rangeOf(line),
        options: { stickiness, glyphMarginClassName: condition ? "breakpoint breakpoint-if" : "breakpoint" },
      })),
    );
  });
  const stopLine = effect(() => {
    const origin = stoppedAt.value;
    const options = { isWholeLine: true, className: "stopped-line", linesDecorationsClassName: "stopped-arrow" };
    stop?.set(origin && isHere(origin) ? [{ range: rangeOf(origin.line), options }] : []);
  });
  const toggle = (line: number | undefined): void => void (line && toggleBreakpoint({ mod, file: path, line }));
  const listeners = [
    code.onDidChangeModelContent(() =>
      moveBreakpoints(new Map(drawn.map((each, index) => [each, dots?.getRange(index)?.startLineNumber ?? each.line]))),
    ),
    code.onMouseDown(({ target }) => target.type === GUTTER_GLYPH_MARGIN && toggle(target.position?.lineNumber)),
    code.onMouseMove(({ target: { type, position } }) => {
      const options = { glyphMarginClassName: "breakpoint-hint" };
      hint?.set(type === GUTTER_GLYPH_MARGIN && position ? [{ range: rangeOf(position.lineNumber), options }] : []);
    }),
    code.onMouseLeave(() => hint?.clear()),
    code.addAction({
      id: "tallow.toggleBreakpoint",
      label: "Toggle Breakpoint",
      keybindings: [KeyCode.F9],
      contextMenuGroupId: "navigation",
      run: () => toggle(code.getPosition()?.lineNumber),
    }),
  ];
  return () => {
    stopDots();
    stopLine();
    for (const listener of listeners) listener.dispose();
    for (const collection of [dots, hint, stop]) collection?.clear();
  };
}
