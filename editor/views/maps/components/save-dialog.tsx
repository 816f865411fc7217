import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ID_RULE, isId, snakeCase } from "../../../../src/formats/mod/id.ts";
import { newFileText } from "../../../../src/formats/recipe/seed-name.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { optionsOf, Select } from "../../../ui/select.tsx";
import { type NewFile, useMaps } from "../state/maps.ts";
import { pathFor } from "../state/mods.ts";
import { addFiles, defaultDraft, freeFileName, isTaken, nearestDraft } from "../state/saving.ts";

/** Asks where a new file goes, adds it and opens it. */
export function SaveDialog({ title, kind, name: wanted, text, needs, copy, add }: NewFile): JSX.Element {
  const maps = useMaps();
  const { mods } = maps;
  const [draft, setDraft] = useState(() => copy?.draft ?? nearestDraft(maps));
  const [typed, setTyped] = useState(() => freeFileName(mods, draft, kind, snakeCase(wanted) || kind));
  const name = typed.trim();
  const existing = mods.all.value.filter((mod) => !mod.readOnly).map((mod) => mod.name);
  const drafts = new Set([...existing, defaultDraft(mods), copy?.draft ?? draft]);
  const strangers = copy?.strangersIn(draft) ?? [];
  const options = optionsOf([...drafts], (id) => (mods.named(id) ? id : `${id} (new)`));
  const path = pathFor(kind, name);
  const clash = isTaken(mods, draft, kind, name)
    ? `${draft} already has a ${kind} called ${name}. Choose another name.`
    : undefined;
  const problem = isId(name) ? clash : `A name has ${ID_RULE}.`;
  const close = (): void => void (maps.newFile.value = undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (problem !== undefined) return;
    close();
    if (add) return add(draft, name);
    const files = { [path]: copy?.textIn(draft) ?? newFileText(draft, path, text) };
    if (addFiles(maps, draft, files, copy?.needs ?? needs))
      maps.route.open({ kind, id: `${draft}:${name}`, ...copy?.at });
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
          <Select value={draft} options={options} onChoose={setDraft} />
        </label>
        <p data-severity={problem && "error"} aria-live="polite">
          {problem ?? `It is kept as ${draft}/${path}, and saved as you work.`}
        </p>
        {strangers.length > 0 && (
          <p data-severity="warning">
            There it also gets the vaults, styles and monsters of {strangers.join(", ")}, so its levels may change.
          </p>
        )}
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
