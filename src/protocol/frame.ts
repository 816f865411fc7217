import type { ClockView, Outcome, PlayerView } from "./clock.ts";
import type { Order, Point } from "./command.ts";
import type { DialogueView } from "./dialogue.ts";
import type { Look, MapTiling, TerrainLook } from "./look.ts";
import type { ConsoleLine } from "./mods.ts";
import type { Numeric } from "./numeric.ts";
import type { CommandView, PanelView, PromptView } from "./panel.ts";
import type { Problem } from "./problem.ts";
import type { SoundEffect } from "./sound.ts";

export type { Look, Outcome, TerrainLook };

export interface EntityView extends Look, Point {
  readonly id: number;
  readonly kind: string;
  readonly definition: string;
  /** Present for what has health. */
  readonly health?: { readonly hp: Numeric; readonly max: Numeric };
  readonly asleep: boolean;
  readonly hostile: boolean;
  /** False for what only `reveal` shows, and for things remembered out of sight. */
  readonly seen: boolean;
  /** A monster out of sight, of which only the place is known. */
  readonly felt?: boolean;
  /** The colour of a mark under the glyph, and the words for it. */
  readonly underline?: string;
  readonly note?: string;
}

/** A wash of colour over a cell, from a mark or a layer. `strength` is 0 to 1. */
export interface Tint extends Point {
  readonly name: string;
  readonly colour: string;
  readonly strength: number;
  readonly glyph?: string;
}

/** The player's level. The arrays hold one value a cell, row by row, and are transferred. */
export interface MapView extends MapTiling {
  /** Changes when the player is on another level. */
  readonly key: string;
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly looks: readonly TerrainLook[];
  /** 0 where the player knows nothing, otherwise 1 + an index into `looks`. */
  readonly terrain: Uint16Array;
  /** 0 out of sight, otherwise 1 to 255, falling off with distance. */
  readonly light: Uint8Array;
  /** How much the light wavers, from 0 to 1. */
  readonly flicker?: number;
  /** In drawing order: what blocks a cell comes last. */
  readonly entities: readonly EntityView[];
  readonly tints: readonly Tint[];
  /** The entity id of the player. */
  readonly player: number;
}

export interface Message {
  /** Grows with each new message, so that a front end can tell which it has shown. */
  readonly serial: number;
  readonly turn: number;
  readonly text: string;
  readonly colour?: string;
}

/** Something that the player saw happen in a step. Front ends may animate it. */
export type VisualEffect =
  | { readonly type: "hit"; readonly at: Point; readonly amount: Numeric }
  | {
      readonly type: "missile";
      readonly from: Point;
      readonly to: Point;
      readonly glyph: string;
      readonly colour: string;
    };

export type Effect = VisualEffect | SoundEffect;

/** All that a front end shows of a game, for one player. */
export interface Frame {
  readonly title: string;
  readonly seed: string;
  readonly turn: number;
  readonly outcome: Outcome;
  readonly clock: ClockView;
  /** The place in `players` of the one whose view this is. */
  readonly player: number;
  readonly players: readonly PlayerView[];
  /** Absent when the player stands on no level. */
  readonly map?: MapView;
  /** With `suspend`, a front end keeps one moving save of this game, and offers no way back. */
  readonly saves: "free" | "suspend";
  /** The `side` panels; also `main` ones without a map, `start` ones in a new game, and `ending` ones at its end. */
  readonly panels: readonly PanelView[];
  /** The screen that the command opened, or else the one that the view asked for, if it can still be shown. */
  readonly screen?: { readonly order: Order; readonly panel: PanelView };
  readonly examined?: { readonly at: Point; readonly panels: readonly PanelView[] };
  readonly commands: readonly CommandView[];
  readonly prompt?: PromptView;
  readonly dialogue?: DialogueView;
  /** Why the command did nothing, such as "There is nothing here." It is not part of the world. */
  readonly refusal?: string;
  /** The last command should be sent again: it is travel or one that repeats, and has met no end and no danger. */
  readonly travelling: boolean;
  /** The latest messages, oldest first. */
  readonly log: readonly Message[];
  /** These three are of the step that gave the frame. The last two also hold what came of drawing its panels. */
  readonly effects: readonly Effect[];
  readonly problems: readonly Problem[];
  readonly console: readonly ConsoleLine[];
}

export interface ViewOptions {
  readonly player?: number;
  /** Show the whole level and everything on it, as a preview does. `light` still says what the player sees. */
  readonly reveal?: boolean;
  /** The order that opened the screen that is showing. */
  readonly screen?: Order;
  /** The cell that is being looked at, or an entity, wherever the player knows it to be by then. */
  readonly examine?: Point | { readonly entity: number };
  /** Give every message that is kept, and not only the latest. */
  readonly history?: boolean;
}
