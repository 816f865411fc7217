import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { modSetOf } from "../../project/profiles.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { differences, withNewestMods } from "../../project/newer-mods.ts";
import type { PlaySession } from "../../game/session.ts";
import type { RunningGame } from "../../game/running-game.ts";
import { usePlayProject } from "../../project/play-project.ts";
import { Select } from "../../ui/select.tsx";

interface MoveDialogProps {
  readonly session: PlaySession;
  readonly game: RunningGame;
  readonly onClose: () => void;
}

export function MoveDialog({ session, game: { mods, isSuspending }, onClose }: MoveDialogProps): JSX.Element {
  const { library, profiles } = usePlayProject();
  const [profileKey, setProfileKey] = useState("");
  const profile = profiles.current.value.all.find(({ key }) => key === profileKey);
  const options = profiles.current.value.all.map(({ key, name }) => ({ value: key, label: `Profile: ${name}` }));
  const target = profile ? modSetOf(profile, library.mods.value) : withNewestMods(mods, library.mods.value);
  const changes = differences(mods, target);
  const move = (): void => {
    onClose();
    session.moveTo(target);
  };
  return (
    <Dialog title="Move this game to other mods" onClose={onClose}>
      <div class="play-form">
        <p>
          This game carries its own copies of {mods.mods.map(({ name }) => name).join(", ")}, and can go on with them
          for ever. {!isSuspending && "If you move it, the game as it is now stays in a slot."}
        </p>
        <label>
          Move to
          <Select
            value={profileKey}
            none="The newest versions of its mods"
            options={options}
            onChoose={setProfileKey}
          />
        </label>
        <ul class="play-changes">
          {(changes.length > 0 ? changes : ["Nothing would change"]).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
      <DialogActions>
        <Button onClick={onClose}>Keep as it is</Button>
        <Button look="primary" disabled={changes.length === 0} once onClick={move}>
          Move the game
        </Button>
      </DialogActions>
    </Dialog>
  );
}
