import { Flame, RotateCcw, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { GameView } from "../../../game/game-view.tsx";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { goTo } from "../origins.ts";
import { stagePath } from "../stage/actions.ts";
import { StagePainter } from "../stage/stage-painter.tsx";
import { OverlaySwitches, useOverlays } from "../watch/overlays.tsx";
import { select } from "../watch/selection.ts";
import { WatchPane } from "../watch/watch-pane.tsx";
import { isPainting, pacer, preview, restart, setup } from "./instance.ts";
import { LevelControls } from "./level-controls.tsx";
import { PREVIEW_VIEW } from "../state/preview.ts";
import { TimeControls } from "./time-controls.tsx";
import { Timeline } from "./timeline.tsx";
import "./preview.css";

export function PreviewPane(): JSX.Element {
  const painted = isPainting.value ? stagePath.value : undefined;
  return (
    <section class="preview-pane" aria-label="Preview">
      <LevelControls />
      {painted === undefined ? (
        <>
          {preview.hasMap.value && <OverlaySwitches />}
          <div class="preview-game">
            <Game />
          </div>
          <TimeControls />
          <Timeline />
          <WatchPane />
        </>
      ) : (
        <StagePainter key={`${setup.value?.key}/${painted}`} path={painted} />
      )}
    </section>
  );
}

function Game(): JSX.Element {
  const frame = preview.frame.value;
  const layer = useOverlays();
  const again = (
    <Button look="primary" icon={RotateCcw} onClick={() => restart()}>
      Start again
    </Button>
  );
  if (!frame) {
    return preview.runState.value === "starting" ? (
      <EmptyState icon={Flame} title="Loading the mod…" />
    ) : (
      <EmptyState icon={TriangleAlert} title="Nothing is running" actions={again}>
        The next edit tries again.
      </EmptyState>
    );
  }
  return (
    <GameView
      compact
      client={preview.client}
      frame={frame}
      view={PREVIEW_VIEW}
      endActions={again}
      layer={layer}
      onCell={({ x, y }) => {
        const monster = frame.map?.entities.find((each) => each.x === x && each.y === y && each.health);
        if (monster && monster.id !== frame.map?.player) select(monster.id);
        return monster !== undefined && monster.id !== frame.map?.player;
      }}
      onFrame={(next) => {
        pacer.giveWay();
        preview.show(next);
      }}
    >
      <Warning />
    </GameView>
  );
}

/** Says so when the game is not doing what the editor shows. */
function Warning(): JSX.Element {
  const standing = preview.runState.value;
  const error = preview.output.problems.value.find(({ severity }) => severity === "error");
  const text =
    (standing === "last good" && "The draft has an error. The last good version is running.") ||
    (standing === "dependencies" && "The draft has an error. The game is running without it.") ||
    (error && "The game is running, but with an error.");
  return (
    <div role="status">
      {text && (
        <div class="preview-warning">
          <TriangleAlert aria-hidden="true" />
          <p>{text}</p>
          {error && <Button onClick={() => goTo(error)}>Show me</Button>}
        </div>
      )}
    </div>
  );
}
