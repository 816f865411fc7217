import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SimulationClient } from "../../../worker/client.ts";
import { useReport } from "../../game/use-report.ts";
import { IS_EXPORT } from "./edition.ts";
import { routeHref } from "../../ui/route.ts";
import { BUNDLED_GAMES } from "../../project/bundled.ts";
import { freshKey } from "../../ui/fresh-key.ts";
import { modSetOf } from "../../project/profiles.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { type GameOptions, GameOptionsForm } from "./game-options.tsx";
import type { PlaySession } from "../../game/session.ts";
import { usePlayProject } from "../../project/play-project.ts";
import { Select } from "../../ui/select.tsx";

interface NewGameDialogProps {
  readonly session: PlaySession;
  readonly onClose: () => void;
}

export function NewGameDialog({ session, onClose }: NewGameDialogProps): JSX.Element {
  const { library, profiles } = usePlayProject();
  const [seed, setSeed] = useState("");
  const [profile, setProfile] = useState(profiles.active.peek());
  const [chosen, setChosen] = useState<string>();
  const [options, setOptions] = useState<GameOptions>({});
  const { all } = profiles.current.value;
  const available = library.mods.value;
  const mods = useMemo(() => modSetOf(profile, available, BUNDLED_GAMES), [profile, available]);
  const [client] = useState(() => new SimulationClient(() => undefined));
  useEffect(() => () => client.close(), [client]);
  const games = useReport(client, mods)?.report?.games ?? [];
  const own = modSetOf(profile, available).mods.map(({ name }) => name);
  const game = games.find(({ mod }) => mod === chosen) ?? games.findLast(({ mod }) => own.includes(mod)) ?? games[0];

  const start = (event: Event): void => {
    event.preventDefault();
    onClose();
    const needed = modSetOf(profile, available, game ? [game.mod] : []);
    session.playGame(needed, { ...options, game: game?.mod, seed: seed.trim() || freshKey(3) });
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      <form class="play-form" onSubmit={start}>
        <fieldset class="play-games" aria-label="Game">
          {games.map(({ mod, title, description }) => (
            <label key={mod}>
              <input
                type="radio"
                name="game"
                checked={mod === game?.mod}
                onChange={() => {
                  setChosen(mod);
                  setOptions({});
                }}
              />
              <strong>{title}</strong>
              <span class="faint">{description}</span>
            </label>
          ))}
        </fieldset>
        {game && <GameOptionsForm game={game} options={options} onChange={setOptions} />}
        <div class="play-pair">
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
          <label hidden={IS_EXPORT}>
            Profile
            <Select
              value={profile.key}
              options={all.map(({ key, name }) => ({ value: key, label: name }))}
              onChoose={(chosenKey) => setProfile(all.find(({ key }) => key === chosenKey) ?? profile)}
            />
          </label>
        </div>
        <p class="faint" hidden={IS_EXPORT}>
          This profile's mods: {own.join(", ") || "none"}. <a href={routeHref("mods")}>Change</a>. Your other games stay
          under Saves.
        </p>
        <DialogActions>
          <Button type="submit" look="primary">
            Start
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
