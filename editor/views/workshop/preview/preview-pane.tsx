import { useSignalEffect } from "@preact/signals";
import { Flame, RotateCcw, TriangleAlert } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { isPicturePath } from "../../../../src/formats/mod/mod-paths.ts";
import type { ModSource } from "../../../../src/protocol/mods.ts";
import { GameView } from "../../../game/game-view.tsx";
import { TilesContext } from "../../../render/tiles.ts";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { stagePath } from "../stage/actions.ts";
import { StagePainter } from "../stage/stage-painter.tsx";
import { OverlaySwitches, rememberOverlays, type ShownOverlays, useOverlays } from "../watch/overlays.tsx";
import { createWatchPane } from "../watch/watch-pane.tsx";
import { LevelControls } from "./level-controls.tsx";
import { PREVIEW_VIEW } from "../state/preview.ts";
import { RecordBar } from "./record-bar.tsx";
import { TimeControls } from "./time-controls.tsx";
import { Timeline } from "./timeline.tsx";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import "./preview.css";

export function createPreviewPane(workshop: Workshop): ComponentType {
  const { preview, isPainting, setup, tiles } = workshop;
  const overlays = rememberOverlays();
  const WatchPane = createWatchPane(workshop);
  return function PreviewPane() {
    useSignalEffect(() => void (tiles.mods.value = modsToDraw(workshop)));
    const painted = isPainting.value ? stagePath(workshop) : undefined;
    return (
      <section class="pane preview-pane" aria-label="Preview">
        <LevelControls />
        <RecordBar />
        {painted === undefined ? (
          <TilesContext.Provider value={tiles}>
            {preview.hasMap.value && <OverlaySwitches shown={overlays} />}
            <div class="preview-game">
              <Game overlays={overlays} />
            </div>
            <TimeControls />
            <Timeline />
            <WatchPane />
          </TilesContext.Provider>
        ) : (
          <StagePainter key={`${setup.value?.key}/${painted}`} path={painted} />
        )}
      </section>
    );
  };
}

/** A running draft's pictures are taken as they are now, so a stroke shows at once, and even if its Lua is broken. */
function modsToDraw({ preview, project }: Workshop): ModSource[] {
  return (preview.running.value?.mods ?? []).map((mod) => {
    const draft = mod.isRecorded ? undefined : project.drafts.find(mod.key);
    const pictures = [...(draft?.files ?? [])].filter(([path]) => isPicturePath(path));
    return pictures.length === 0 ? mod : { name: mod.name, files: new Map([...mod.files, ...pictures]) };
  });
}

function Game({ overlays }: { readonly overlays: ShownOverlays }): JSX.Element {
  const workshop = useWorkshop();
  const { preview, pacer, selection } = workshop;
  const frame = preview.frame.value;
  const layer = useOverlays(overlays);
  const again = (
    <Button look="primary" icon={RotateCcw} onClick={() => workshop.restart()}>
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
        if (monster && monster.id !== frame.map?.player) selection.select(monster.id);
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
  const { preview, origins } = useWorkshop();
  const runState = preview.runState.value;
  const error = preview.output.problems.value.find(({ severity }) => severity === "error");
  const text =
    (runState === "last good" && "The draft has an error. The last good version is running.") ||
    (runState === "dependencies" && "The draft has an error. The game is running without it.") ||
    (error && "The game is running, but with an error.");
  return (
    <div role="status">
      {text && (
        <div class="preview-warning">
          <TriangleAlert aria-hidden="true" />
          <p>{text}</p>
          {error && <Button onClick={() => origins.goTo(error)}>Show me</Button>}
        </div>
      )}
    </div>
  );
}
