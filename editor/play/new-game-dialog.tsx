import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate, routeHref } from "../shell/route.ts";
import { library } from "../storage/library.ts";
import { activeProfile, modSetOf, profiles } from "../storage/profiles.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, DialogActions } from "../ui/dialog.tsx";

export function NewGameDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [seed, setSeed] = useState("");
  const [profile, setProfile] = useState(activeProfile.peek());
  const { all } = profiles.value;
  const start = (event: Event): void => {
    event.preventDefault();
    onClose();
    navigate("play", { profile: profile.key, seed: seed.trim() }, { replace: true });
  };
  const names = modSetOf(profile, library.value).mods.map(({ name }) => name);
  return (
    <Dialog title="New game" onClose={onClose}>
      <form class="play-form" onSubmit={start}>
        <label>
          Seed
          <input
            class="field"
            autofocus
            placeholder="Any text, or blank for a surprise"
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <label>
          Profile
          <select
            class="field"
            value={profile.key}
            onChange={(event) => setProfile(all[event.currentTarget.selectedIndex] ?? profile)}
          >
            {all.map(({ key, name }) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <p class="game-faint">
          Mods: {names.join(", ") || "none"}. <a href={routeHref("mods")}>Change</a>
        </p>
        <p class="game-faint">Your other games stay under Saves.</p>
        <DialogActions>
          <Button type="submit" look="primary">
            Start
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
