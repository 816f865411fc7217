import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Controls } from "../../src/controls/controls.ts";
import { picking, typedAnswer } from "../../src/controls/meaning.ts";
import { type ControlState, examinedPanels, type OpenPrompt } from "../../src/controls/state.ts";
import type { Answer } from "../../src/protocol/command.ts";
import type { Option, PromptView } from "../../src/protocol/panel.ts";
import { Button } from "../ui/button.tsx";
import { Key } from "./keys-dialog.tsx";
import { type Chooser, CHOOSER } from "./widgets/choosing.tsx";
import { Widgets } from "./widgets/widgets.tsx";
import { type ControlProps } from "./use-controls.ts";

const AIMING = "Click a cell, or aim with the direction keys. Space picks the next enemy, Enter confirms.";
const HINTS: Partial<Record<PromptView["type"], string>> = {
  direction: "Press a direction, or click that way.",
  cell: AIMING,
  target: AIMING,
  choice: "Press a letter, or use the arrows and Enter.",
};

function hintFor(view: PromptView, { bindings }: ControlState): string | undefined {
  if (view.type === "confirm") return `Press ${bindings.yesKeys[0]} or n.`;
  return view.type === "number" ? `From ${view.min} to ${view.max}.` : HINTS[view.type];
}

export function PromptBox({ prompt, state, controls }: ControlProps & { readonly prompt: OpenPrompt }): JSX.Element {
  const { view } = prompt;
  const answer = (given: Answer): void => controls.request({ answer: given });
  const cancel = (): void => controls.request({ change: { prompt: undefined } });
  const isTyped = view.type === "number" || view.type === "text";
  return (
    <div class="game-prompt card" role="group" aria-label={view.text}>
      <p class="game-heading">{view.text}</p>
      {view.type === "choice" && (
        <Options options={view.options} selected={prompt.selected} state={state} controls={controls} />
      )}
      {isTyped && <Typing prompt={prompt} controls={controls} />}
      <div class="game-prompt-foot">
        <p class="faint">{hintFor(view, state)}</p>
        {view.type === "direction" && view.yourself && (
          <Button onClick={() => answer({ type: "direction", dx: 0, dy: 0 })}>Yourself</Button>
        )}
        {(view.type === "confirm" || isTyped) && (
          <Button look="primary" onClick={() => answer(isTyped ? typedAnswer(prompt) : { type: "confirm" })}>
            {isTyped ? "OK" : "Yes"}
          </Button>
        )}
        <Button title="Escape" onClick={cancel}>
          {view.type === "confirm" ? "No" : "Cancel"}
        </Button>
      </div>
    </div>
  );
}

function Options(
  props: ControlProps & { readonly options: readonly Option[]; readonly selected: number },
): JSX.Element {
  const { options, selected, state, controls } = props;
  const letters = state.bindings.lettersFor(options);
  const rows = options.map((option) => ({ ...option, order: { command: "", answers: [] } }));
  const chooser: Chooser = {
    choose(row) {
      const option = rows.find((each) => each === row);
      if (option) controls.request(picking(option));
    },
    keys: new Map(rows.map((row, index) => [row, letters[index]])),
    current: rows[selected],
  };
  return (
    <div class="game-options">
      <CHOOSER.Provider value={chooser}>
        <Widgets widgets={[{ type: "list", items: rows }]} />
      </CHOOSER.Provider>
    </div>
  );
}

function Typing({ prompt, controls }: { readonly prompt: OpenPrompt; readonly controls: Controls }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const { view, typed } = prompt;
  useLayoutEffect(() => input.current?.select(), [view]);
  return (
    <input
      ref={input}
      class="field"
      aria-label={view.text}
      inputMode={view.type === "number" ? "numeric" : "text"}
      maxLength={view.type === "text" ? view.longest : undefined}
      defaultValue={typed}
      onInput={(event) => controls.request({ change: { prompt: { ...prompt, typed: event.currentTarget.value } } })}
      onKeyDown={({ key }) => (key === "Enter" || key === "Escape") && controls.press(key)}
    />
  );
}

/** What the game says of the cell that is being looked at. */
export function LookBox({ state, controls }: ControlProps): JSX.Element {
  const hidden = state.frame.examined?.panels.filter(({ keys }) => keys.length > 0) ?? [];
  return (
    <div class="game-prompt card game-look" role="group" aria-label="Look">
      <div class="game-sheet-body" tabIndex={0}>
        <Widgets widgets={examinedPanels(state).flatMap(({ widgets }) => widgets)} />
      </div>
      <div class="game-prompt-foot">
        <p class="faint">Move the cursor, or click. Space picks the next.</p>
        {hidden.map(({ id, title, keys: [key = ""] }) => (
          <Button key={id} onClick={() => controls.press(key)}>
            <Key name={key} /> {title}
          </Button>
        ))}
        <Button title="Escape" onClick={() => controls.request({ change: { look: undefined } })}>
          Done
        </Button>
      </div>
    </div>
  );
}
