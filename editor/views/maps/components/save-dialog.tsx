import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ID_RULE, isId, snakeCase } from "../../../../src/formats/mod/id.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { go } from "../state/address.ts";
import { addFiles, type FileKind, firstFree, isTaken, nearestDraft, pathFor, sketchbook } from "../state/saving.ts";
import { modNamed, shelf } from "../state/mods.ts";

/** A file that is about to be added to a draft. */
export interface Saving {
  readonly title: string;
  readonly kind: FileKind;
  readonly name: string;
  readonly text: string;
  /** The mod whose names the text uses. */
  readonly drawsOn?: string | undefined;
}

export const saving = signal<Saving | undefined>(undefined);

/** Asks where a new file goes, adds it and opens it. */
export function SaveDialog({ title, kind, name: wanted, text, drawsOn }: Saving): JSX.Element {
  const [draft, setDraft] = useState(nearestDraft);
  const [typed, setTyped] = useState(() => firstFree(snakeCase(wanted) || kind, (each) => isTaken(draft, kind, each)));
  const name = typed.trim();
  const drafts = new Set([...shelf.value.filter((mod) => !mod.readOnly).map((mod) => mod.name), sketchbook()]);
  const path = pathFor(kind, name);
  const clash = isTaken(draft, kind, name) ? `${draft} already has ${path}. Choose another name.` : undefined;
  const problem = isId(name) ? clash : `A name has ${ID_RULE}.`;
  const close = (): void => void (saving.value = undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (problem !== undefined) return;
    close();
    if (addFiles(draft, new Map([[path, text]]), drawsOn)) go({ kind, id: `${draft}:${name}` });
  };
  return (
    <Dialog title={title} onClose={close}>
      <form class="maps-save" onSubmit={submit}>
        <label>
          <span class="caption">Name</span>
          <input
            class="field"
            autofocus
            autocomplete="off"
            spellcheck={false}
            value={typed}
            aria-invalid={problem !== undefined}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <label>
          <span class="caption">Draft</span>
          <select class="field" value={draft} onChange={(event) => setDraft(event.currentTarget.value)}>
            {[...drafts].map((id) => (
              <option key={id} value={id}>
                {modNamed(id) ? id : `${id} (new)`}
              </option>
            ))}
          </select>
        </label>
        <p data-severity={problem && "error"} aria-live="polite">
          {problem ?? `It is kept as ${draft}/${path}, and saved as you work.`}
        </p>
        <DialogActions>
          <Button onClick={close}>Cancel</Button>
          <Button look="primary" type="submit" disabled={problem !== undefined}>
            Create
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
