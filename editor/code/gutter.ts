import { effect, untracked } from "@preact/signals";
import { editor, KeyCode, Range } from "monaco-editor/editor";
import { fileRole } from "../../src/formats/mod/mod-paths.ts";
import type { Origin } from "../../src/protocol/problem.ts";
import { tokenise } from "../../src/formats/lua/lua-tokens.ts";
import { type Cleanup, cleanups } from "../ui/cleanup.ts";
import type { TextDocument } from "./documents.ts";

const { GUTTER_GLYPH_MARGIN } = editor.MouseTargetType;

/** Shows and sets the breakpoints of the file in an editor. */
export function attachGutter(code: editor.IStandaloneCodeEditor, document: TextDocument): Cleanup {
  const { project, file, model, host } = document;
  const [mod, path] = [document.source?.name, file.path];
  const isLua = fileRole(path) === "lua";
  code.updateOptions({ glyphMargin: isLua, lineNumbersMinChars: isLua ? 3 : 4 });
  if (mod === undefined || !isLua) return () => undefined;
  const isHere = (origin: Origin): boolean =>
    origin.mod === mod && origin.file === path && origin.line <= model.getLineCount();
  const rangeOf = (line: number): Range => new Range(line, 1, line, 1);
  const [dots, hint, stop] = [0, 1, 2].map(() => code.createDecorationsCollection());

  const drawDots = (): void =>
    void dots?.set(
      project.breakpoints.all.value.filter(isHere).map(({ line, condition }) => ({
        range: rangeOf(line),
        options: { glyphMarginClassName: condition ? "breakpoint breakpoint-if" : "breakpoint" },
      })),
    );
  const drawStop = (): void => {
    const origin = host.stoppedAt?.value;
    const options = { isWholeLine: true, className: "stopped-line", linesDecorationsClassName: "stopped-arrow" };
    stop?.set(origin && isHere(origin) ? [{ range: rangeOf(origin.line), options }] : []);
  };
  const toggle = (asked: number | undefined): void => {
    const isSet = project.breakpoints.all.peek().some((each) => isHere(each) && each.line === asked);
    const line = asked === undefined || isSet ? asked : codeLineFrom(model, asked);
    if (line !== undefined) project.breakpoints.toggle({ mod, file: path, line });
  };
  const listeners = [
    // Monaco moves the dots by rules of its own.
    code.onDidChangeModelContent(() => untracked(drawDots)),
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
  return cleanups(effect(drawDots), effect(drawStop), () => {
    for (const listener of listeners) listener.dispose();
    for (const collection of [dots, hint, stop]) collection?.clear();
  });
}

/** Nothing would ever stop on a blank line or in a comment. */
function codeLineFrom(model: editor.ITextModel, lineNumber: number): number | undefined {
  return tokenise(model.getValue()).find(({ type, line }) => type !== "comment" && line >= lineNumber)?.line;
}
