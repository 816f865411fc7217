import { type editor, KeyCode, KeyMod, Range } from "monaco-editor/editor";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LineProblem } from "../../src/protocol/problem.ts";
import { attachGutter } from "./gutter.ts";
import { type FileAddress, fileKey, sameFile } from "../project/drafts/file-address.ts";
import type { Visit } from "../project/drafts/workspace.ts";
import { cleanups } from "../ui/cleanup.ts";
import { keepChecked } from "./checking.ts";
import { Documents } from "./documents.ts";
import type { EditorHost } from "./editor-host.ts";
import { createEditor, setUpMonaco } from "./monaco.ts";
import { lineRange } from "./ranges.ts";
import type { Project } from "../project/project.ts";

export interface CodeEditorProps {
  /** Typing changes this file in the drafts store, and the editor follows the store. */
  readonly file: FileAddress;
  readonly host: EditorHost;
  readonly problems: readonly LineProblem[];
  /** Each new object is acted on once. */
  readonly visit?: Visit;
}

export function createMonacoEditor(project: Project): ComponentType<CodeEditorProps> {
  const documents = new Documents(project);
  /** The visits that an editor has acted on. */
  const visited = new WeakSet<Visit>();
  setUpMonaco(documents);

  return function MonacoEditor({ file, host, problems, visit }: CodeEditorProps): JSX.Element {
    const parent = useRef<HTMLDivElement>(null);
    const instance = useRef<editor.IStandaloneCodeEditor | undefined>(undefined);
    const document = documents.open(file, host);

    useLayoutEffect(() => {
      if (!parent.current) return undefined;
      const created = createEditor(parent.current);
      // Edits are stored as they are made. This stops Ctrl+S from opening the browser's Save dialog.
      created.addCommand(KeyMod.CtrlCmd | KeyCode.KeyS, () => project.drafts.retry());
      const search =
        host.onSearch &&
        created.addAction({
          id: "tallow.search",
          label: "Search All Files",
          keybindings: [KeyMod.CtrlCmd | KeyMod.Shift | KeyCode.KeyF],
          contextMenuGroupId: "navigation",
          run: (shown) => host.onSearch?.(selectedLine(shown)),
        });
      instance.current = created;
      // The effect below has yet to read the view state.
      return () => queueMicrotask(() => [search, created].forEach((part) => part?.dispose()));
    }, []);

    useLayoutEffect(() => {
      const shown = instance.current;
      if (!shown || !document) return undefined;
      shown.setModel(document.model);
      shown.updateOptions({
        readOnly: document.source?.readOnly ?? false,
        wordWrap: document.model.getLanguageId() === "vault" ? "off" : "on",
        ariaLabel: `Code of ${file.path}`,
      });
      shown.restoreViewState(document.viewState);
      const keepPlace = (): void => void (document.viewState = shown.saveViewState());
      return cleanups(attachGutter(shown, document), keepChecked(document), keepPlace);
    }, [document, fileKey(file)]);

    useLayoutEffect(() => document?.markers.setProblems(problems), [document, JSON.stringify(problems)]);

    useLayoutEffect(() => {
      const shown = instance.current;
      if (!shown || !document || !visit || visited.has(visit) || !sameFile(visit.file, file)) return;
      visited.add(visit);
      if (visit.line !== undefined) {
        const { startLineNumber: lineNumber, startColumn } = lineRange(document.model, visit.line);
        const [from, to = from] = visit.select ?? [startColumn];
        shown.setSelection(new Range(lineNumber, from, lineNumber, to));
        shown.revealLineInCenterIfOutsideViewport(lineNumber);
      }
      if (visit.focus) shown.focus();
      if (visit.command) void shown.getAction(visit.command)?.run();
    }, [visit, fileKey(file)]);

    return <div ref={parent} class="code-editor" />;
  };
}

function selectedLine(shown: editor.ICodeEditor): string | undefined {
  const selection = shown.getSelection();
  return selection ? shown.getModel()?.getValueInRange(selection).split("\n")[0] : undefined;
}
