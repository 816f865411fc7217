import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { NodePath, ValueNode } from "../../../../src/protocol/studio.ts";
import { Button } from "../../../ui/button.tsx";
import { useAnswer } from "../components/use-answer.ts";
import { Branches } from "../components/value-tree.tsx";
import { useWorkshop } from "../state/context.ts";

/** The locals, globals and loaded tables that play has changed, by mod, each with a button that resets it. */
export function KeptVariables({ opened }: { readonly opened: Signal<readonly NodePath[]> }): JSX.Element {
  const { preview, pacer } = useWorkshop();
  const open = opened.value;
  const mods = useAnswer((studio) => studio.inspect({ kept: true }, open), [open]);
  const heading = useRef<HTMLHeadingElement>(null);
  const [outcome, setOutcome] = useState("");
  const isStopped = preview.pause.value !== undefined;
  const { shown, last } = preview.timeline.value ?? {};

  const reset = async (name: string, variable: string): Promise<void> => {
    // The next turn would most likely change it again before it was seen.
    pacer.giveWay();
    // The row is about to go. On another row's button, a second Enter would reset that too.
    heading.current?.focus({ preventScroll: true });
    setOutcome("");
    setOutcome((await preview.resetVariable(variable)) ?? `${name} was reset.`);
  };
  const actionOf = ({ name, variable }: ValueNode): JSX.Element | false =>
    variable !== undefined && (
      <Button once look="quiet" disabled={isStopped} onClick={() => reset(name, variable)}>
        Reset <span class="visually-hidden">{name}</span>
      </Button>
    );

  return (
    <div role="group" aria-label="Kept variables">
      <h3 ref={heading} class="caption" tabIndex={-1}>
        Kept variables
      </h3>
      <p class="visually-hidden" role="status">
        {outcome}
      </p>
      {mods?.length === 0 && <p class="tool-note">Play has changed no local, global or loaded table.</p>}
      {mods?.map(({ name, children = [] }) => (
        <div key={name}>
          <h4 class="inspector-mod">{name}</h4>
          <Branches
            nodes={children}
            parent={name}
            open={open}
            onOpen={(paths) => (opened.value = paths)}
            actionOf={actionOf}
          />
        </div>
      ))}
      {Boolean(mods?.length) && (isStopped || shown?.step !== last?.step) && (
        <p class="inspector-note">
          {isStopped
            ? "Nothing can be reset while the debugger is stopped."
            : "A reset here replaces the turns that follow."}
        </p>
      )}
    </div>
  );
}
