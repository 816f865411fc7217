import "monaco-editor/features/bracketMatching/register";
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codeAction/register";
import "monaco-editor/features/codeEditor/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/colorPicker/register";
import "monaco-editor/features/comment/register";
import "monaco-editor/features/contextmenu/register";
import "monaco-editor/features/cursorUndo/register";
import "monaco-editor/features/dnd/register";
import "monaco-editor/features/documentSymbols/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/folding/register";
import "monaco-editor/features/format/register";
import "monaco-editor/features/gotoError/register";
import "monaco-editor/features/gotoLine/register";
import "monaco-editor/features/gotoSymbol/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/indentation/register";
import "monaco-editor/features/lineSelection/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/multicursor/register";
import "monaco-editor/features/parameterHints/register";
import "monaco-editor/features/quickCommand/register";
import "monaco-editor/features/quickOutline/register";
import "monaco-editor/features/readOnlyMessage/register";
import "monaco-editor/features/smartSelect/register";
import "monaco-editor/features/snippet/register";
import "monaco-editor/features/toggleTabFocusMode/register";
import "monaco-editor/features/tokenization/register";
import "monaco-editor/features/wordHighlighter/register";
import "monaco-editor/features/wordOperations/register";
// `features/suggest/register` leaves this out, and then there is no completion.
import "monaco-editor/editor/contrib/suggest/browser/suggestController";
import { editor, languages } from "monaco-editor/editor";
import { GRAMMARS } from "./language/grammars.ts";
import { token } from "../ui/token.ts";
import type { Documents } from "./documents.ts";
import { registerFormatting } from "./formatting.ts";
import { registerProviders } from "./providers.ts";
import { candleTheme } from "./theme.ts";

/** Monaco keeps its languages and themes for the whole page, so this is called once. */
export function setUpMonaco(documents: Documents): void {
  self.MonacoEnvironment = {
    getWorker: () => new Worker(new URL("./monaco-worker.ts", import.meta.url), { type: "module", name: "editor" }),
  };

  for (const { id, tokens, editing } of GRAMMARS) {
    languages.register({ id });
    languages.setMonarchTokensProvider(id, tokens);
    languages.setLanguageConfiguration(id, { ...editing, colorizedBracketPairs: [] });
  }
  registerProviders(documents);
  registerFormatting();
  editor.defineTheme("tallow", candleTheme());

  // Monaco measures the font once, which may be before it has arrived.
  void document.fonts.load(`1em ${token("font-mono")}`).then(editor.remeasureFonts, () => undefined);
}

export function createEditor(parent: HTMLElement): editor.IStandaloneCodeEditor {
  const created = editor.create(parent, {
    model: null,
    theme: "tallow",
    automaticLayout: true,
    fontFamily: token("font-mono"),
    fontSize: 13,
    lineHeight: 21,
    padding: { top: 12, bottom: 12 },
    lineNumbersMinChars: 4,
    minimap: { enabled: false },
    scrollBeyondLastLine: false,
    renderFinalNewline: "on",
    renderValidationDecorations: "on",
    hideCursorInOverviewRuler: true,
    scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
    overviewRulerBorder: false,
    fixedOverflowWidgets: true,
    autoIndent: "full",
    wrappingIndent: "indent",
    // A blinking cursor would keep an idle tab drawing.
    cursorBlinking: "solid",
    quickSuggestions: { other: true, strings: true, comments: false },
    wordBasedSuggestions: "off",
    // Enter after `then` or `end` must break the line.
    acceptSuggestionOnEnter: "smart",
    readOnlyMessage: { value: "This mod is here to be read. Change it in a draft." },
  });
  // Monaco neither indents nor closes a bracket until it has coloured the lines above, which it leaves for an idle
  // moment. With a game running, a typist can get there first.
  created.onKeyDown(() => {
    const [model, line] = [created.getModel(), created.getPosition()?.lineNumber ?? 1];
    if (model && line > 1) editor.colorizeModelLine(model, line - 1);
  });
  return created;
}
