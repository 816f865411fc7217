import type { ClockCommand, ClockOptions } from "./clock.ts";
import type { DialogueCommand } from "./dialogue.ts";
import { parseNumeric } from "./numeric.ts";
import type { Scalar } from "./schema.ts";
import type { Stage } from "./stage.ts";

/** A step of -1, 0 or 1 on each axis; y grows downwards. */
export interface Direction {
  readonly dx: number;
  readonly dy: number;
}

/** A cell. Inside the engine and the protocol both axes start at 0; wherever a person sees them they start at 1. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Answer =
  | ({ readonly type: "direction" } & Direction)
  | ({ readonly type: "cell" } & Point)
  /** An option whose value is a table or nothing. `nth` counts the options with this text, from 0. */
  | { readonly type: "option"; readonly text: string; readonly nth: number }
  /** An option by its place, from 0. Only the moves that 0.1.0 stored have it. */
  | { readonly type: "choice"; readonly index: number }
  | { readonly type: "confirm" }
  /** These four answer by value. For a choice, the value must be that of one of its options. */
  | { readonly type: "value"; readonly value: string | number | boolean }
  /** An integer beyond 32 bits. It is text because commands are kept as JSON. */
  | { readonly type: "digits"; readonly digits: string }
  | { readonly type: "entity"; readonly id: number }
  | { readonly type: "definition"; readonly kind: string; readonly id: string };

export function valueAnswer(value: Scalar): Answer {
  return typeof value === "bigint" ? { type: "digits", digits: String(value) } : { type: "value", value };
}

/** The reverse of `valueAnswer`. */
export function answeredValue(answer: Answer | undefined): Scalar | undefined {
  return answer?.type === "digits" ? parseNumeric(answer.digits) : answer?.type === "value" ? answer.value : undefined;
}

/** A game's command, with answers to its first prompts. */
export interface Order {
  readonly command: string;
  readonly answers: readonly Answer[];
}

/** All that enters a running game. Mods, settings, start options and commands together fix the world. */
export type Command = { readonly player?: number } & (
  | ({ readonly type: "move" } & Direction)
  /** One step along the way to a cell. Send it again while the frame says `travelling`. */
  | ({ readonly type: "travel" } & Point)
  /** A game's command. With too few answers nothing happens, and the frame holds the next prompt. */
  | { readonly type: "run"; readonly id: string; readonly answers?: readonly Answer[] }
  /** The game's bot makes the player's next move or, on any clock but `speed`, plays a turn for everyone. */
  | { readonly type: "bot" }
  /** The bot plays for every player until exactly one turn has passed. */
  | { readonly type: "bot_turn" }
  | DialogueCommand
  | ClockCommand
);

export interface StartOptions extends ClockOptions {
  readonly seed: string;
  /** The id of the mod whose game to play. Left out: the last loaded mod that defines one. */
  readonly game?: string;
  /** An option's id for each of the game's choices. Those left out take their defaults. */
  readonly choices?: Readonly<Record<string, string>>;
  /** Start on the levels of this recipe or branch, and not at the game's own start. */
  readonly at?: { readonly kind: "recipe" | "branch"; readonly id: string; readonly depth?: number };
  /** Start on this drawn level, and not on one of the game's. */
  readonly stage?: Stage;
}
