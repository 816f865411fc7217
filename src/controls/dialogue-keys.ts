import type { DialogueView } from "../protocol/dialogue.ts";
import type { Bindings } from "./bindings.ts";
import type { Intent } from "./meaning.ts";
import type { ControlState } from "./state.ts";

export const SWAP_KEY = "s";
export const LEAVE: Intent = { send: { type: "end_dialogue" } };
export const SWAP: Intent = { send: { type: "end_dialogue", swap: true } };
export const GO_ON: Intent = { send: { type: "reply" } };

/** The choice that the arrow keys are on. A new line starts with none, so that Enter cannot answer it unread. */
export function selectedChoice({ frame, choice }: ControlState): number {
  return choice !== undefined && choice.serial === frame.dialogue?.serial ? choice.selected : -1;
}

export function replying({ text, nth, disabled }: DialogueView["choices"][number]): Intent {
  return disabled === undefined
    ? { send: { type: "reply", choice: { text, nth } } }
    : { change: { refusal: disabled } };
}

export function inDialogue(state: ControlState, dialogue: DialogueView, key: string): Intent | undefined {
  const { bindings } = state;
  const { choices, serial, canSwap } = dialogue;
  if (bindings.is("cancel", key)) return LEAVE;
  if (key === SWAP_KEY && canSwap) return SWAP;
  const confirms = bindings.is("confirm", key) || key === "Space";
  const selected = selectedChoice(state);
  const choice = choices[confirms ? selected : choiceKeys(bindings, dialogue).indexOf(key)];
  if (choice !== undefined) return replying(choice);
  if (choices.length === 0) return confirms ? GO_ON : undefined;
  const way = confirms ? { dx: 0, dy: 1 } : bindings.direction(key);
  if (way?.dx !== 0) return undefined;
  const next = selected < 0 && way.dy < 0 ? choices.length - 1 : (selected + way.dy + choices.length) % choices.length;
  return { change: { choice: { serial, selected: next } } };
}

export function choiceKeys(bindings: Bindings, { choices }: DialogueView): (string | undefined)[] {
  return bindings.lettersFor([{ key: SWAP_KEY }, ...choices.map(() => ({}))]).slice(1);
}
