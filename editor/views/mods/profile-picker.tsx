import { CopyPlus, Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { chooseProfile, copyProfile, deleteProfile, renameProfile } from "../../project/profile-actions.ts";
import { usePlayProject } from "../../project/play-project.ts";
import { Select } from "../../ui/select.tsx";
import { TextField } from "../../ui/text-field.tsx";

export function ProfilePicker(): JSX.Element {
  const project = usePlayProject();
  const [naming, setNaming] = useState<"new" | "rename">();
  const [{ all }, active] = [project.profiles.current.value, project.profiles.active.value];
  const options = all.map(({ key, name }) => ({ value: key, label: name }));
  return (
    <div class="mods-profile">
      <label>
        Profile
        <Select value={active.key} options={options} onChoose={(key) => chooseProfile(project, key)} />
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
      {naming && <ProfileNameDialog isNew={naming === "new"} onClose={() => setNaming(undefined)} />}
    </div>
  );
}

function ProfileNameDialog({ isNew, onClose }: { readonly isNew: boolean; readonly onClose: () => void }): JSX.Element {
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
      <form class="group" onSubmit={submit}>
        <TextField label="Name" autofocus maxLength={60} value={text} onText={setText} />
        {isNew && <p class="faint">It starts with the mods and settings of {active.name}.</p>}
        {isTaken && <p data-severity="error">Another profile has that name.</p>}
        <DialogActions>
          <Button type="submit" look="primary" disabled={name === "" || isTaken}>
            {isNew ? "Create" : "Rename"}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
