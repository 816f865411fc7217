import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  choiceKeys,
  GO_ON,
  LEAVE,
  replying,
  selectedChoice,
  SWAP,
  SWAP_KEY,
} from "../../src/controls/dialogue-keys.ts";
import type { Intent } from "../../src/controls/meaning.ts";
import type { DialogueView } from "../../src/protocol/dialogue.ts";
import { inColour } from "../render/text.tsx";
import { Button } from "../ui/button.tsx";
import { Key } from "./keys-dialog.tsx";
import type { ControlProps } from "./use-controls.ts";
import "./dialogue-box.css";

/** The line that the player is being told, and what they can answer. */
export function DialogueBox({
  dialogue,
  state,
  controls,
}: ControlProps & { readonly dialogue: DialogueView }): JSX.Element {
  const { speaker, paragraphs, choices, serial, canSwap } = dialogue;
  const [keys, selected] = [choiceKeys(state.bindings, dialogue), selectedChoice(state)];
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [serial]);
  useLayoutEffect(
    () => body.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [selected],
  );
  const give = (intent: Intent): void => {
    // The button is about to go, and the keys would go with its focus.
    body.current?.closest<HTMLElement>(".game")?.focus({ preventScroll: true });
    controls.request(intent);
  };
  return (
    <section class="game-dialogue card" aria-label={speaker.name || "Dialogue"} aria-live="polite">
      {speaker.name !== "" && (
        <h2 class="game-heading">
          {speaker.glyph !== undefined && (
            <span class="game-dialogue-glyph" style={inColour(speaker.colour)} aria-hidden="true">
              {speaker.glyph}
            </span>
          )}
          {speaker.name}
        </h2>
      )}
      <div ref={body} class="game-dialogue-body" tabIndex={0}>
        {paragraphs.map((text, at) => (
          <p key={at}>{text}</p>
        ))}
        {choices.length > 0 && (
          <ul class="game-list">
            {choices.map((choice, at) => (
              <li key={`${serial} ${at}`}>
                <button
                  type="button"
                  class="game-item"
                  data-once
                  aria-current={at === selected}
                  aria-disabled={choice.disabled !== undefined}
                  onClick={() => give(replying(choice))}
                >
                  {keys[at] !== undefined && <kbd>{keys[at]}</kbd>}
                  <span>{choice.text}</span>
                  {choice.disabled !== undefined && <span class="game-why">{choice.disabled}</span>}
                </button>
              </li>
            ))}
          </ul>
        )}
      </div>
      <div class="game-dialogue-foot">
        {canSwap && (
          <Button look="quiet" onClick={() => give(SWAP)}>
            <Key name={SWAP_KEY} /> Step past
          </Button>
        )}
        <Button look="quiet" onClick={() => give(LEAVE)}>
          <Key name="Escape" /> Leave
        </Button>
        {choices.length === 0 && (
          <Button look="primary" once onClick={() => give(GO_ON)}>
            Continue
          </Button>
        )}
      </div>
    </section>
  );
}
