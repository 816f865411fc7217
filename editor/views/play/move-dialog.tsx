import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModSet } from "../../../src/protocol/mods.ts";
import { library } from "../../project/library.ts";
import { modSetOf, profiles } from "../../project/profiles.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { differences, withNewestMods } from "../../project/newer-mods.ts";
import { game, moveTo } from "../../game/session.ts";

export function MoveDialog({ mods, onClose }: { readonly mods: ModSet; readonly onClose: () => void }): JSX.Element {
  const [profileKey, setProfileKey] = useState("");
  const profile = profiles.value.all.find(({ key }) => key === profileKey);
  const target = profile ? modSetOf(profile, library.value) : withNewestMods(mods, library.value);
  const changes = differences(mods, target);
  const move = (): void => {
    onClose();
    moveTo(target);
  };
  return (
    <Dialog title="Move this game to other mods" onClose={onClose}>
      <div class="play-form">
        <p>
          This game carries its own copies of {mods.mods.map(({ name }) => name).join(", ")}, and can go on with them
          for ever. {!game.peek()?.isSuspending && "If you move it, the game as it is now stays in a slot."}
        </p>
        <label>
          Move to
          <select class="field" value={profileKey} onChange={(event) => setProfileKey(event.currentTarget.value)}>
            <option value="">The newest versions of its mods</option>
            {profiles.value.all.map(({ key, name }) => (
              <option key={key} value={key}>
                Profile: {name}
              </option>
            ))}
          </select>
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
