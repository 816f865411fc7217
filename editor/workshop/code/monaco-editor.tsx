import { type editor, KeyCode, KeyMod } from "monaco-editor/editor";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LineProblem } from "../../../src/protocol/problem.ts";
import { draftStore } from "../../storage/drafts.ts";
import { attachGutter } from "../debugger/gutter.ts";
import { type FileAddress, fileKey, sameFile } from "../file-address.ts";
import { findSource } from "../sources.ts";
import type { Visit } from "../workspace.ts";
import { documentFor } from "./documents.ts";
import { createEditor } from "./monaco.ts";

export interface CodeEditorProps {
  /** Typing changes this file in the drafts store, and the editor follows the store. */
  readonly file: FileAddress;
  readonly problems: readonly LineProblem[];
  /** Each new object is acted on once. */
  readonly visit?: Visit;
}

const visited = new WeakSet<Visit>();

export function MonacoEditor({ file, problems, visit }: CodeEditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const instance = useRef<editor.IStandaloneCodeEditor | undefined>(undefined);
  const document = documentFor(file);

  useLayoutEffect(() => {
    if (!parent.current) return undefined;
    const created = createEditor(parent.current);
    // Edits are stored as they are made. This keeps the habit from opening the browser's own dialog.
    created.addCommand(KeyMod.CtrlCmd | KeyCode.KeyS, () => draftStore.retry());
    instance.current = created;
    // The effect below has yet to read the view state.
    return () => queueMicrotask(() => created.dispose());
  }, []);

  useLayoutEffect(() => {
    const shown = instance.current;
    if (!shown || !document) return undefined;
    shown.setModel(document.model);
    shown.updateOptions({
      readOnly: findSource(file.source)?.readOnly ?? false,
      wordWrap: document.model.getLanguageId() === "vault" ? "off" : "on",
      ariaLabel: `Code of ${file.path}`,
    });
    shown.restoreViewState(document.viewState);
    const detachGutter = attachGutter(shown, file);
    return () => {
      detachGutter();
      document.viewState = shown.saveViewState();
    };
  }, [document]);

  useLayoutEffect(() => document?.mark(problems), [document, JSON.stringify(problems)]);

  useLayoutEffect(() => {
    const shown = instance.current;
    if (!shown || !document || !visit || visited.has(visit) || !sameFile(visit.file, file)) return;
    visited.add(visit);
    if (visit.line !== undefined) {
      const lineNumber = Math.min(Math.max(visit.line, 1), document.model.getLineCount());
      shown.setPosition({ lineNumber, column: document.model.getLineFirstNonWhitespaceColumn(lineNumber) || 1 });
      shown.revealLineInCenterIfOutsideViewport(lineNumber);
    }
    if (visit.focus) shown.focus();
  }, [visit, fileKey(file)]);

  return <div ref={parent} class="code-editor" />;
}
