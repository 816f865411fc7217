import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CHOICE_KEYS } from "../../src/protocol/keys.ts";
import { Button } from "../ui/button.tsx";
import type { Controls, OpenPrompt } from "./controls.ts";
import { Item } from "./widgets.tsx";

const HINTS: Record<string, string> = {
  direction: "Press a direction, or click that way.",
  cell: "Click a cell, or aim with the direction keys. Space picks the next enemy, Enter confirms.",
  choice: "Press a letter, or use the arrows and Enter.",
  confirm: "Press Y or N.",
};

export function PromptBox({
  prompt,
  controls,
}: {
  readonly prompt: OpenPrompt;
  readonly controls: Controls;
}): JSX.Element {
  const { view, selected } = prompt;
  const current = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    current.current?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  return (
    <div class="game-prompt" role="group" aria-label={view.text}>
      <p class="game-heading">{view.text}</p>
      {view.type === "choice" && (
        <div class="game-options">
          {view.options.map((option, index) => (
            <button
              key={index}
              ref={index === selected ? current : undefined}
              type="button"
              aria-current={index === selected}
              onClick={() => controls.answer({ type: "choice", index })}
            >
              {index < CHOICE_KEYS.length && <kbd>{CHOICE_KEYS[index]}</kbd>} <Item item={option} />
            </button>
          ))}
        </div>
      )}
      <div class="game-prompt-foot">
        <p class="game-faint">{HINTS[view.type]}</p>
        {view.type === "confirm" && (
          <Button look="primary" onClick={() => controls.answer({ type: "confirm" })}>
            Yes
          </Button>
        )}
        <Button title="Escape" onClick={() => controls.cancel()}>
          {view.type === "confirm" ? "No" : "Cancel"}
        </Button>
      </div>
    </div>
  );
}
