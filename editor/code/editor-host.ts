import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Origin, Problem } from "../../src/protocol/problem.ts";
import type { Source } from "../project/drafts/sources.ts";
import type { Knowledge } from "./language/cursor.ts";

/** What a code editor needs from the view that shows it. A view keeps one such object, and does not make it anew. */
export interface EditorHost {
  /** The API and definitions of the loaded mods, for completion, hover and checks. */
  readonly knowledge: () => Promise<Knowledge | undefined>;
  /** Changes whenever `knowledge` would give a new answer. */
  readonly loaded?: ReadonlySignal<unknown>;
  /** The mod that an id stands for in this view. */
  readonly sourceNamed: (mod: string) => Source | undefined;
  /** The line that the debugger is stopped on. */
  readonly stoppedAt?: ReadonlySignal<Origin | undefined>;
  /** The editors list here the mistakes that they find in the files on screen, other than the `problems` given. */
  readonly lintProblems?: Signal<readonly Problem[]>;
  /** Runs Search All Files, with the selected text. */
  readonly onSearch?: (text: string | undefined) => void;
}
