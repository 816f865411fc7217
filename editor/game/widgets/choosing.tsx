import { type ComponentChildren, createContext, type CSSProperties, type HTMLAttributes, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer, Order } from "../../../src/protocol/command.ts";
import type { Handles } from "../../../src/protocol/panel.ts";
import { useProvided } from "../../ui/use-provided.ts";

/** How the widgets of one panel are chosen from. */
export interface Chooser {
  choose(handles: Handles): void;
  /** The keys of a screen's rows, and the row that the arrow keys are on. */
  readonly keys?: ReadonlyMap<Handles, string | undefined>;
  readonly current?: Handles;
}

export const CHOOSER = createContext<Chooser>({ choose: () => undefined });

/** The row that is being dragged. The browser's own drag data can hold only text, and cannot be read before the drop. */
export const DRAGGED = createContext<{ current: Answer | undefined } | undefined>(undefined);

/** What makes an element take the rows that are dropped on it. */
export function useDropTarget(
  order: Order | undefined,
): Pick<HTMLAttributes<HTMLElement>, "onDragOver" | "onDragLeave" | "onDrop"> {
  const chooser = useContext(CHOOSER);
  const dragged = useProvided(DRAGGED, "GameView");
  const [isOver, setOver] = useState(false);
  if (order === undefined) return {};
  return {
    ...(isOver && { "data-over": "" }),
    onDragOver(event) {
      if (dragged.current === undefined) return;
      event.preventDefault();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event) {
      setOver(false);
      if (dragged.current === undefined) return;
      event.stopPropagation();
      chooser.choose({ order: { ...order, answers: [...order.answers, dragged.current] } });
    },
  };
}

interface ChoiceProps {
  readonly handles: Handles;
  readonly class: string;
  readonly style?: CSSProperties;
  readonly children: ComponentChildren;
}

/** A button or a row. One that is disabled still takes the focus and a click, so that it can say why. */
export function Choice({ handles, children, ...look }: ChoiceProps): JSX.Element {
  const chooser = useContext(CHOOSER);
  const dragged = useProvided(DRAGGED, "GameView");
  const element = useRef<HTMLButtonElement>(null);
  const target = useDropTarget(handles.onDrop);
  const { order, disabled, selected, drag } = handles;
  const [key, isCurrent] = [chooser.keys?.get(handles), chooser.current === handles];
  useLayoutEffect(() => {
    if (isCurrent) element.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);
  if (order === undefined && drag === undefined) return <span {...look}>{children}</span>;
  return (
    <button
      ref={element}
      type="button"
      {...look}
      {...target}
      title={disabled}
      aria-disabled={disabled !== undefined}
      aria-current={isCurrent || selected === true}
      draggable={drag !== undefined}
      onDragStart={(event) => {
        dragged.current = drag;
        event.dataTransfer?.setData("text/plain", event.currentTarget.textContent);
      }}
      onDragEnd={() => (dragged.current = undefined)}
      onClick={({ detail, currentTarget }) => {
        // After a click, Enter would otherwise repeat it, or do whatever has come to stand in its place.
        if (detail > 0) currentTarget.closest<HTMLElement>(".game")?.focus({ preventScroll: true });
        chooser.choose(handles);
      }}
    >
      {key !== undefined && <kbd>{key}</kbd>}
      {children}
      {disabled !== undefined && <span class="game-why">{disabled}</span>}
    </button>
  );
}
