import { CopyPlus, Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { chooseProfile, copyProfile, deleteProfile, renameProfile } from "../../project/profile-actions.ts";
import { usePlayProject } from "../../project/play-project.ts";

export function ProfilePicker(): JSX.Element {
  const project = usePlayProject();
  const [naming, setNaming] = useState<"new" | "rename">();
  const [{ all }, active] = [project.profiles.current.value, project.profiles.active.value];
  return (
    <div class="mods-profile">
      <label>
        Profile
        <select
          class="field"
          value={active.key}
          onChange={(event) => chooseProfile(project, event.currentTarget.value)}
        >
          {all.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <IconButton icon={CopyPlus} label="New profile" onClick={() => setNaming("new")} />
      <IconButton icon={Pencil} label="Rename profile" onClick={() => setNaming("rename")} />
      <IconButton
        icon={Trash2}
        label="Delete profile"
        disabled={all.length < 2}
        once
        onClick={() => deleteProfile(project)}
      />
      {naming && <NameDialog isNew={naming === "new"} onClose={() => setNaming(undefined)} />}
    </div>
  );
}

function NameDialog({ isNew, onClose }: { readonly isNew: boolean; readonly onClose: () => void }): JSX.Element {
  const project = usePlayProject();
  const active = project.profiles.active.value;
  const [text, setText] = useState(isNew ? "" : active.name);
  const name = text.trim();
  const isTaken = project.profiles.current.value.all.some(
    (profile) => profile.name === name && (isNew || profile !== active),
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    (isNew ? copyProfile : renameProfile)(project, name);
    onClose();
  };
  return (
    <Dialog title={isNew ? "New profile" : "Rename profile"} onClose={onClose}>
      <form class="mods-part" onSubmit={submit}>
        <input
          class="field"
          aria-label="Name"
          placeholder="Name"
          autofocus
          maxLength={60}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        {isNew && <p class="mods-faint">It starts with the mods and settings of {active.name}.</p>}
        {isTaken && <p class="mods-bad">Another profile has that name.</p>}
        <DialogActions>
          <Button type="submit" look="primary" disabled={name === "" || isTaken}>
            {isNew ? "Create" : "Rename"}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
