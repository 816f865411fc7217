import wrapAnsi from "wrap-ansi";
import { round } from "../../protocol/numeric.ts";
import { panelText } from "../../protocol/panel-text.ts";
import type { Handles, Item, ListItem, PanelView, Widget } from "../../protocol/panel.ts";
import { widthOf, withoutControls } from "./cells.ts";
import { cellWidthOf, mapLines } from "./map-lines.ts";
import type { Style, StyledLine } from "./screen-buffer.ts";

export const FAINT = "#a6967e";
const HEADING = "#ffc86e";

/** Which key chooses each row, and which row the arrow keys are on. */
export interface Choosing {
  readonly keys: ReadonlyMap<object, string | undefined>;
  readonly current: object | undefined;
}

export function wrapped(text: string, width: number, style: Style = {}): StyledLine[] {
  // `hard` also breaks what has no spaces, as Chinese and Japanese have none.
  const within = (room: number): string[] =>
    wrapAnsi(withoutControls(text).replace(/ +/g, " "), room, { hard: true }).split("\n");
  let lines = within(width);
  // Thai and Indic text is wider than the library measures it; see `widthOf`.
  for (let room = width - 1; room > 1 && lines.some((line) => widthOf(line) > width); room--) lines = within(room);
  return lines.map((line) => [{ ...style, text: line }]);
}

export function panelLines({ title, widgets }: PanelView, width: number, choosing?: Choosing): StyledLine[] {
  return [...(title === "" ? [] : [[{ text: title, colour: HEADING }]]), ...widgetLines(widgets, width, choosing)];
}

export function widgetLines(widgets: readonly Widget[], width: number, choosing?: Choosing): StyledLine[] {
  const row = (handles: Handles, spans: StyledLine): StyledLine => {
    const key = choosing?.keys.get(handles);
    const why = handles.disabled === undefined ? [] : [{ text: ` (${handles.disabled})`, colour: FAINT }];
    const line = [...(key === undefined ? [] : [{ text: `${key}) ` }]), ...spans, ...why];
    return choosing?.current === handles ? line.map((span) => ({ ...span, inverse: true })) : line;
  };
  const items = (list: readonly Item[], indent: string): StyledLine[] =>
    list.flatMap((item) => [
      row(item, [{ text: indent }, ...itemSpans(item)]),
      ...items(item.children ?? [], `${indent}  `),
    ]);
  return widgets.flatMap((widget): StyledLine[] => {
    switch (widget.type) {
      case "text":
        return wrapped(widget.text, width, { colour: widget.colour });
      case "heading":
        return wrapped(widget.text, width, { colour: HEADING });
      case "bar": {
        const figure = `${widget.label} ${round(widget.value)}/${round(widget.max)} `;
        const room = Math.max(0, Math.min(10, width - widthOf(figure)));
        const full = Math.round(room * Math.min(1, Math.max(0, Number(widget.value) / Number(widget.max || 1))));
        return [
          [
            { text: figure + "█".repeat(full), colour: widget.colour },
            { text: "░".repeat(room - full), colour: FAINT },
          ],
        ];
      }
      case "list":
      case "tree":
        return widget.items.length === 0
          ? wrapped(widget.empty ?? "", width, { colour: FAINT })
          : items(widget.items, "");
      case "plot":
        return items(widget.points, "");
      case "button":
        return [row(widget, [{ text: widget.label }])];
      case "row":
      case "column":
        return widgetLines(widget.widgets, width, choosing);
      case "map":
        return mapLines(widget.map, { x: 0, y: 0 }, widget.map, cellWidthOf(widget.map));
      case "table":
      case "chart": {
        const rows = widget.type === "table" ? widget.rows : [];
        const lines = panelText({ title: "", widgets: [widget] }, widthOf).split("\n");
        return lines.map((text, at) => row(rows[at + rows.length - lines.length] ?? {}, [{ text }]));
      }
    }
  });
}

export function itemSpans({ glyph, colour, text, detail }: ListItem): StyledLine {
  return [
    ...(glyph === undefined ? [{ text, colour }] : [{ text: `${glyph} `, colour }, { text }]),
    ...(detail === undefined ? [] : [{ text: ` ${detail}`, colour: FAINT }]),
  ];
}
