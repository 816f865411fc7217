import type { JSX } from "preact";
import type { Binding } from "../../src/protocol/keys.ts";
import { Key } from "./keys-dialog.tsx";
import { type ControlProps } from "./use-controls.ts";

interface CommandBarProps extends ControlProps {
  readonly onUse: () => void;
}

/** A button for each of the game's commands, and for the front end's own functions. */
export function CommandBar({ state: { frame, bindings }, controls, onUse }: CommandBarProps): JSX.Element {
  const needsMap = ["look", "target", "map", "save_and_quit"];
  const functions = bindings.offered.filter(
    ({ id, group }) => group === "function" && (frame.map ?? !needsMap.includes(id)),
  );
  const commands = bindings.all.filter(({ id }) => frame.commands.some((each) => each.id === id && !each.hidden));
  const isOver = (id: string): boolean =>
    frame.outcome !== "playing" && frame.commands.some((each) => each.id === id && !each.passive);
  const use = ({ id, group }: Binding): void => {
    onUse();
    controls.request({ change: { prompt: undefined, screen: undefined, look: undefined, overlay: undefined } });
    controls.request(group === "command" ? { send: { type: "run", id } } : { builtIn: id });
  };
  return (
    <div class="game-commands" role="group" aria-label="Commands" tabIndex={0}>
      {[...commands, ...functions].map((binding) => (
        <button key={binding.id} type="button" disabled={isOver(binding.id)} onClick={() => use(binding)}>
          {binding.keys[0] !== undefined && <Key name={binding.keys[0]} />} {binding.label}
        </button>
      ))}
    </div>
  );
}
