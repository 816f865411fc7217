import type { Order, Point } from "../protocol/command.ts";
import type { EntityView, Frame } from "../protocol/frame.ts";
import type { PanelView, PromptView } from "../protocol/panel.ts";
import { Bindings } from "./bindings.ts";

/** A question of the game's, and where the player has got to in answering it. */
export interface OpenPrompt {
  readonly view: PromptView;
  readonly cursor: Point;
  readonly selected: number;
  readonly typed: string;
}

/** What lies over the map and takes no orders. `intro` holds a new game's `start` panels. */
type Overlay = "map" | "log" | "help" | "intro";

/** All that a front end shows besides the frame. */
export interface ControlState {
  readonly frame: Frame;
  readonly bindings: Bindings;
  readonly prompt?: OpenPrompt;
  /** `selected` counts the screen's rows and buttons, and is -1 until an arrow key is pressed. */
  readonly screen?: { readonly order: Order; readonly selected: number };
  /** The choice of a dialogue that the arrow keys are on, for as long as its line has this serial. */
  readonly choice?: { readonly serial: number; readonly selected: number };
  /** `key` is the last one pressed that an `examine` panel asks for. */
  readonly look?: { readonly cursor: Point; readonly key?: string };
  /** The id of the enemy that the cursor rests on while play goes on. */
  readonly target?: number;
  readonly overlay?: Overlay;
  readonly intro: readonly PanelView[];
  /** Where the player is travelling to. */
  readonly destination?: Point;
  readonly refusal?: string;
  /** The seat of the person whose go it is, while the screen waits to be handed to them. */
  readonly handOver?: number;
}

/** The `examine` panels to show now. */
export function examinedPanels(state: ControlState): PanelView[] {
  const { frame, look } = state;
  const all = (look ?? targetOf(state)) ? (frame.examined?.panels ?? []) : [];
  const asked = all.filter(({ keys }) => look?.key !== undefined && keys.includes(look.key));
  return asked.length > 0 ? asked : all.filter(({ keys }) => keys.length === 0);
}

/** The targeted enemy, for as long as the player sees or feels it. */
export function targetOf({ frame, target }: Pick<ControlState, "frame" | "target">): EntityView | undefined {
  return frame.map?.entities.find(({ id, seen, felt }) => id === target && (seen || felt));
}

/** The cell that is aimed at or looked at. */
export function cursorOf({ prompt, look }: ControlState): Point | undefined {
  return prompt?.view.type === "cell" || prompt?.view.type === "target" ? prompt.cursor : look?.cursor;
}
