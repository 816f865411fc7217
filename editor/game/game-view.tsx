import { Shapes, Type, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cursorOf, targetOf } from "../../src/controls/state.ts";
import type { Answer, Point } from "../../src/protocol/command.ts";
import type { PanelPlace, PanelView } from "../../src/protocol/panel.ts";
import { useTiles } from "../render/tiles.ts";
import { IconButton } from "../ui/button.tsx";
import { ClockBar } from "./clock-bar.tsx";
import { CommandBar } from "./command-bar.tsx";
import { Curtain, curtained } from "./curtain.tsx";
import { Ending, GameSheets } from "./game-sheets.tsx";
import { InView } from "./in-view.tsx";
import { keyOf } from "./key-events.ts";
import { KeysDialog } from "./keys-dialog.tsx";
import { GameMap } from "./map/game-map.tsx";
import { MessageLog } from "./message-log.tsx";
import { LookBox, PromptBox } from "./prompt-box.tsx";
import type { Layer } from "./map/animated-map.ts";
import { TargetPanel } from "./target-panel.tsx";
import { type ControlledGame, useControls } from "./use-controls.ts";
import { VolumeControl } from "./volume-control.tsx";
import { type Chooser, CHOOSER, DRAGGED } from "./widgets/choosing.tsx";
import { Panel, Widgets } from "./widgets/widgets.tsx";
import { listen } from "../ui/cleanup.ts";
import "./game-view.css";
import "./panels.css";
import "./sheets.css";

interface GameViewProps extends ControlledGame {
  readonly layer?: Layer;
  /** Called first for a click on the map, outside prompts. True keeps the click from the game. */
  readonly onCell?: (cell: Point) => boolean;
  /** What to offer once the game is won or lost. */
  readonly endActions?: ComponentChildren;
  /** In place of the clock. */
  readonly topBar?: ComponentChildren;
  /** Shown over a corner of the map. */
  readonly children?: ComponentChildren;
}

/** Cell sizes in CSS pixels. */
const ZOOMS = [12, 16, 20, 24, 32, 40, 52];

/** A running game: its map, panels, log and prompts, and the keys and clicks that play it. It fills its parent. */
export function GameView(props: GameViewProps): JSX.Element {
  const { view, compact = false, endActions, topBar, children } = props;
  const isPlayed = props.client !== undefined;
  const root = useRef<HTMLDivElement>(null);
  const dragged = useRef<Answer | undefined>(undefined);
  const showsTiles = useTiles().areShown;
  const [controls, whole] = useControls(props);
  const state = curtained(whole);
  const { frame, prompt, look, overlay, screen, refusal, handOver } = state;
  const [zoom, setZoom] = useState(() => ZOOMS.indexOf(innerWidth < 700 ? 24 : 32));
  const takeFocus = (): void => root.current?.focus({ preventScroll: true });

  useLayoutEffect(() => {
    if (!isPlayed) return undefined;
    const press = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      if (key === undefined || document.querySelector("dialog[open]") || !controls.press(key, event.repeat)) return;
      event.preventDefault();
      // Enter and Space would otherwise go to whichever button was clicked last.
      takeFocus();
    };
    return listen(compact ? root.current : document.documentElement, "keydown", press);
  }, [compact, controls, isPlayed]);

  const chooser = useMemo((): Chooser => ({ choose: (handles) => controls.request({ choose: handles }) }), [controls]);
  const [cursor, target] = [cursorOf(state), targetOf(state)];
  const at = (place: PanelPlace): PanelView[] => frame.panels.filter((panel) => panel.place === place);
  const hasClock = handOver === undefined && frame.clock.name !== "speed";
  const bars = at("side").flatMap(({ widgets }) => widgets.filter(({ type }) => type === "bar"));
  return (
    <CHOOSER.Provider value={chooser}>
      <DRAGGED.Provider value={dragged}>
        <div ref={root} class={compact ? "game game-compact" : "game"} role="group" aria-label="Game" tabIndex={0}>
          {topBar ?? (hasClock && <ClockBar frame={frame} controls={controls} />)}
          <div class="game-board">
            {frame.map ? (
              <GameMap
                map={frame.map}
                effects={frame.effects}
                lighting={view?.reveal ? "revealed" : "play"}
                cell={compact || overlay === "map" ? "fit" : (ZOOMS[zoom] ?? "fit")}
                target={cursor ?? state.destination ?? target}
                aiming={cursor !== undefined}
                layer={props.layer}
                onCell={(cell) => (!prompt && !look && props.onCell?.(cell)) || controls.click(cell)}
              />
            ) : (
              <div class="game-main" role="group" aria-label={frame.title} tabIndex={0}>
                <Widgets widgets={at("main").flatMap(({ widgets }) => widgets)} />
              </div>
            )}
            {!compact && frame.map && (
              <>
                <div class="game-place">
                  <h2>{frame.map.name}</h2>
                  <p>{overlay === "map" ? "The whole level" : `Turn ${frame.turn}`}</p>
                </div>
                <div class="game-tools">
                  <IconButton
                    icon={showsTiles.value ? Type : Shapes}
                    label={showsTiles.value ? "Show glyphs" : "Show tiles"}
                    onClick={() => (showsTiles.value = !showsTiles.value)}
                  />
                  <IconButton icon={ZoomOut} label="Zoom out" disabled={zoom === 0} onClick={() => setZoom(zoom - 1)} />
                  <IconButton
                    icon={ZoomIn}
                    label="Zoom in"
                    disabled={zoom === ZOOMS.length - 1}
                    onClick={() => setZoom(zoom + 1)}
                  />
                </div>
              </>
            )}
            {children}
            <div class="game-overlay">
              <GameSheets state={state} controls={controls} />
              <div class="game-asks" aria-live="polite">
                {look && <LookBox state={state} controls={controls} />}
                {compact && target && !look && !prompt && (
                  <div class="game-prompt card game-look">
                    <TargetPanel state={state} target={target} />
                  </div>
                )}
                {prompt && <PromptBox prompt={prompt} state={state} controls={controls} />}
                {refusal !== undefined && <p class="game-refusal card">{refusal}</p>}
                {frame.outcome !== "playing" && !screen && !overlay && !look && (
                  <Ending frame={frame}>{endActions}</Ending>
                )}
              </div>
            </div>
          </div>
          {compact ? (
            <div class="game-vitals">
              <Widgets widgets={bars.slice(0, 2)} />
              <p class="game-focus-hint faint">Click the map to play</p>
              <div class="visually-hidden">{frame.map && <InView map={frame.map} />}</div>
            </div>
          ) : (
            <>
              <div class="game-side" role="group" aria-label="Status" tabIndex={0}>
                {at("side").map((panel) => (
                  <Panel key={panel.id} panel={panel} />
                ))}
                {target && !look && <TargetPanel state={state} target={target} />}
                {frame.map && <InView map={frame.map} />}
              </div>
              {isPlayed && (
                <div class="game-foot">
                  <CommandBar state={state} controls={controls} onUse={takeFocus} />
                  <VolumeControl onDone={takeFocus} />
                </div>
              )}
            </>
          )}
          <MessageLog frame={frame} />
          {handOver !== undefined && (
            <Curtain players={frame.players} seat={handOver} onSeat={(seat) => controls.takeSeat(seat)} />
          )}
          {overlay === "help" && <KeysDialog state={state} controls={controls} />}
        </div>
      </DRAGGED.Provider>
    </CHOOSER.Provider>
  );
}
