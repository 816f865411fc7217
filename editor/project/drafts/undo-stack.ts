import { batch, signal } from "@preact/signals";
import type { DraftStore } from "./drafts-store.ts";
import { fit, reverseOf, type FileChanges, type Refusal } from "./file-changes.ts";

export interface Action {
  /** Such as `Deleted init.lua.` */
  readonly text: string;
  readonly operations: readonly FileChanges[];
  /** A change to what is not stored, such as an empty folder. It returns the function that undoes it. */
  readonly also?: UnstoredChange;
}

export type UnstoredChange = () => UnstoredChange;

/** An action, or its Undo, was made. `renamed` has the files that came back under another name, as theirs was taken. */
export type Done = { readonly text: string; readonly renamed: ReadonlyMap<string, string> };

/** `text` is that of the action. */
export type Outcome = Done | (Refusal & { readonly text: string });

const MOST_KEPT = 100;

/** One tab's file actions. Each is made whole or not at all, and none removes text that was typed after it. */
export class UndoStack {
  /** The reverse of each action, the latest last. */
  readonly undoable = signal<readonly Action[]>([]);
  readonly #redoable = signal<readonly Action[]>([]);
  readonly #store: Pick<DraftStore, "find">;
  readonly #act: (operation: FileChanges) => string;

  /** `act` makes an operation, as `DraftStore.act` does. */
  constructor(store: Pick<DraftStore, "find">, act: (operation: FileChanges) => string) {
    this.#store = store;
    this.#act = act;
  }

  perform(action: Action): Outcome {
    const outcome = this.#make(action, this.undoable);
    if ("renamed" in outcome) this.#redoable.value = [];
    return outcome;
  }

  /** An action that can no longer be undone is dropped, so that those before it still can. */
  undo(): Outcome | undefined {
    return this.#makeLast(this.undoable, this.#redoable);
  }

  redo(): Outcome | undefined {
    return this.#makeLast(this.#redoable, this.undoable);
  }

  #makeLast(from: UndoStack["undoable"], to: UndoStack["undoable"]): Outcome | undefined {
    const last = from.peek().at(-1);
    from.value = from.peek().slice(0, -1);
    return last && this.#make(last, to);
  }

  #make({ text, operations, also }: Action, reverses: UndoStack["undoable"]): Outcome {
    const fitted: FileChanges[] = [];
    const renamed = new Map<string, string>();
    for (const operation of operations) {
      const now = fit(operation, this.#store.find(operation.draft));
      if ("obstacle" in now) return { text, ...now };
      fitted.push(now);
      const planned = new Map(operation.changes.map(({ id, path }) => [id, path]));
      for (const change of now.changes) {
        const path = planned.get(change.id) ?? change.path;
        if (change.type === "write" && !change.base && path !== change.path) renamed.set(path, change.path);
      }
    }
    batch(() => {
      const back = fitted
        .filter(({ changes }) => changes.length > 0)
        .map((operation) => reverseOf(operation, this.#act(operation)));
      reverses.value = [...reverses.peek(), { text, operations: back.reverse(), also: also?.() }].slice(-MOST_KEPT);
    });
    return { text, renamed };
  }
}
