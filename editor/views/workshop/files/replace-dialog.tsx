import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import type { Workshop } from "../state/workshop.ts";

type Answer = "replace" | "both" | "cancel";

const MOST_NAMED = 5;

export function askToReplace({ modal, closeModal }: Workshop, paths: readonly string[]): Promise<Answer> {
  return new Promise((resolve) => {
    const answer = (given: Answer) => (): void => {
      closeModal();
      resolve(given);
    };
    const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "";
    modal.value = (
      <Dialog title={paths.length === 1 ? "Replace this file?" : "Replace these files?"} onClose={answer("cancel")}>
        <p>
          The mod already has a different <code>{paths.slice(0, MOST_NAMED).join(", ")}</code>
          {more}.
        </p>
        <DialogActions>
          <Button onClick={answer("cancel")}>Cancel</Button>
          <Button onClick={answer("both")}>Keep both</Button>
          <Button look="primary" onClick={answer("replace")}>
            Replace
          </Button>
        </DialogActions>
      </Dialog>
    );
  });
}
