import type { editor } from "monaco-editor/editor";
import { token } from "../../ui/token.ts";

/** From the grammars' token names to those of styles/tokens.css. */
const SYNTAX = {
  "": "text",
  comment: "text-faint",
  annotation: "arcane",
  keyword: "flame",
  function: "warning",
  key: "cool",
  string: "good",
  number: "arcane",
  special: "flame-bright",
  delimiter: "text-soft",
};

const CHROME = {
  focusBorder: "flame",
  foreground: "text",
  descriptionForeground: "text-soft",
  "editor.background": "ground",
  "editor.foreground": "text",
  "editor.lineHighlightBackground": "surface",
  "editor.lineHighlightBorder": "surface",
  "editor.selectionBackground": "selected",
  "editor.inactiveSelectionBackground": "hover",
  "editor.selectionHighlightBackground": "raised",
  "editor.wordHighlightTextBackground": "raised",
  "editor.hoverHighlightBackground": "hover",
  "editor.findMatchBackground": "selected",
  "editor.findMatchBorder": "flame",
  "editor.findMatchHighlightBackground": "selected",
  "editorCursor.foreground": "flame-bright",
  "editorLineNumber.foreground": "text-faint",
  "editorLineNumber.activeForeground": "flame",
  "editorIndentGuide.background1": "raised",
  "editorIndentGuide.activeBackground1": "line-strong",
  "editorBracketMatch.background": "hover",
  "editorBracketMatch.border": "line-strong",
  "editorError.foreground": "danger",
  "editorOverviewRuler.errorForeground": "danger",
  "editorWarning.foreground": "warning",
  "editorWidget.background": "raised",
  "editorWidget.border": "line-strong",
  "editorHoverWidget.statusBarBackground": "surface",
  "editorSuggestWidget.selectedBackground": "selected",
  "editorSuggestWidget.selectedForeground": "text",
  "input.background": "ground",
  "input.border": "line-strong",
  "list.highlightForeground": "flame",
  "list.focusHighlightForeground": "flame-bright",
  "list.hoverBackground": "hover",
  "menu.background": "raised",
  "menu.selectionBackground": "selected",
  "quickInputList.focusBackground": "selected",
  "scrollbarSlider.background": "line",
  "scrollbarSlider.hoverBackground": "line-strong",
  "scrollbarSlider.activeBackground": "line-strong",
  "symbolIcon.functionForeground": "warning",
  "symbolIcon.fieldForeground": "cool",
  "symbolIcon.variableForeground": "cool",
  "textCodeBlock.background": "ground",
  "textLink.foreground": "flame",
};

export function candleTheme(): editor.IStandaloneThemeData {
  return {
    base: "vs-dark",
    inherit: false,
    rules: Object.entries(SYNTAX).map(([name, colour]) => ({ token: name, foreground: token(colour) })),
    colors: Object.fromEntries(Object.entries(CHROME).map(([part, colour]) => [part, token(colour)])),
  };
}
