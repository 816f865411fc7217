import type { Speaker } from "../../protocol/dialogue.ts";
import type { Entity } from "../entity.ts";

/** One of the answers that a script's `ask` offers. */
export interface ScriptChoice {
  readonly text: string;
  /** What `ask` then gives. */
  readonly value: string | number | boolean;
  readonly disabled?: string | undefined;
}

/** What is being said. */
export interface Line {
  readonly serial: number;
  readonly paragraphs: readonly string[];
  /** What a choice's effect has said, in place of the node's text. */
  readonly isRefusal?: boolean | undefined;
  /** Only a script's. A node's are worked out whenever they are needed. */
  readonly choices: readonly ScriptChoice[];
}

/** What a script asks for when it stops. */
export type DialogueRequest = Omit<Line, "serial"> & { readonly type: "line" };

/** One player's way through a dialogue. */
export interface Conversation {
  readonly dialogue: string;
  readonly speaker: Entity | undefined;
  /** As the speaker last was, so that dying words have a name. */
  look: Speaker | undefined;
  /** The node that it is at, or is to begin at. */
  node: string | undefined;
  coroutine: object | undefined;
  /** Undefined until it has begun. */
  line: Line | undefined;
  /** While the player is leaving: the nodes that have gone by, so that a circle of them ends. */
  skipped?: Set<string>;
}
