import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downgrades, manifestsOf } from "../../../src/formats/mod/succession.ts";
import { modSetOf } from "../../project/profiles.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { differences, withNewestMods, withProfileMods } from "../../project/newer-mods.ts";
import type { PlaySession } from "../../game/session.ts";
import type { RunningGame } from "../../game/running-game.ts";
import { usePlayProject } from "../../project/play-project.ts";
import { Select } from "../../ui/select.tsx";

interface MoveDialogProps {
  readonly session: PlaySession;
  readonly game: RunningGame;
  readonly onClose: () => void;
}

export function MoveDialog({ session, game: { mods, departed, isSuspending }, onClose }: MoveDialogProps): JSX.Element {
  const { library, profiles } = usePlayProject();
  const [profileKey, setProfileKey] = useState("");
  const profile = profiles.current.value.all.find(({ key }) => key === profileKey);
  const options = profiles.current.value.all.map(({ key, name }) => ({ value: key, label: `Profile: ${name}` }));
  const target = profile
    ? withProfileMods(mods, modSetOf(profile, library.mods.value))
    : withNewestMods(mods, library.mods.value);
  const changes = differences(mods, target);
  const played = manifestsOf(mods.mods).map(({ id, version }) => ({ mod: id, version }));
  const older = downgrades([...played, ...departed], manifestsOf(target.mods))
    .map(({ mod, from, to }) => `${mod} from ${from} to ${to}`)
    .join(", ");
  // Agreeing to one step back is no consent to another.
  const [agreedTo, setAgreedTo] = useState("");
  const isRefused = older !== "" && agreedTo !== older;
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
        {older !== "" && (
          <label class="play-consent">
            <input type="checkbox" checked={!isRefused} onChange={() => setAgreedTo(isRefused ? older : "")} />
            <span>Go back: {older}. An older version may misread what a newer one saved.</span>
          </label>
        )}
      </div>
      <DialogActions>
        <Button onClick={onClose}>Keep as it is</Button>
        <Button look="primary" disabled={changes.length === 0 || isRefused} once onClick={move}>
          Move the game
        </Button>
      </DialogActions>
    </Dialog>
  );
}
