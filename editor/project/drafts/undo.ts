import { draftStore } from "./drafts.ts";
import { notify } from "../../ui/notices.tsx";
import { actOnDraft } from "./edit-draft.ts";
import { chooseDraft } from "./workspace.ts";
import type { FileChanges } from "./file-changes.ts";
import { type Extra, type Outcome, UndoStack } from "./undo-stack.ts";

const stack = new UndoStack(draftStore, (step) => {
  const binId = actOnDraft(step.draft, step);
  if (step.whole === "create") chooseDraft(step.draft);
  return binId;
});

/** The text of the action that Undo would take back. */
export function nextToUndo(): string | undefined {
  return stack.undoable.value.at(-1)?.text;
}

/** Makes a file action, and offers to undo it. `text` is such as `Deleted init.lua.` False if it was refused. */
export function perform(text: string, steps: FileChanges | readonly FileChanges[], also?: Extra): boolean {
  const outcome = stack.perform({ text, steps: [steps].flat(), also });
  if ("obstacle" in outcome) refuse(`Nothing was changed. ${outcome.obstacle}`);
  else announce(text, outcome, "Undo", undo);
  return !("obstacle" in outcome);
}

export function undo(): void {
  const outcome = stack.undo();
  if (!outcome) return;
  if ("obstacle" in outcome) refuse(`Not undone: ${outcome.text} ${outcome.obstacle}`);
  else announce(`Undone: ${outcome.text}`, outcome, "Redo", redo);
}

export function redo(): void {
  const outcome = stack.redo();
  if (!outcome) return;
  if ("obstacle" in outcome) refuse(`Not done again: ${outcome.text} ${outcome.obstacle}`);
  else announce(outcome.text, outcome, "Undo", undo);
}

function announce(
  text: string,
  { renamed }: Exclude<Outcome, { obstacle: string }>,
  label: string,
  run: () => void,
): void {
  const notes = [...renamed].map(([taken, path]) => ` There is another ${taken} now, so it is back as ${path}.`);
  notify({ topic: "files", text: text + notes.slice(0, 3).join(""), action: { label, run } });
}

function refuse(text: string): void {
  notify({ topic: "files", tone: "error", text });
}
