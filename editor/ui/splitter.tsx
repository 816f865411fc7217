import type { Signal } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import "./splitter.css";

interface SplitterProps {
  readonly label: string;
  /** The pane's share of the splitter's parent, in percent. */
  readonly size: Signal<number>;
  readonly min: number;
  readonly max: number;
  /** The side of the parent that the pane is on. */
  readonly side: "left" | "right" | "bottom";
}

const KEY_STEP = 2;
const GROWS_AND_SHRINKS = {
  left: ["ArrowRight", "ArrowLeft"],
  right: ["ArrowLeft", "ArrowRight"],
  bottom: ["ArrowUp", "ArrowDown"],
};

/** The line between two panes, which is dragged or moved with the arrow keys. */
export function Splitter({ label, size, min, max, side }: SplitterProps): JSX.Element {
  const resize = (percent: number): void => void (size.value = Math.min(max, Math.max(min, percent)));
  const drag = ({ currentTarget, pointerId, clientX, clientY }: TargetedPointerEvent<HTMLElement>): void => {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
    if (side === "bottom") resize((100 * (box.bottom - clientY)) / box.height);
    else resize((100 * (side === "left" ? clientX - box.left : box.right - clientX)) / box.width);
  };
  const press = (event: KeyboardEvent): void => {
    const sign = [1, -1][GROWS_AND_SHRINKS[side].indexOf(event.key)];
    if (sign === undefined) return;
    event.preventDefault();
    resize(size.value + sign * KEY_STEP);
  };
  return (
    <div
      class="splitter"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={side === "bottom" ? "horizontal" : "vertical"}
      aria-valuenow={Math.round(size.value)}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={press}
    />
  );
}
