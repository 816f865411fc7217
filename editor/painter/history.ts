/** Characters. A large map keeps fewer steps than a small one. */
const MOST_KEPT = 20_000_000;

/** The texts that one file has had, for undo and redo. */
export interface History {
  readonly past: readonly string[];
  readonly present: string;
  readonly future: readonly string[];
  /** The kind of the last change, such as "typing". The next change of that kind joins its undo step. */
  readonly run?: string | undefined;
}

export function historyOf(text: string): History {
  return { past: [], present: text, future: [] };
}

/** Each step is a whole text, so once the file is changed elsewhere, going back would remove that change too. */
export function follow(history: History, text: string): History {
  return text === history.present ? history : historyOf(text);
}

/** Changes in a row that name the same `run`, such as typing, are undone together. */
export function record(history: History, text: string, run?: string): History {
  if (text === history.present) return history;
  if (run !== undefined && run === history.run) return { ...history, present: text };
  const room = Math.max(1, Math.floor(MOST_KEPT / (text.length + 1)));
  return { past: [...history.past, history.present].slice(-room), present: text, future: [], run };
}

export function undo(history: History): History {
  const { past, present, future } = history;
  const text = past.at(-1);
  return text === undefined ? history : { past: past.slice(0, -1), present: text, future: [present, ...future] };
}

export function redo(history: History): History {
  const [text, ...future] = history.future;
  return text === undefined ? history : { past: [...history.past, history.present], present: text, future };
}
