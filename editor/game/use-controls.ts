import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Controls, type Host } from "../../src/controls/controls.ts";
import type { ControlState } from "../../src/controls/state.ts";
import { Ticker } from "../../src/controls/ticker.ts";
import type { Command } from "../../src/protocol/command.ts";
import type { Frame, ViewOptions } from "../../src/protocol/frame.ts";
import { type SimulationClient, WorkerLost } from "../../worker/client.ts";
import { usePlayProject } from "../project/play-project.ts";
import { cleanups, watchVisibility } from "../ui/cleanup.ts";

export interface ControlledGame {
  /** Without one, the game is only watched: it takes no keys, and shows any player's screen. */
  readonly client?: Pick<SimulationClient, "command" | "view">;
  readonly frame: Frame;
  /** Called with each frame that the player asked for. The caller then passes it as `frame`. */
  readonly onFrame?: (frame: Frame, command?: Command) => void;
  readonly view?: ViewOptions;
  /** For a preview: the whole level when it fits, no side panels, no passing time, and keys only with the focus. */
  readonly compact?: boolean;
  /** Whoever is at the screen is known to be the player of `frame`, so the game opens with no hand-over. */
  readonly isSeated?: boolean;
  readonly onQuit?: () => void;
}

/** For a part of the game's view that shows its state and takes the player's orders. */
export interface ControlProps {
  readonly state: ControlState;
  readonly controls: Controls;
}

export function useControls(game: ControlledGame): [Controls, ControlState] {
  const latest = useRef(game);
  latest.current = game;
  const isPassive = game.compact === true || !game.client;
  const [, setState] = useState<ControlState>();
  const [[controls, ticker]] = useState(() => {
    const ask = async (request: Promise<Frame> | undefined, command?: Command): Promise<Frame | undefined> => {
      try {
        const frame = await request;
        if (frame) latest.current.onFrame?.(frame, command);
        return frame;
      } catch (error) {
        // The client's owner has been told of a lost worker already.
        if (!(error instanceof WorkerLost)) reportError(error);
        return undefined;
      }
    };
    const host: Host = {
      command: (command, view) =>
        ask(latest.current.client?.command(command, { ...latest.current.view, ...view }), command),
      view: (view) => ask(latest.current.client?.view({ ...latest.current.view, ...view })),
      quit: () => latest.current.onQuit?.(),
      changed(state) {
        setState(state);
        clock.follow();
      },
    };
    // The author of a mod may see every player's screen in the preview.
    const made: Controls = isPassive
      ? new Controls(withoutIntro(game.frame), host, {}, "author")
      : new Controls(game.frame, host, {}, game.isSeated ? "player" : "unknown");
    const clock = new Ticker(made);
    return [made, clock] as const;
  });
  const { keymaps } = usePlayProject();
  const keymap = keymaps.current.value[game.frame.title];
  useLayoutEffect(() => controls.rebind(keymap ?? {}), [controls, keymap]);
  useLayoutEffect(() => controls.show(game.frame), [controls, game.frame]);
  useLayoutEffect(() => () => controls.stop(), [controls]);

  const isWaiting = isPassive || controls.state.overlay === "intro";
  useEffect(() => {
    if (isWaiting) return undefined;
    const stopWatching = watchVisibility((isVisible) => (isVisible ? ticker.resume() : ticker.stop()));
    return cleanups(stopWatching, () => ticker.stop());
  }, [ticker, isWaiting]);
  return [controls, controls.state];
}

function withoutIntro(frame: Frame): Frame {
  return { ...frame, panels: frame.panels.filter(({ place }) => place !== "start") };
}
