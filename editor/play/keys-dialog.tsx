import type { JSX } from "preact";
import { DIRECTION_KEYS } from "../../src/protocol/keys.ts";
import type { CommandView } from "../../src/protocol/panel.ts";
import { Dialog } from "../ui/dialog.tsx";

const SHORT_NAMES = new Map([
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["PageUp", "PgUp"],
  ["PageDown", "PgDn"],
]);

/** The sets of direction keys, by their place in each entry of `DIRECTION_KEYS`. */
const SETS = ["Vi keys", "Numpad", "Arrows"];

export function Key({ name }: { readonly name: string }): JSX.Element {
  return <kbd>{SHORT_NAMES.get(name) ?? name}</kbd>;
}

interface KeysDialogProps {
  readonly commands: readonly CommandView[];
  readonly onClose: () => void;
}

export function KeysDialog({ commands, onClose }: KeysDialogProps): JSX.Element {
  const taken = new Set(commands.flatMap(({ keys }) => keys));
  return (
    <Dialog title="Keys" onClose={onClose}>
      <div class="keys-roses">
        {SETS.map((title, set) => (
          <figure key={title}>
            <div class="keys-rose">
              {DIRECTION_KEYS.map(({ dx, dy, name, keys }) => {
                const key = keys[set];
                if (key === undefined || taken.has(key)) return null;
                return (
                  <span key={name} style={{ gridArea: `${dy + 2} / ${dx + 2}` }}>
                    <Key name={key} />
                    <span class="visually-hidden">{name}</span>
                  </span>
                );
              })}
            </div>
            <figcaption class="caption">{title}</figcaption>
          </figure>
        ))}
      </div>
      <p class="game-faint">Walk into an enemy to attack it. Click a place to travel there; any key stops you.</p>
      <dl class="keys-list">
        {[...commands, { id: "", label: "Cancel a question", keys: ["Escape"] }].map(({ id, label, keys }) => (
          <div key={id}>
            <dt>{label}</dt>
            <dd>
              {keys.map((key) => (
                <Key key={key} name={key} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
