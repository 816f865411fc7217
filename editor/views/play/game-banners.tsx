import { X } from "lucide-preact";
import type { JSX, RenderableProps } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/button.tsx";
import { differences, withNewestMods } from "../../project/newer-mods.ts";
import { ProblemList } from "../../render/problem-list.tsx";
import type { RunningGame } from "../../game/running-game.ts";
import { downloadGame } from "../../game/save-download.ts";
import { usePlayProject } from "../../project/play-project.ts";
import { counted } from "../../ui/counted.ts";
import { listen } from "../../ui/cleanup.ts";
import { hasErrors } from "../../../src/protocol/problem.ts";

interface GameBannersProps {
  readonly game: RunningGame;
  readonly onMove: () => void;
  readonly onReopen: () => void;
}

/** What the player should know about the running game, over a corner of the map. None of it stops play. */
export function GameBanners({ game, onMove, onReopen }: GameBannersProps): JSX.Element {
  const [firstId] = useState(game.autosave.id.peek());
  const [failure, incident, problems] = [game.autosave.failure.value, game.incident.value, game.problems.value];
  const mods = usePlayProject().library.mods.value;
  const newer = useMemo(() => differences(game.mods, withNewestMods(game.mods, mods)), [game.mods, mods]);

  useEffect(() => failure && listen(window, "beforeunload", (event) => event.preventDefault()), [failure]);

  return (
    <div class="play-banners" aria-live="polite">
      {failure && (
        <div class="play-banner card play-banner-error" role="alert">
          <p>{failure.message} You can play on, but this game is not being saved.</p>
          <Button once onClick={() => downloadGame(game)}>
            Download the save
          </Button>
        </div>
      )}
      {incident && (
        <div class="play-banner card play-banner-error" role="alert">
          <p>{incident.message}</p>
          {incident.gaveUp ? (
            <Button once onClick={onReopen}>
              Open the last save
            </Button>
          ) : (
            <IconButton icon={X} label="Dismiss" onClick={() => (game.incident.value = undefined)} />
          )}
        </div>
      )}
      {game.autosave.id.value !== firstId && (
        <Banner text="Another tab has taken this game over, so this tab goes on in a copy. Both are under Saves." />
      )}
      {game.skipped.length > 0 && (
        <Banner text={`These mods failed to load, and are left out: ${game.skipped.join(", ")}.`} />
      )}
      {newer.length > 0 && (
        <Banner text="Newer mods are here. This game keeps its own until you move it.">
          <Button onClick={onMove}>Review…</Button>
        </Banner>
      )}
      {problems.length > 0 && (
        <details class="play-problems card">
          <summary data-severity={hasErrors(problems) ? "error" : "warning"}>
            {counted(problems.length, "mod problem")}
          </summary>
          <div tabIndex={0}>
            <ProblemList problems={problems} />
          </div>
        </details>
      )}
    </div>
  );
}

function Banner({ text, children }: RenderableProps<{ readonly text: string }>): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <div class="play-banner card">
      <p>{text}</p>
      {children}
      <IconButton icon={X} label="Dismiss" onClick={() => setDismissed(true)} />
    </div>
  );
}
