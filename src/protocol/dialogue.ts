import type { Origin } from "./problem.ts";

/** One of a line's choices, by value. `nth` counts the choices with this text, from 0. */
export interface Reply {
  readonly text: string;
  readonly nth: number;
}

export type DialogueCommand =
  /** Without a choice, it goes on from a line that has none. */
  | { readonly type: "reply"; readonly choice?: Reply }
  /** With `swap`, the player then changes places with the speaker. */
  | { readonly type: "end_dialogue"; readonly swap?: boolean };

export interface Speaker {
  readonly name: string;
  readonly glyph?: string;
  readonly colour?: string;
}

/** The line that a player is being told. */
export interface DialogueView {
  readonly dialogue: string;
  /** Absent in a script. */
  readonly node?: string;
  /** Differs for each line that is said. */
  readonly serial: number;
  readonly speaker: Speaker;
  readonly paragraphs: readonly string[];
  readonly choices: readonly (Reply & { readonly disabled?: string })[];
  /** The speaker stands beside the player, and would let them past. */
  readonly canSwap: boolean;
}

/** A dialogue as the Workshop draws it. */
export interface DialogueGraph {
  readonly id: string;
  readonly origin: Origin;
  /** Where its script is, if it has one in place of nodes. */
  readonly script?: Origin;
  readonly starts: readonly DialogueLink[];
  readonly nodes: readonly DialogueNode[];
}

export interface DialogueNode {
  readonly name: string;
  readonly origin: Origin;
  readonly text: string;
  readonly effect?: string;
  /** The steps from the start. Absent for a node that nothing leads to from there. */
  readonly depth?: number;
  readonly links: readonly DialogueLink[];
}

/** A choice, or a way that is taken without one. Conditions and effects are in words. */
export interface DialogueLink {
  readonly choice?: string;
  readonly condition?: string;
  readonly effect?: string;
  /** Absent where the dialogue ends. */
  readonly to?: string;
  /** An earlier way is always taken. */
  readonly isDead?: boolean;
}
