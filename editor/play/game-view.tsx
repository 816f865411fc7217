import { Keyboard, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command, Point } from "../../src/protocol/command.ts";
import type { Frame, ViewOptions } from "../../src/protocol/frame.ts";
import { type SimulationClient, WorkerLost } from "../../worker/client.ts";
import { IconButton } from "../ui/button.tsx";
import { Controls } from "./controls.ts";
import { InView } from "./in-view.tsx";
import { keyOf } from "./key-events.ts";
import { Key, KeysDialog } from "./keys-dialog.tsx";
import { MapCanvas } from "./map-canvas.tsx";
import { MessageLog } from "./message-log.tsx";
import { PromptBox } from "./prompt-box.tsx";
import type { Layer } from "./scene.ts";
import { Panel, WidgetView } from "./widgets.tsx";
import "./game-view.css";
import "./panels.css";

interface GameViewProps {
  readonly client: Pick<SimulationClient, "command">;
  readonly frame: Frame;
  /** Hears of each command that the player gave, with its frame, which should come back as `frame`. */
  readonly onFrame?: (frame: Frame, command: Command) => void;
  readonly view?: ViewOptions;
  /** For a preview: the whole level when it fits, no side panels, and keys only while it has the focus. */
  readonly compact?: boolean;
  readonly layer?: Layer;
  /** Hears first of a click on the map, outside prompts. True keeps the click from the game. */
  readonly onCell?: (cell: Point) => boolean;
  /** What to offer once the game is won or lost. */
  readonly endActions?: ComponentChildren;
  /** Shown over a corner of the map. */
  readonly children?: ComponentChildren;
}

/** Cell sizes in CSS pixels. */
const ZOOMS = [12, 16, 20, 24, 32, 40, 52];

/** A running game: its map, panels, log and prompts, and the keys and clicks that play it. It fills its parent. */
export function GameView(props: GameViewProps): JSX.Element {
  const { frame, view, compact = false, endActions, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const controls = useControls(props);
  const [showsKeys, setShowsKeys] = useState(false);
  const [zoom, setZoom] = useState(() => ZOOMS.indexOf(innerWidth < 700 ? 20 : 32));

  useLayoutEffect(() => {
    const element = root.current;
    const press = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      if (key === undefined || document.querySelector("dialog[open]")) return;
      const isUsed = controls.press(key, event.repeat);
      if (!isUsed && key === "?") setShowsKeys(true);
      if (isUsed || key === "?") event.preventDefault();
      // Enter and Space would otherwise go to whichever button was clicked last.
      if (isUsed) element?.focus({ preventScroll: true });
    };
    const listener = compact ? element : document.documentElement;
    listener?.addEventListener("keydown", press);
    return () => listener?.removeEventListener("keydown", press);
  }, [compact, controls]);

  const run = (id: string): void => {
    root.current?.focus({ preventScroll: true });
    controls.run(id);
  };
  const prompt = controls.prompt.value;
  const aiming = prompt?.view.type === "cell";
  const bars = frame.panels.flatMap(({ widgets }) => widgets).filter(({ type }) => type === "bar");
  return (
    <div ref={root} class={compact ? "game game-compact" : "game"} role="group" aria-label="Game" tabIndex={0}>
      <div class="game-stage">
        {frame.map && (
          <MapCanvas
            map={frame.map}
            effects={frame.effects}
            lighting={view?.reveal ? "revealed" : "play"}
            cell={compact ? "fit" : (ZOOMS[zoom] ?? "fit")}
            target={aiming ? prompt.cursor : controls.destination.value}
            aiming={aiming}
            layer={props.layer}
            onCell={(cell) => (!prompt && props.onCell?.(cell)) || controls.click(cell)}
          />
        )}
        {!compact && (
          <>
            <div class="game-place">
              <h2>{frame.map?.name ?? frame.title}</h2>
              <p>Turn {frame.turn}</p>
            </div>
            <div class="game-tools">
              <IconButton icon={ZoomOut} label="Zoom out" disabled={zoom === 0} onClick={() => setZoom(zoom - 1)} />
              <IconButton
                icon={ZoomIn}
                label="Zoom in"
                disabled={zoom === ZOOMS.length - 1}
                onClick={() => setZoom(zoom + 1)}
              />
              <IconButton icon={Keyboard} label="Keys (?)" onClick={() => setShowsKeys(true)} />
            </div>
          </>
        )}
        {children}
        <div class="game-overlay" aria-live="polite">
          {prompt && <PromptBox prompt={prompt} controls={controls} />}
          {frame.refusal !== undefined && <p class="game-refusal">{frame.refusal}</p>}
          {frame.outcome !== "playing" && <Ending frame={frame}>{endActions}</Ending>}
        </div>
      </div>
      {compact ? (
        <div class="game-vitals">
          {bars.slice(0, 2).map((bar, index) => (
            <WidgetView key={index} widget={bar} onCommand={run} />
          ))}
          <p class="game-focus-hint game-faint">Click the map to play</p>
          <div class="visually-hidden">{frame.map && <InView map={frame.map} />}</div>
        </div>
      ) : (
        <>
          <div class="game-side" role="group" aria-label="Status" tabIndex={0}>
            {frame.panels.map((panel) => (
              <Panel key={panel.id} panel={panel} onCommand={run} />
            ))}
            {frame.map && <InView map={frame.map} />}
          </div>
          <div class="game-commands" role="group" aria-label="Commands" tabIndex={0}>
            {frame.commands.map(({ id, label, keys: [key] }) => (
              <button key={id} type="button" disabled={frame.outcome !== "playing"} onClick={() => run(id)}>
                {key !== undefined && <Key name={key} />} {label}
              </button>
            ))}
          </div>
        </>
      )}
      <MessageLog frame={frame} />
      {showsKeys && <KeysDialog commands={frame.commands} onClose={() => setShowsKeys(false)} />}
    </div>
  );
}

function useControls(props: GameViewProps): Controls {
  const latest = useRef(props);
  latest.current = props;
  const [controls] = useState(
    () =>
      new Controls(props.frame, async (command) => {
        const { client, view, onFrame } = latest.current;
        try {
          const frame = await client.command(command, view);
          onFrame?.(frame, command);
          return frame;
        } catch (error) {
          // The client's owner has been told of a lost worker already.
          if (!(error instanceof WorkerLost)) reportError(error);
          return undefined;
        }
      }),
  );
  useLayoutEffect(() => controls.show(props.frame), [controls, props.frame]);
  useLayoutEffect(() => () => controls.stop(), [controls]);
  return controls;
}

function Ending({ frame, children }: { readonly frame: Frame; readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class={`game-ending game-${frame.outcome}`}>
      <h2>{frame.outcome === "won" ? "You have won" : "You have lost"}</h2>
      <p>{frame.log.at(-1)?.text}</p>
      <p class="game-faint">
        {frame.title} · turn {frame.turn} · seed {frame.seed}
      </p>
      {children && <div class="game-ending-actions">{children}</div>}
    </div>
  );
}
