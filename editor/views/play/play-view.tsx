import { Bug, FolderOpen, Play, Plus } from "lucide-preact";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame } from "../../../src/protocol/frame.ts";
import { countSteps } from "../../../src/protocol/record.ts";
import { glyphFont } from "../../render/sprites.ts";
import { useTiles } from "../../render/tiles.ts";
import { BarStatus } from "../../ui/bar-status.tsx";
import { IS_EXPORT } from "./edition.ts";
import { navigate, route } from "../../ui/route.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { DropZone } from "../../project/dropping/drop-zone.tsx";
import { notify } from "../../ui/notices.tsx";
import { openDropped } from "./dropping.ts";
import { GameBanners } from "./game-banners.tsx";
import { GameView } from "../../game/game-view.tsx";
import { MoveDialog } from "./move-dialog.tsx";
import { NewGameDialog } from "./new-game-dialog.tsx";
import { ProblemList } from "../../render/problem-list.tsx";
import type { RunningGame } from "../../game/running-game.ts";
import { SavesDialog } from "./saves-dialog.tsx";
import type { Obstacle, PlaySession } from "../../game/session.ts";
import { usePlayProject } from "../../project/play-project.ts";
import { WatchAgain } from "./watch-again.tsx";
import { messageOf } from "../../ui/error-message.ts";
import "./play-view.css";

export function createPlayView(session: PlaySession): ComponentType {
  return () => <PlayView session={session} />;
}

function PlayView({ session }: { readonly session: PlaySession }): JSX.Element {
  const { game, obstacle, opening } = session;
  const project = usePlayProject();
  const [dialog, setDialog] = useState<"new" | "saves" | "move">();
  const close = (): void => setDialog(undefined);
  // These dialogs offer mods that the running game did not need.
  const openWithAllMods = (name: "new" | "move"): void =>
    void project.library
      .loadBundled()
      .catch((error: Error) => notify({ tone: "error", text: error.message }))
      .then(() => setDialog(name));
  const [running, blocked] = [game.value, obstacle.value];
  const isOpening = opening.value > 0;
  // The map's font comes while the game opens, and the map is drawn once.
  useLayoutEffect(() => void document.fonts.load(glyphFont(16)).catch(() => undefined), []);
  useAddress(session, isOpening || blocked ? undefined : running?.autosave.id.value);

  const newGame = (look: "plain" | "primary"): JSX.Element => (
    <Button icon={Plus} look={look} onClick={() => openWithAllMods("new")}>
      New game
    </Button>
  );
  const saves = (
    <Button icon={FolderOpen} onClick={() => setDialog("saves")}>
      Saves
    </Button>
  );
  return (
    <DropZone
      class="play"
      hint={`Drop a save to open it${IS_EXPORT ? "" : ", or a monster file to play it"}`}
      onFiles={(chosen) => openDropped(project, session, chosen)}
    >
      <BarStatus>
        {running && !isOpening && (
          <span class="play-saved faint">{running.autosave.failure.value ? "Not saved" : "Saved as you play"}</span>
        )}
        {running && !isOpening && (
          <Button icon={Bug} look="quiet" once onClick={() => reportProblem(running)}>
            <span class="play-report">Report a problem</span>
          </Button>
        )}
        {saves}
        {newGame("plain")}
      </BarStatus>
      {isOpening && <p class="app-loading">Opening the game…</p>}
      {!isOpening && running && (
        <Game key={running} session={session} game={running} onMove={() => openWithAllMods("move")}>
          {newGame("primary")}
          {saves}
        </Game>
      )}
      {!isOpening && !running && blocked && (
        <div class="play-obstacle card" role="alert">
          <h2>{blocked.title}</h2>
          <ObstacleBody obstacle={blocked}>{newGame(blocked.actions ? "plain" : "primary")}</ObstacleBody>
        </div>
      )}
      {running && blocked && (
        <Dialog title={blocked.title} onClose={() => (obstacle.value = undefined)}>
          <ObstacleBody obstacle={blocked}>
            <Button onClick={() => (obstacle.value = undefined)}>Back to my game</Button>
          </ObstacleBody>
        </Dialog>
      )}
      {dialog === "new" && <NewGameDialog session={session} onClose={close} />}
      {dialog === "saves" && <SavesDialog session={session} onMove={() => openWithAllMods("move")} onClose={close} />}
      {dialog === "move" && running && <MoveDialog session={session} game={running} onClose={close} />}
    </DropZone>
  );
}

async function reportProblem(game: RunningGame): Promise<void> {
  try {
    await (await import("../../game/record-download.ts")).downloadReport(game);
  } catch (error) {
    notify({ tone: "error", text: `No report was made: ${messageOf(error)}` });
  }
}

/** Follows the address, and then has it name the game, so that each tab reloads into its own. */
function useAddress(session: PlaySession, id: string | undefined): void {
  const [own] = useState(() => new WeakSet<URLSearchParams>());
  const { view, params } = route.value;
  useLayoutEffect(() => {
    if (view === "play" && !own.has(params)) session.follow(params);
  }, [params]);
  useLayoutEffect(() => {
    if (view !== "play" || id === undefined || session.opening.peek() > 0 || params.get("game") === id) return;
    navigate("play", { game: id }, { replace: true });
    own.add(route.peek().params);
  }, [id, params]);
}

interface GameProps {
  readonly session: PlaySession;
  readonly game: RunningGame;
  readonly onMove: () => void;
  /** What to offer at the end. */
  readonly children: ComponentChildren;
}

/** Apart from `PlayView`, so that a frame redraws only this. */
function Game({ session, game: running, onMove, children }: GameProps): JSX.Element {
  const tiles = useTiles();
  useLayoutEffect(() => void (tiles.mods.value = running.mods.mods), [running.mods]);
  const [isSeated] = useState(() => running.claimFirstShowing());
  const [isWatching, setWatching] = useState(false);
  const playSounds = ({ effects }: Frame): void =>
    session.speaker.play(effects, { mods: running.mods.mods, report: (problem) => running.report([problem]) });
  useLayoutEffect(() => {
    // The frame of a game that was loaded, or come back to, has been heard before.
    if (isSeated) playSounds(running.frame.peek());
    return () => session.speaker.stop();
  }, []);
  if (isWatching) return <WatchAgain record={running.record} onClose={() => setWatching(false)} />;
  const frame = running.frame.value;
  const watch = frame.outcome !== "playing" && countSteps(running.record) > 0 && (
    <Button icon={Play} once onClick={() => setWatching(true)}>
      Watch again
    </Button>
  );
  return (
    <GameView
      client={running}
      frame={frame}
      onFrame={playSounds}
      isSeated={isSeated}
      endActions={[children, watch]}
      onQuit={() => session.suspend()}
    >
      <GameBanners game={running} onMove={onMove} onReopen={() => session.reopen()} />
    </GameView>
  );
}

function ObstacleBody(props: { readonly obstacle: Obstacle; readonly children: ComponentChildren }): JSX.Element {
  const { text, problems, actions } = props.obstacle;
  return (
    <>
      <p>{text}</p>
      {problems && <ProblemList problems={problems} />}
      <DialogActions>
        {actions?.map(({ label, run }, index) => (
          <Button key={label} look={index === 0 ? "primary" : "plain"} once onClick={run}>
            {label}
          </Button>
        ))}
        {props.children}
      </DialogActions>
    </>
  );
}
