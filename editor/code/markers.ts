import { signal } from "@preact/signals";
import { editor, MarkerSeverity, type Range } from "monaco-editor/editor";
import type { LineProblem, Severity } from "../../src/protocol/problem.ts";
import { lineRange } from "./ranges.ts";

/** A mistake that was found by reading the text, at its exact place. */
export interface Marker {
  readonly range: Range;
  readonly severity: Severity;
  readonly message: string;
  readonly isSyntax?: boolean;
}

/** The squiggles of one file: the problems of running it, and what was found by reading it. */
export class Markers {
  /** What was found and is not among the problems. */
  readonly extra = signal<readonly Marker[]>([]);
  #problems: readonly LineProblem[] = [];
  #found: readonly Marker[] = [];
  #highlights: string[] = [];

  constructor(private readonly model: editor.ITextModel) {
    // Monaco moves the squiggles that it shows, but these ranges are of the old text.
    model.onDidChangeContent(() => (this.#found = []));
  }

  setProblems(problems: readonly LineProblem[]): void {
    this.#problems = problems;
    this.#show();
  }

  setFound(found: readonly Marker[]): void {
    this.#found = found;
    this.#show();
  }

  #show(): void {
    const { model } = this;
    // The two parsers may blame different lines for one missing `end`.
    const hasFailed = this.#problems.some(({ severity }) => severity === "error");
    const found = new Set(this.#found.filter(({ isSyntax }) => !(isSyntax && hasFailed)));
    const placed = this.#problems.map((problem): Marker => {
      const line = lineRange(model, problem.line);
      // On one line, the two are nearly always the same mistake. Use the problem's text and the marker's range.
      const same = [...found].find(({ range }) => range.startLineNumber === line.startLineNumber);
      if (same) found.delete(same);
      return { ...problem, range: same?.range ?? line };
    });
    this.extra.value = [...found];
    const markers = [...placed, ...found].map(({ severity, message, range }) => ({
      ...range.toJSON(),
      message,
      severity: severity === "error" ? MarkerSeverity.Error : MarkerSeverity.Warning,
    }));
    editor.setModelMarkers(model, "tallow", markers);
    const highlights = placed.map(({ severity, range }) => ({
      range,
      options: { isWholeLine: true, className: `code-${severity}`, lineNumberClassName: `code-${severity}-number` },
    }));
    this.#highlights = model.deltaDecorations(this.#highlights, highlights);
  }
}
