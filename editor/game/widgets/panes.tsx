import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Widget } from "../../../src/protocol/panel.ts";

/** The first heading of each of a row's widgets, if they are all columns that begin with one. */
export function titlesOf(widgets: readonly Widget[]): string[] | undefined {
  const titles = widgets.flatMap((widget) => {
    const first = widget.type === "column" ? widget.widgets[0] : undefined;
    return first?.type === "heading" ? first.text : [];
  });
  return titles.length > 1 && titles.length === widgets.length ? titles : undefined;
}

interface PanesProps {
  readonly titles: readonly string[];
  readonly children: readonly ComponentChildren[];
}

/**
 * Columns side by side. Where there is no room for that, one is shown at a time: the one that is picked, the last whose
 * title has changed, or the one after that in which the current row is chosen again.
 */
export function Panes({ titles, children }: PanesProps): JSX.Element {
  const [, redraw] = useState(0);
  const shown = useRef({ titles, index: 0 });
  const changed = titles.findLastIndex((title, at) => title !== shown.current.titles[at]);
  shown.current = { titles, index: changed < 0 ? Math.min(shown.current.index, titles.length - 1) : changed };
  const show = (index: number): void => {
    shown.current.index = index;
    redraw((count) => count + 1);
  };
  return (
    <div class="game-panes">
      <div class="game-pane-tabs">
        {titles.map((title, at) => (
          <button key={at} type="button" aria-pressed={at === shown.current.index} onClick={() => show(at)}>
            {title}
          </button>
        ))}
      </div>
      {children.map((child, at) => (
        <div
          key={at}
          class="game-pane scrolls"
          role="group"
          aria-label={titles[at]}
          tabIndex={0}
          data-shown={at === shown.current.index}
          onClick={({ target }) => {
            if (target instanceof Element && target.closest('[aria-current="true"]')) show(at + 1);
          }}
        >
          {child}
        </div>
      ))}
    </div>
  );
}
