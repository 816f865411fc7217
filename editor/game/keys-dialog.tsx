import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Keymap } from "../../src/controls/bindings.ts";
import type { Binding } from "../../src/protocol/keys.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, DialogActions } from "../ui/dialog.tsx";
import { nameOfKey } from "./key-events.ts";
import { usePlayProject } from "../project/play-project.ts";
import { type ControlProps } from "./use-controls.ts";

const SHORT_NAMES = new Map([
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["PageUp", "PgUp"],
  ["PageDown", "PgDn"],
]);

const GROUPS: readonly (readonly [Binding["group"], string])[] = [
  ["command", "Commands"],
  ["function", "Screens"],
  ["direction", "Moving"],
  ["asking", "While something is asked"],
];

export function Key({ name }: { readonly name: string }): JSX.Element {
  return <kbd>{SHORT_NAMES.get(name) ?? name}</kbd>;
}

/** Lists every key of a game, and lets the player change them. */
export function KeysDialog({ state, controls }: ControlProps): JSX.Element {
  const { keymaps } = usePlayProject();
  const { title } = state.frame;
  const [listening, setListening] = useState<string>();
  const store = (keymap: Keymap): void => keymaps.set({ ...keymaps.current.peek(), [title]: keymap });
  const bind = ({ id }: Binding, keys: readonly string[]): void => {
    // A key that the player gave to something else before moves here.
    const others = Object.entries(keymaps.current.peek()[title] ?? {}).map(
      ([other, had]) => [other, had.filter((key) => !keys.includes(key))] as const,
    );
    store({ ...Object.fromEntries(others), [id]: keys });
  };
  const remove = (binding: Binding, key: string, button: HTMLElement): void => {
    // The button is about to be removed, and the focus would be lost with it.
    if (button.nextElementSibling instanceof HTMLElement) button.nextElementSibling.focus();
    bind(
      binding,
      binding.keys.filter((each) => each !== key),
    );
  };
  const hear = (binding: Binding, event: KeyboardEvent): void => {
    const key = listening === binding.id ? nameOfKey(event) : undefined;
    if (key === undefined) return;
    event.preventDefault();
    setListening(undefined);
    if (key !== "Escape") bind(binding, [key, ...binding.keys.filter((each) => each !== key)]);
  };
  return (
    <Dialog title="Keys" onClose={() => controls.request({ change: { overlay: undefined } })}>
      <p class="faint">
        Walk into an enemy to attack it. Numpad keys count as their digits. Click a place to travel there; any key stops
        you. Escape cancels. Choose a key below to remove it, or + to add one.
      </p>
      {GROUPS.map(([group, heading]) => (
        <Fragment key={group}>
          <h3 class="caption">{heading}</h3>
          <dl class="keys-list">
            {state.bindings.all
              .filter((binding) => binding.group === group)
              .map((binding) => (
                <div key={binding.id}>
                  <dt>{binding.label}</dt>
                  <dd>
                    {binding.keys.map((key) => (
                      <button
                        key={key}
                        type="button"
                        aria-label={`Remove ${key} from ${binding.label}`}
                        data-once
                        onClick={(event) => remove(binding, key, event.currentTarget)}
                      >
                        <Key name={key} />
                      </button>
                    ))}
                    <button
                      type="button"
                      aria-label={`Add a key to ${binding.label}`}
                      onClick={() => setListening(binding.id)}
                      onKeyDown={(event) => hear(binding, event)}
                      onBlur={() => setListening(undefined)}
                    >
                      {listening === binding.id ? "Press a key" : "+"}
                    </button>
                  </dd>
                </div>
              ))}
          </dl>
        </Fragment>
      ))}
      <DialogActions>
        <Button onClick={() => store({})}>Back to the game's own keys</Button>
      </DialogActions>
    </Dialog>
  );
}
